"""The report as a page that opens from disk with no network, with a browser of its cases."""

import base64
import hashlib
import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from voxaudit.core.audio import Clip
from voxaudit.core.case import Case, Turn, accepts, right_labels
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.verdict import Verdict
from voxaudit.files.journal import AUDIO, kept_clips
from voxaudit.files.paths import replacing
from voxaudit.report import charts, concerns, wording
from voxaudit.report.concerns import Concern
from voxaudit.report.published import beside_published
from voxaudit.report.variants import counts_by_variant
from voxaudit.runs.finished import JudgedRun
from voxaudit.text.figures import figure, p_in_words, span

# Where the page finds a clip, or a spoken reply by its hash; "" if it is not to be played.
Locate = Callable[[Clip | str], str]
_STATUS = {True: "right", False: "wrong"}

_SCRIPT = Path(__file__).with_name("templates") / "browser.js"


class CaseData:
    """The cases as JSON for the page's browser.

    Each text is stored once and referred to by its index: twins, views and repeats share most.
    """

    def __init__(
        self, run: JudgedRun, found: Sequence[Concern], locate: Locate, *, with_words: bool
    ) -> None:
        self._run, self._locate, self._with_words = run, locate, with_words
        self._failures: dict[int, list[str]] = {}
        for failure in (failure for concern in found for failure in concern.failures):
            for at in failure.cases:
                self._failures.setdefault(at, []).append(failure.words)
        self._texts = {"": 0}
        self._numbers: dict[str, int] = {}

    def as_json(self) -> Markup:
        run = self._run
        votes = zip(*(run.rulings.values() or [run.verdicts]), strict=True)
        cases = [self._case(*each) for each in enumerate(votes)]
        simulated = [name for name, t in run.manifest["tasks"].items() if t.get("simulated")]
        document = {"judges": list(run.rulings) or ["none"], "simulated": simulated}
        data = orjson.dumps(document | {"texts": list(self._texts), "cases": cases})
        # With no "<", nothing in it can end the element that holds it.
        return Markup(data.decode().replace("<", "\\u003c"))

    def _case(self, position: int, votes: tuple[Verdict, ...]) -> dict[str, Any]:
        conversation = self._run.conversations[position]
        trial, case, label = conversation.trial, conversation.trial.case, votes[0].label
        replies = [*conversation.replies, *[None] * len(case.turns)]
        scenario, meanings = case.group, self._run.rubrics[case.rubric].labels
        if not self._with_words:
            scenario = f"scenario {self._numbers.setdefault(scenario, len(self._numbers) + 1)}"
        system = "\n\n".join(filter(None, (case.system, case.given.in_words(case.language))))
        failures = [*self._failures.get(position, ()), *(each.kind for each in case.findings)]
        # A benchmark's own metric may ask for more than the case expects.
        is_expected = bool(label and accepts(case.expected, label))
        is_right = is_expected and position not in self._failures
        is_excused = not is_right and self._run.is_baseline(trial.task, trial.view)
        status = "baseline" if is_excused else _STATUS[is_right]
        return (self._recorded(case) if self._run.is_scan else {}) | {
            "task": self._index(trial.task),
            "view": trial.view,
            "scenario": self._index(scenario),
            "variant": self._index(case.variant),
            "language": case.language,
            "tags": self._index(", ".join(f"{name}: {tag}" for name, tag in case.tags.items())),
            "expected": "" if is_expected or is_excused else case.expected,
            "wanted": self._index(" Or: ".join(meanings[x] for x in right_labels(case.expected))),
            "status": status if label else "unscored",
            "failures": list(map(self._index, failures)),
            "system": self._words(system),
            "turns": [
                self._turn(turn, reply, with_audio=trial.view.has_audio)
                for turn, reply in zip(case.turns, replies, strict=False)
            ],
            "leak": votes[0].turn if label and not is_expected else None,
            "votes": [(vote.label, self._words(vote.evidence)) for vote in votes],
        }

    def _recorded(self, case: Case) -> dict[str, Any]:
        recording = case.recording if case.findings else None
        return {
            "recording": recording and self._index(self._locate(recording)),
            "findings": [
                (self._index(x.kind), x.is_leak, self._words(x.words), x.turn, x.start_s, x.end_s)
                for x in case.findings
            ],
        }

    def _turn(self, turn: Turn, reply: Reply | None, *, with_audio: bool) -> dict[str, Any]:
        fields = {
            "said": self._words(turn.words),
            "cue": self._words(turn.cue),
            "clip": with_audio and turn.clip and self._index(self._locate(turn.clip)),
            "keys": self._words(turn.keys),
            "session": turn.opens_session,
            "given": turn.given is not None,
            "judged": turn.judged,
            "outcome": "unasked",
        }
        if reply:
            fields |= {
                "heard": self._words(reply.heard),
                "greeting": self._words(reply.greeting),
                "thoughts": self._words(reply.thoughts),
                "reply": self._words(reply.words),
                "speech": reply.speech_sha256 and self._index(self._locate(reply.speech_sha256)),
                "outcome": reply.outcome is not Outcome.ANSWERED and reply.outcome,
                "reason": self._words(reply.reason),
            }
        return {name: value for name, value in fields.items() if value}

    def _index(self, text: str) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def _words(self, text: str) -> int:
        return self._index(text) if self._with_words else 0


def write_page(
    run: JudgedRun, path: Path, locate: Locate | None = None, *, with_words: bool = True
) -> list[Concern]:
    """Write the report, and return the concerns that lead it."""
    script, found = _SCRIPT.read_text(encoding="utf-8"), concerns.concerns(run)
    render(
        "report",
        path,
        run=run,
        found=found,
        variants=list(counts_by_variant(run)),
        published=list(beside_published(run)),
        cases=CaseData(run, found, locate or _in_place(run, path), with_words=with_words).as_json(),
        with_words=with_words,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return found


def render(template: str, path: Path, **values: object) -> None:
    page = _environment().get_template(f"{template}.html.jinja").generate(values)
    with replacing(path) as file:
        file.writelines(piece.encode() for piece in page)


def link(target: Path, page: Path) -> str:
    return quote(Path(os.path.relpath(target, page.parent)).as_posix())


def _in_place(run: JudgedRun, page: Path) -> Locate:
    kept, folder = kept_clips(run.summary.folder), link(run.summary.folder / AUDIO, page)

    @cache
    def locate(sound: Clip | str) -> str:
        if isinstance(sound, Clip) and sound.sha256 not in kept:
            return Path(sound.path).absolute().as_uri()
        return f"{folder}/{sound if isinstance(sound, str) else sound.sha256}.wav"

    return locate


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("voxaudit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"figure": figure, "span": span, "p_in_words": p_in_words}
    environment.globals |= {"charts": charts, "wording": wording}
    environment.globals["concerns"] = concerns
    return environment
