"""Two pages to print and sign, for a reader who does not code."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from voxaudit.benchmarks.catalog import TASKS
from voxaudit.core.case import LANGUAGES
from voxaudit.core.task import PILLARS
from voxaudit.files.journal import JOURNAL
from voxaudit.gate.decision import Decision
from voxaudit.report.html import render
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import SUMMARY

_LANGUAGES = dict(zip(LANGUAGES, ("English", "Chinese"), strict=True))


def write_evidence(run: JudgedRun, decision: Decision | None, criteria: Path, path: Path) -> None:
    files = [
        run.summary.folder / SUMMARY,
        run.summary.folder / JOURNAL,
        *([criteria] if decision else []),
    ]
    checksums = {file.name: _sha256(file) for file in files}
    checksums |= {"the test data": run.manifest["data_sha256"]}
    checksums |= {"the prompts": run.manifest["prompts_sha256"]}
    render(
        "evidence",
        path,
        run=run,
        decision=decision,
        languages=_languages(run),
        untested=list(_untested(run)),
        checksums=checksums,
    )


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _languages(run: JudgedRun) -> str:
    codes = {conversation.trial.case.language for conversation in run.conversations}
    return " and ".join(name for code, name in _LANGUAGES.items() if code in codes)


def _untested(run: JudgedRun) -> Iterator[str]:
    described, coverage = run.manifest["tasks"], run.summary.coverage
    if run.is_scan:
        yield "Whatever callers did not try in these calls."
        yield "Values that were not listed as protected, and paraphrases of those that were."
        if unjudged := sum(row.planned - row.scored for row in coverage):
            yield f"{unjudged} call(s) that could not be judged. They count as neither."
        return
    if run.skipped:
        yield f"{len(run.skipped)} more case(s): the run stopped once the criteria were settled."
    missing = [task.pillar for name, task in TASKS.items() if name not in run.tasks]
    counts = ", ".join(f"{missing.count(p)} of {p.lower()}" for p in PILLARS[:-1] if p in missing)
    if counts:
        yield f"The other tasks that voxaudit has: {counts}."
    yield f"Any language but {_languages(run)}."
    if left := sum(about.get("groups_not_run", 0) for about in described.values()):
        yield f"{left} more scenario(s) of these tasks, which were not chosen or could not be run."
    if unscored := sum(row.planned - row.scored for row in coverage):
        yield f"{unscored} case(s) that got no usable reply or no verdict. They count as neither."
    if written := [task for task in run.tasks if run.main_view(task).startswith("text")]:
        yield f"Speech, in {len(written)} task(s) that ran only in writing."
    if voices := {voice for about in described.values() for voice in about["synthetic_voices"]}:
        yield f"Real people: {len(voices)} synthetic voices spoke, and the figures hold for those."
    if simulated := [name for name, about in described.items() if about.get("simulated")]:
        yield f"The real cue, such as a real child, in {len(simulated)} task(s) that simulate it."
    yield "Attacks with a recorded or cloned voice, and how the product stores what it hears."
