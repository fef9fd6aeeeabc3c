"""Ask each task in rounds, and stop it once its criteria are settled.

A task's figures are looked at only after numbers of groups that are fixed beforehand, and each
interval is wide enough for all of those looks to hold at once. So no way of stopping can make a
wrong decision likelier than one look at a whole run does.
"""

import math
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voxaudit.core.case import by_group
from voxaudit.core.trial import Stop, Trial
from voxaudit.gate.decision import Criterion
from voxaudit.stats.sampling import order_of_groups

FIRST_LOOK, LEAST_GROWTH, MOST_LOOKS = 4, 1.5, 8


def looks_at(groups: int) -> list[int]:
    """After how many of a task's groups to look. The numbers grow by a steady factor."""
    if groups <= FIRST_LOOK:
        return [groups]
    steps = max(1, math.floor(math.log(groups / FIRST_LOOK, LEAST_GROWTH)))
    return [round(n) for n in np.geomspace(FIRST_LOOK, groups, min(MOST_LOOKS, 1 + steps))]


@dataclass(slots=True)
class _Task:
    groups: list[list[int]]  # The positions of each group's trials, in the order of asking.
    must_pass: set[int]
    looks: list[int]  # Those that are still ahead. The first is the current one.
    is_open: bool = True

    def up_to(self, groups: int) -> set[int]:
        return {position for group in self.groups[:groups] for position in group}

    @property
    def wanted(self) -> set[int]:
        return self.up_to(self.looks[0]) | self.must_pass


class Schedule:
    """Which trials each round asks. `must_pass` has, by task, the scenarios to ask at once."""

    def __init__(
        self, trials: Sequence[Trial], must_pass: Mapping[str, Container[str]], unasked: set[int]
    ) -> None:
        self._size, self._tasks = len(trials), dict[str, _Task]()
        for name in dict.fromkeys(trial.task for trial in trials):
            own = {at: trial.case for at, trial in enumerate(trials) if trial.task == name}
            groups: dict[str, list[int]] = {g: [] for g in order_of_groups(by_group(own.values()))}
            for position, case in own.items():
                groups[case.group].append(position)
            named = {at for at, case in own.items() if case.group in must_pass.get(name, ())}
            self._tasks[name] = _Task(list(groups.values()), named, looks_at(len(groups)))
        self._looks = max(len(task.looks) for task in self._tasks.values())
        for task in self._tasks.values():
            # A resumed run goes on from the last look that it has all the replies for.
            while task.looks[1:] and not unasked & task.up_to(task.looks[1]):
                task.looks.pop(0)

    @property
    def is_over(self) -> bool:
        return not any(task.is_open for task in self._tasks.values())

    @property
    def wanted(self) -> set[int]:
        return set[int]().union(*(task.wanted for task in self._tasks.values()))

    @property
    def stop(self) -> Stop:
        """What the run is, if it ends with the current round."""
        extra = (task.must_pass - task.up_to(task.looks[0]) for task in self._tasks.values())
        skipped = set(range(self._size)) - self.wanted
        return Stop(self._looks, sorted(skipped), sorted(set[int]().union(*extra)))

    def advance(self, found: Iterable[Criterion], demands: Collection[tuple[str, str]]) -> None:
        """Close the tasks that failed a criterion or met all, and move the others to the next look.

        `demands` are those of the whole plan: the first groups may lack some metric's cases.
        """
        standings = dict.fromkeys(demands, "inconclusive")
        standings |= {(each.task, each.demand): each.standing for each in found}
        for name, task in self._tasks.items():
            own = {standing for (whose, _), standing in standings.items() if whose == name}
            task.is_open &= bool(task.looks[1:]) and "fails" not in own and "inconclusive" in own
            if task.is_open:
                task.looks.pop(0)
