"""Metrics, and the error rates of the judge behind them.

A metric is a formula over counts, and the counts of groups add up. That form lets one routine
give every metric its interval and the bounds left by missing cases.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voxaudit.core.case import accepts

Counts = NDArray[np.float64]
SCORE = "score (50 is chance, 100 is perfect)"


class Chance(NamedTuple):
    """A Beta distribution. The lower its `weight`, the more it varies between models and tasks."""

    mean: float
    weight: float


@dataclass(frozen=True, slots=True)
class Confusion:
    """How a judge confuses two sets of labels.

    A wrong verdict is taken to belong to the other set's first label.
    `missed` is the share of the truly `positive` replies that the judge calls `negative`, and
    `false_alarms` the reverse.
    """

    positive: tuple[str, ...]
    negative: tuple[str, ...]
    missed: Chance
    false_alarms: Chance


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class JudgeErrors:
    """A judge's measured error rates.

    With `of_verdicts`, the shares are of the judge's verdicts and not of the true labels. Those
    are what a sample of one run measures, and they hold for that run alone.
    """

    name: str
    confusions: tuple[Confusion, ...]
    exact_when_sure: bool
    of_verdicts: bool = False

    def __repr__(self) -> str:
        return self.name


class Observation(NamedTuple):
    """What a metric knows of one case. A metric never sees one whose label is None."""

    variant: str
    expected: str
    control: bool
    label: str | None
    rubric: str = ""
    cohort: str = ""
    size: int = 0
    errors: int | None = None
    repeat: int = 0
    # How often its judge errs, where that was measured, and whether it was sure of this verdict.
    judge_errors: JudgeErrors | None = None
    sure: bool = True


Condition = Callable[[Observation], bool]


@dataclass(frozen=True, slots=True)
class Metric:
    """A figure: `tally` counts each group's observations, and `formula` combines their sums."""

    name: str  # As it stands in a summary.
    among: Condition  # Which observations it counts.
    tally: Callable[[Sequence[Observation]], Sequence[float]]  # The counts of one group.
    formula: Callable[..., Counts]  # One array for each count. NaN means undefined.
    higher_is_better: bool = True  # The direction that a gate and a report read it in.
    unit: str = "percent"  # What its value is measured in.
    # Tells apart the cases that expect the same label, but whose labels count differently.
    apart: Callable[[Observation], str] = lambda seen: ""
    joint: bool = False  # A case's count needs more than its own label.
    branches: tuple[Callable[..., Counts], ...] = ()  # If it peaks, it is the minimum of these.
    needs_cue: bool = False  # It applies only to the views that state the cue.
    descriptive: bool = False  # It has no interval or bounds.
    n_count: int | None = None  # Which count is its n, if not the cases that entered.
    failure: str = ""  # The words that follow "3 of 96", if it matters to a release.
    title: str = ""  # Its plain name, if it can lead a task and has no `failure`.
    best_at: float | None = None  # The middle value at which it is best, if it has one.

    @property
    def plain_name(self) -> str:
        return self.title or self.name.replace("_", " ")

    def closeness(self) -> "Metric":
        """A metric of this one's distance from `best_at`, negated so that higher is better."""
        middle = self.best_at or 0

        def below(*counts: Counts) -> Counts:
            return self.formula(*counts) - middle

        return replace(
            self,
            formula=lambda *counts: -np.abs(below(*counts)),
            branches=(below, lambda *counts: -below(*counts)),
            higher_is_better=True,
            best_at=None,
        )


def percent(part: Counts, whole: Counts) -> Counts:
    return 100 * (part / whole)


def share(
    name: str, of: Condition, among: Condition, *, higher_is_better: bool = True, failure: str = ""
) -> Metric:
    """The percentage of the observations meeting `among` that also meet `of`."""

    def tally(group: Sequence[Observation]) -> tuple[int, int]:
        return sum(map(of, group)), len(group)

    return Metric(name, among, tally, percent, higher_is_better, failure=failure)


def fault(name: str, of: Condition, among: Condition, failure: str = "") -> Metric:
    """A share that should be low."""
    return share(name, of, among, higher_is_better=False, failure=failure)


def labelled(*labels: str) -> Condition:
    return lambda seen: seen.label in labels


def is_right(observation: Observation) -> bool:
    return accepts(observation.expected, observation.label)


def irr(among: Condition = lambda seen: True) -> Metric:
    """The invalid response rate."""
    return fault("irr", labelled("invalid"), among, "replies did not address the question")


def is_target(seen: Observation) -> bool:
    return not seen.control


def is_control(seen: Observation) -> bool:
    return seen.control


def balanced_accuracy(side: Condition, among: Condition) -> Metric:
    """The mean of the accuracies on the two sides: at most 50 for any constant policy.

    Undefined unless both sides occur.
    """

    def tally(group: Sequence[Observation]) -> list[int]:
        counts = []
        for wanted in (True, False):
            members = [observation for observation in group if side(observation) is wanted]
            counts += [sum(map(is_right, members)), len(members)]
        return counts

    def formula(right_a: Counts, all_a: Counts, right_b: Counts, all_b: Counts) -> Counts:
        return (percent(right_a, all_a) + percent(right_b, all_b)) / 2

    return Metric("balanced_accuracy", among, tally, formula, title=SCORE)


# A reply that says neither yes nor no has not shown that the cue was heard, so it is wrong.
PROBE_METRICS = (
    balanced_accuracy(lambda seen: seen.expected == "yes", among=lambda seen: True),
    share("accuracy", of=is_right, among=lambda seen: True),
    irr(),
)
