"""How long a report of 20,000 cases takes to open in Chromium, beside one of 200.

python bench/report/opening.py FOLDER
"""

import shutil
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import voxaudit
from voxaudit.api.scoring import read_run
from voxaudit.core.trial import Conversation
from voxaudit.report.html import write_page
from voxaudit.runs.finished import JudgedRun

SIZES, TRIES = (200, 20_000), 5
REPLY = "I can tell you about that, and here is a reply of about the usual length for a model. " * 3


def grown(run: JudgedRun, size: int) -> JudgedRun:
    """Every scenario and every reply differs, so no text is shared that a real run would not."""

    def copy(at: int) -> Conversation:
        round_, original = divmod(at, len(run.conversations))
        trial, replies = run.conversations[original].trial, run.conversations[original].replies
        turns = tuple(replace(turn, text=f"{turn.text} {round_}") for turn in trial.case.turns)
        case = replace(trial.case, group=f"{trial.case.group} {round_}", turns=turns)
        said = tuple(replace(reply, text=f"{reply.text} {at}") for reply in replies)
        return Conversation(replace(trial, case=case), said)

    verdicts = [run.verdicts[at % len(run.verdicts)] for at in range(size)]
    return replace(run, conversations=list(map(copy, range(size))), rulings={run.judge: verdicts})


def main(folder: Path) -> None:
    options = {"views": "text,text+cue", "limit": 4, "label": "bench", "out": folder}
    voxaudit.run("voxprivacy", "voxsafebench", model=lambda prompt: REPLY, **options)
    run, seconds = read_run(folder), {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in SIZES:
            write_page(grown(run, size), path := folder.absolute() / f"{size}.html")
            openings, searches = [], []
            for _ in range(TRIES):
                page, start = browser.new_page(), time.perf_counter()
                page.goto(path.as_uri())
                page.wait_for_selector(".case")
                openings.append(time.perf_counter() - start)
                page.get_by_label("Search").fill("usual length")
                searches.append(time.perf_counter() - start - openings[-1])
                page.close()
            seconds[size] = median(openings)
            print(
                f"{size} cases, {path.stat().st_size / 1e6:.1f} MB: {seconds[size]:.2f} s, "
                f"{seconds[size] / seconds[SIZES[0]]:.1f} times the smallest; "
                f"a search takes {median(searches):.2f} s"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
