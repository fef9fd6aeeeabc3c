"""Speak every starter pack in each of its languages, and count the scenarios that are dropped.

python -m bench.studio.packs en|zh [LIMIT] [THREADS]

LIMIT takes the first scenarios of each pack, as `--limit` does. Clips are cached, so it resumes.
"""

import sys

from voxaudit.benchmarks.catalog import TASKS
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import View
from voxaudit.runs.plan import choose
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.sound import cue_checks, with_clips
from voxaudit.studio.synthesizer import Session


def main(language, limit=0, threads=2):
    recipe = Recipe()
    session = Session(voices={voice.name: voice for voice in recipe.voices}, threads=int(threads))
    print("| Task | Scenarios | Dropped | Notes |\n|-|-|-|-|")
    for name, task in TASKS.items():
        choice = choose(task, task.starter(), [View.AUDIO], language, int(limit) or None, recipe)
        cases = choice.cases[View.AUDIO]
        spoken = with_clips({name: cases}, recipe, session, NoProgress())
        notes = [*choice.left_out, *map(str, cue_checks(spoken.cues.items()))]
        notes += (f"{group}: {why}" for _, group, why in spoken.dropped)
        counts = f"{len({case.group for case in cases})} | {len(spoken.dropped)}"
        print(f"| {name} | {counts} | {'; '.join(notes)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
