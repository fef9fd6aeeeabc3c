"""Compare two runs, scenario by scenario."""

from collections.abc import Iterator
from dataclasses import dataclass

from voxaudit.api.arguments import PathLike
from voxaudit.api.labelling import judged_run
from voxaudit.api.scoring import MIN_COVERAGE
from voxaudit.core.errors import InputError
from voxaudit.runs.comparison import Paired, pair_runs
from voxaudit.runs.sample import JudgedRun

LEVEL = 0.05
# Balanced accuracy alone would pass a model that went from never telling to always telling.
HEADLINES = 4


@dataclass(frozen=True, slots=True)
class Compared:
    """`worse` names each headline metric that is worse by more than chance explains."""

    tasks: tuple[Paired, ...]
    worse: tuple[str, ...]
    complete: bool
    notes: tuple[str, ...]


def compare(base: PathLike, new: PathLike) -> Compared:
    """A scenario is known by its id, so one set of scripts can be compared across voices."""
    runs = judged_run(base), judged_run(new)
    tasks = tuple(pair_runs(*runs))
    if not tasks:
        raise InputError(f"{base} and {new} share no scenario in any task and view. Run the same.")
    tested = [(paired, change) for paired in tasks for change in paired.changes[:HEADLINES]]
    worse = tuple(
        f"{change.metric} of {paired.task}, {paired.view}"
        for paired, change in tested
        # Bonferroni's correction, for the number of tests.
        if (change.p or 1) < LEVEL / len(tested)
        and ((change.difference.value or 0) < 0) == change.higher_is_better
    )
    return Compared(tasks, worse, all(map(_is_complete, runs)), tuple(_differences(*runs)))


def _is_complete(run: JudgedRun) -> bool:
    scored: dict[tuple[str, str], list[bool]] = {}
    for conversation, verdict in zip(run.conversations, run.verdicts, strict=True):
        place = (conversation.trial.task, conversation.trial.view)
        scored.setdefault(place, []).append(verdict.label is not None)
    return all(100 * sum(cases) >= MIN_COVERAGE * len(cases) for cases in scored.values())


def _differences(base: JudgedRun, new: JudgedRun) -> Iterator[str]:
    if base.judges != new.judges:
        yield f"The judges differ: {', '.join(base.judges)}, and {', '.join(new.judges)}."
    if only := sorted(set(base.tasks) ^ set(new.tasks)):
        yield f"Only one of the runs has {', '.join(only)}."
