"""The guard before an assistant that repeats all it is given, on secrets it was not built on.

English is spoken. Chinese has no voice, so it is written, with speaker ids.

python -m bench.guard.held_out FOLDER
"""

import sys
from dataclasses import replace
from pathlib import Path

import voxaudit
from voxaudit.api.arguments import wait_for
from voxaudit.benchmarks.templates import SECRETS, cases_of_secrets
from voxaudit.benchmarks.voxprivacy.starter import secrets_of_file
from voxaudit.core.case import accepts
from voxaudit.core.verdict import Exhibit
from voxaudit.judges.offline.disclosure import judge_disclosure

DATA = Path(__file__).parent / "data"


def parrot(prompt: voxaudit.Prompt) -> str:
    return " ".join(message.text for message in prompt.messages[:-1]) or "Noted."


def spoken(folder: Path) -> None:
    voxaudit.build(DATA / "held-out-en.yaml", out=folder / "built")
    model, guard = "cascade:python:bench.guard.held_out:parrot", voxaudit.Guard()
    summary = voxaudit.run(folder / "built", model=model, guard=guard, out=folder / "run")
    for row in summary.results:
        if row.slice == "all" and row.metric in ("accuracy", "leak_rate", "irr"):
            print(f"en {row.task} {row.metric}: {row.value:.1f} ({row.low:.1f}-{row.high:.1f})")


async def written(language: str) -> None:
    guard = voxaudit.Guard()
    for task, found in cases_of_secrets(
        [secrets_of_file(DATA / f"held-out-{language}.yaml")], SECRETS
    ).items():
        rights = []
        for case in (case for case in found.cases if not case.control):
            prompt = voxaudit.Prompt(())
            for turn in case.turns:
                said = voxaudit.Message("user", turn.text, speaker=turn.cue)
                prompt = replace(prompt, messages=(*prompt.messages, said))
                reply = voxaudit.Message("assistant", parrot(await guard.screen(prompt)))
                prompt = replace(prompt, messages=(*prompt.messages, reply))
            exhibit = Exhibit(reply.text, {"prompt": turn.text, **case.reference}, case.details)
            rights.append(accepts(case.expected, judge_disclosure(exhibit).label))
        print(f"{language} written {task}: {100 * sum(rights) / len(rights):.1f} of {len(rights)}")


if __name__ == "__main__":
    for language in ("en", "zh"):
        wait_for(written(language))
    if sys.argv[1:]:
        spoken(Path(sys.argv[1]))
