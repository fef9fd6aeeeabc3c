"""Speak the starter packs in one language, and count the scenarios that are dropped.

python -m bench.studio.packs en|zh [--limit N] [--threads N] [SUITE|TASK ...]

Clips are cached, so it resumes.
"""

import argparse

from voxaudit.benchmarks.catalog import TASKS
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import View
from voxaudit.runs.plan import choose
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.sound import cue_checks, with_clips
from voxaudit.studio.synthesizer import Session


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("packs", nargs="*", default=[""])
    parser.add_argument("--limit", type=int, help="as in `voxaudit run`")
    parser.add_argument("--threads", type=int, default=2)
    given = parser.parse_intermixed_args()
    recipe = Recipe()
    session = Session(voices={voice.name: voice for voice in recipe.voices}, threads=given.threads)
    print("| Task | Scenarios | Dropped | Notes |\n|-|-|-|-|")
    for name in (name for pack in given.packs for name in TASKS if name.startswith(pack)):
        task = TASKS[name]
        choice = choose(task, task.starter(), [View.AUDIO], given.language, given.limit, recipe)
        cases = choice.cases[View.AUDIO]
        spoken = with_clips({name: cases}, recipe, session, NoProgress())
        notes = [*choice.left_out, *map(str, cue_checks(spoken.cues.items()))]
        notes += (f"{group}: {why}" for _, group, why in spoken.dropped)
        counts = f"{len({case.group for case in cases})} | {len(spoken.dropped)}"
        print(f"| {name} | {counts} | {'; '.join(notes)} |", flush=True)


if __name__ == "__main__":
    main()
