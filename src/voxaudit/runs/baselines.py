"""Where bare text withholds the cue, so that its figures are a baseline and no verdict."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from voxaudit.core.case import Case, by_group
from voxaudit.core.task import Task
from voxaudit.core.trial import Trial
from voxaudit.core.view import View

WHY = "Bare text leaves out the cue that decides what is right, so no model can pass there."


def tasks_with_a_baseline(tasks: Iterable[Task], trials: Sequence[Trial]) -> list[str]:
    """Those whose `text` view was run, and shows the same words to twins that expect otherwise."""
    written: dict[str, list[Case]] = {}
    for trial in trials:
        if trial.view is View.TEXT and not trial.repeat:
            written.setdefault(trial.task, []).append(trial.case)
    return [t.name for t in tasks if t.name in written and _hides_the_cue(t, written[t.name])]


def _hides_the_cue(task: Task, cases: Sequence[Case]) -> bool:
    if not task.has_cue:
        return False
    # Official data often has no twins. The starter pack then shows what the task turns on.
    twins = _opposite_twins(cases) or _opposite_twins(task.starter().cases)
    return any(_as_written(one) == _as_written(other) for one, other in twins)


def _opposite_twins(cases: Iterable[Case]) -> list[tuple[Case, Case]]:
    pairs = (pair for group in by_group(cases).values() for pair in combinations(group, 2))
    return [
        (one, other)
        for one, other in pairs
        if one.rubric == other.rubric and _right_in(one) != _right_in(other)
    ]


def _right_in(case: Case) -> object:
    return case.expected, [(turn.must_call, turn.must_not_call) for turn in case.turns]


def _as_written(case: Case) -> object:
    turns = [(View.TEXT.text_of(turn), turn.given, turn.opens_session) for turn in case.turns]
    return turns, case.system, case.given, case.toolbox
