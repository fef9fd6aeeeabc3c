"""Open a run folder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from voxaudit.api.arguments import PathLike
from voxaudit.api.judging import tasks_under
from voxaudit.core.errors import InputError
from voxaudit.core.trial import Trial
from voxaudit.core.verdict import Rubric
from voxaudit.judges.panel import Rulings
from voxaudit.runs.evidence import CheckedRates
from voxaudit.runs.judged import JudgedRun
from voxaudit.runs.sample import checked_rates, sample_key
from voxaudit.runs.summary import Summary
from voxaudit.store.journal import JOURNAL, Journal, is_run_folder, open_journal


@contextmanager
def open_run(folder: PathLike) -> Iterator[Journal]:
    if not is_run_folder(Path(folder)):
        raise InputError(f"{folder} is not a run: it has no {JOURNAL}. Name the --out of a run.")
    with open_journal(Path(folder)) as journal:
        if journal.manifest() is None:
            raise InputError(f"{folder} holds no replies yet. Repeat its `voxaudit run`.")
        yield journal


def read_run(folder: PathLike) -> JudgedRun:
    with open_run(folder) as journal:
        summary = Summary.read(Path(folder))
        tasks = tasks_under(summary.manifest["protocol"], summary.manifest["tasks"])
        trials, rubrics, rulings = journal.trials(), journal.rubrics(), journal.rulings()
        checked = rates_on_record(journal, trials, rubrics, rulings)
        conversations, thoughts = journal.conversations(trials), journal.thought_rulings()
    return JudgedRun(summary, tasks, rubrics, conversations, rulings, thoughts, checked)


def rates_on_record(
    journal: Journal, trials: Sequence[Trial], rubrics: Mapping[str, Rubric], rulings: Rulings
) -> CheckedRates:
    lead = next(iter(rulings.values()), [])
    return checked_rates(trials, lead, rubrics, journal.labels(sample_key(lead)))


def read_scored_run(folder: PathLike) -> JudgedRun:
    run = read_run(folder)
    if not any(verdict.label for verdict in run.verdicts):
        raise InputError(f"{folder} has no scored cases. Run `voxaudit score {folder}` first.")
    return run
