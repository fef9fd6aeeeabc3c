"""Judge a run's stored replies, and write its summary and report."""

from collections.abc import Sequence
from pathlib import Path

from voxaudit.api.arguments import PathLike, check_min_coverage
from voxaudit.api.blocking import wait_for
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.protocols import Judge, NoProgress, Progress
from voxaudit.core.trial import Trial
from voxaudit.core.verdict import unjudged
from voxaudit.judges.offline import OfflineJudge
from voxaudit.judges.rubrics import find_rubric
from voxaudit.report.html import write_report
from voxaudit.runs.judge import judge_all
from voxaudit.runs.summarise import coverage, results
from voxaudit.runs.summary import Coverage, Result, Summary
from voxaudit.runs.warnings import causes_of_gaps, long_clips, undecidable, unvaried_replies
from voxaudit.store.journal import JOURNAL, Journal, is_run_folder, open_journal
from voxaudit.suites.catalog import find_task

MIN_COVERAGE = 95.0


def score(
    folder: PathLike,
    *,
    judge: str | Sequence[str] = "offline",
    min_coverage: float = MIN_COVERAGE,
    progress: Progress | None = None,
) -> Summary:
    """Judge a run's replies again, with no call to the audited model."""
    folder = Path(folder)
    judges = open_judges(judge)
    check_min_coverage(min_coverage)
    if not is_run_folder(folder):
        raise InputError(f"{folder} is not a run: it has no {JOURNAL}. Name the --out of a run.")
    with open_journal(folder) as journal:
        return conclude(journal, journal.trials(), judges, min_coverage, progress or NoProgress())


def open_judges(specs: str | Sequence[str]) -> list[Judge]:
    names = list(dict.fromkeys([specs] if isinstance(specs, str) else specs))
    for name in names:
        if name not in ("offline", "none"):
            raise unknown_name("judge", name, ("offline", "none"))
    return [OfflineJudge() for name in names if name == "offline"]


def conclude(
    journal: Journal,
    trials: Sequence[Trial],
    judges: Sequence[Judge],
    min_coverage: float,
    progress: Progress,
) -> Summary:
    manifest = journal.manifest()
    if manifest is None:
        raise InputError(f"{journal.folder} holds no replies yet. Repeat its `voxaudit run`.")
    tasks = {name: find_task(name) for name in manifest["tasks"]}
    rubrics = {name: find_rubric(task.rubric) for name, task in tasks.items()}
    conversations = journal.conversations(trials)
    verdicts = [unjudged("")] * len(conversations)
    rows: list[Result] = []
    for judge in judges:
        verdicts = wait_for(judge_all(conversations, rubrics, judge, journal, progress))
        rows += results(
            conversations, verdicts, tasks, rubrics, model=manifest["model"], judge=judge.name
        )
    covered = coverage(conversations, verdicts)
    summary = Summary(
        folder=journal.folder,
        manifest=manifest | {"judges": {judge.name: judge.identity for judge in judges}},
        results=tuple(rows),
        coverage=tuple(covered),
        warnings=(
            *undecidable(rubrics, judges),
            *long_clips(trials, manifest["max_clip_seconds"]),
            *unvaried_replies(conversations),
            *causes_of_gaps(verdicts),
        ),
        complete=all(_is_enough(row, min_coverage, judged=bool(judges)) for row in covered),
    )
    summary.write()
    write_report(summary, tasks, conversations, verdicts)
    return summary


def _is_enough(row: Coverage, min_coverage: float, *, judged: bool) -> bool:
    """With no judge, a reply that a judge could read later counts."""
    usable = row.scored if judged else row.unjudged
    return not row.unasked and 100 * usable >= min_coverage * row.planned
