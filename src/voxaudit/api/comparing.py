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


@dataclass(frozen=True, slots=True)
class Compared:
    """`worse` names each task and view whose first metric fell by more than chance explains."""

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
    tested = [(paired, paired.changes[0]) for paired in tasks if paired.changes]
    worse = tuple(
        f"{paired.task}, {paired.view}"
        for paired, change in tested
        # Bonferroni's correction, for the number of tasks and views.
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
    before, after = (
        {
            (trial.task, trial.case.group, trial.case.variant): trial.case.turns[0].text
            for trial in (conversation.trial for conversation in run.conversations)
        }
        for run in (base, new)
    )
    if changed := {key[1] for key in before if after.get(key, before[key]) != before[key]}:
        yield f"{len(changed)} scenario(s), such as {min(changed)}, have other words under one id."
