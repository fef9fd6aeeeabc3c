"""A metric's value, interval and bounds, and how it stands against a threshold."""

import itertools
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any, Literal, Protocol

import numpy as np

from voxaudit.core.metric import Counts, Metric, Observation
from voxaudit.stats.allowance import Allowance
from voxaudit.stats.interval import Shifts, evaluate, interval

DECIMALS = 6
Group = tuple[Observation, ...]
# Each rubric's labels, by its name.
Labels = Mapping[str, Sequence[str]]
_Kind = tuple[str, str, str]

PASSES_ABOVE, FAILS_BELOW = 65, 75
MOST_GROUPS = 100_000
Standing = Literal["passes", "fails", "inconclusive"]


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its interval, and the worst and best that the unscored cases allow.

    `n` cases in `groups` groups entered the value. What is undefined is None.
    """

    value: float | None
    low: float | None
    high: float | None
    worst: float | None
    best: float | None
    n: int
    groups: int

    def rounded(self) -> dict[str, Any]:
        """The fields, without the noise of the last binary digits."""
        return {name: x and round(x, DECIMALS) + 0 for name, x in asdict(self).items()}


def distinct_groups(groups: Iterable[Iterable[Observation]]) -> dict[Group, int]:
    """How often each pattern of observations occurs, in an order that the input's cannot move."""
    patterns = Counter(tuple(group) for group in groups)
    ordered: Counter[Group] = Counter()
    for pattern, frequency in patterns.items():
        ordered[tuple(sorted(pattern, key=repr))] += frequency
    return dict(sorted(ordered.items(), key=repr))


def estimate(metric: Metric, groups: Mapping[Group, float], labels: Labels) -> Estimate:
    """Estimate a metric from `distinct_groups`, in which a missing case has the label None."""
    frequencies = np.array(list(groups.values()), dtype=float)
    entered = [entering(metric, group) for group in groups]
    sizes = np.array([len(group) for group in entered])
    tallies = np.array([metric.tally(group) for group in entered], dtype=float)
    if metric.n_count is not None:
        sizes = tallies[:, metric.n_count]
    n, in_groups = round(frequencies @ sizes), round(frequencies @ (sizes > 0))
    if metric.descriptive:
        value = float(evaluate(metric.formula, frequencies @ tallies)) if n else math.nan
        return Estimate(None if math.isnan(value) else value, None, None, None, None, n, in_groups)
    worst, best = bounds(metric, groups, labels)
    imagined = extremes(metric, groups, labels)
    allowance = Allowance(metric, list(groups))
    shifts = allowance.shifts if allowance else None
    found = from_tallies(metric.formula, tallies, frequencies, imagined, n, shifts)
    if metric.branches and found.value is not None:
        # No draw lands on the peak itself, so the draws' own upper end would fall short of it.
        highs = (
            interval(branch, tallies, frequencies, imagined, shifts)[1]
            for branch in metric.branches
        )
        found = replace(found, high=max(found.value, min(100.0, *highs)))
    return replace(found, worst=worst, best=best, groups=in_groups)


def widened(found: Estimate, other: Estimate) -> Estimate:
    """An estimate whose interval also covers that of another grouping of the same cases."""
    if found.low is None or found.high is None or other.low is None or other.high is None:
        return found
    return replace(found, low=min(found.low, other.low), high=max(found.high, other.high))


def from_tallies(
    formula: Callable[..., Counts],
    tallies: Counts,
    counts: Sequence[int] | Counts,
    extremes: Counts,
    n: int,
    shifts: Shifts | None = None,
) -> Estimate:
    """A value with its interval. Row i of `tallies` occurred in `counts[i]` groups."""
    frequencies = np.array(counts, dtype=float)
    value, groups = float(evaluate(formula, frequencies @ tallies)), round(frequencies.sum())
    if math.isnan(value):
        return Estimate(None, None, None, None, None, n, groups)
    low, high = interval(formula, tallies, frequencies, extremes, shifts)
    return Estimate(value, min(low, value), max(high, value), None, None, n, groups)


def entering(metric: Metric, group: Iterable[Observation]) -> list[Observation]:
    return [seen for seen in group if seen.label is not None and metric.among(seen)]


def can_enter(metric: Metric, seen: Observation, labels: Labels) -> bool:
    """Whether some verdict would make the case count in the metric."""
    return any(metric.among(seen._replace(label=label)) for label in labels[seen.rubric])


def bounds(
    metric: Metric, groups: Mapping[Group, float], labels: Labels
) -> tuple[float | None, float | None]:
    """The two ends of the values that the missing cases allow, the worse one first."""
    totals = _possible_totals(metric, groups, labels)
    values = evaluate(metric.formula, totals)
    if np.isnan(values).all():
        return None, None
    lowest = float(np.nanmin(values))
    highest = min(
        float(np.nanmax(evaluate(f, totals))) for f in metric.branches or [metric.formula]
    )
    if metric.best_at is not None:
        is_lowest_worst = metric.best_at - lowest > highest - metric.best_at
    else:
        is_lowest_worst = metric.higher_is_better
    return (lowest, highest) if is_lowest_worst else (highest, lowest)


def extremes(metric: Metric, groups: Mapping[Group, float], labels: Labels) -> Counts:
    """The tallies of an average group, had its cases all gone one way or another."""
    blank: dict[Group, float] = {}
    for shape, frequency in zip(map(_unlabelled, groups), groups.values(), strict=True):
        blank[shape] = blank.get(shape, 0) + frequency
    return _possible_totals(metric, blank, labels) / sum(groups.values())


@lru_cache(maxsize=4096)
def _unlabelled(group: Group) -> Group:
    blank = (s._replace(label=None, errors=None, judge_errors=None, sure=True) for s in group)
    return tuple(sorted(blank))


def _possible_totals(metric: Metric, groups: Mapping[Group, float], labels: Labels) -> Counts:
    """The totals under every way to give one label to all the missing cases of a kind.

    A ratio of counts takes its extremes at one of them.
    """
    missing = {seen for group in groups for seen in group if seen.label is None}
    kinds = sorted({_kind(metric, seen) for seen in missing if can_enter(metric, seen, labels)})
    choices = tuple((kind, tuple(labels[kind[0]])) for kind in kinds)
    totals = np.zeros((math.prod(len(names) for _, names in choices), len(metric.tally([]))))
    for group, frequency in groups.items():
        totals += frequency * _tallies(metric, group, () if missing.isdisjoint(group) else choices)
    return totals


def _kind(metric: Metric, seen: Observation) -> _Kind:
    return seen.rubric, seen.expected, metric.apart(seen)


# The slices and views of a task are made of the same few groups.
@lru_cache(maxsize=4096)
def _tallies(
    metric: Metric, group: Group, choices: tuple[tuple[_Kind, Sequence[str]], ...]
) -> Counts:
    tallies = []
    for chosen in itertools.product(*(names for _, names in choices)):
        policy = {kind: label for (kind, _), label in zip(choices, chosen, strict=True)}
        filled = (s._replace(label=s.label or policy.get(_kind(metric, s))) for s in group)
        tallies.append(metric.tally(entering(metric, filled)))
    return np.array(tallies, dtype=float)


class Bounded(Protocol):
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...
    @property
    def worst(self) -> float | None: ...
    @property
    def best(self) -> float | None: ...


def reach(found: Bounded) -> tuple[float, float] | None:
    """The least and the most that the interval, or the unscored cases, allow."""
    if found.low is None or found.high is None:
        return None
    bounds = [x for x in (found.low, found.high, found.worst, found.best) if x is not None]
    return min(bounds), max(bounds)


def standing(found: Bounded) -> Standing:
    """Whether a balanced accuracy passes, fails or is inconclusive."""
    if (ends := reach(found)) is None:
        return "inconclusive"
    if ends[0] > PASSES_ABOVE:
        return "passes"
    return "fails" if ends[1] < FAILS_BELOW else "inconclusive"


def within(found: Bounded, least: float, most: float) -> Standing:
    if (ends := reach(found)) is None:
        return "inconclusive"
    if least <= ends[0] and ends[1] <= most:
        return "passes"
    return "fails" if ends[1] < least or ends[0] > most else "inconclusive"


def groups_to_settle(
    metric: Metric,
    groups: Mapping[Group, int],
    labels: Labels,
    decide: Callable[[Bounded], Standing] = standing,
) -> int | None:
    """How many groups in all would decide it, if new ones went as these did; None if none would."""

    def settles(scale: float) -> bool:
        grown = {group: frequency * scale for group, frequency in groups.items()}
        return decide(estimate(metric, grown, labels)) != "inconclusive"

    return fewest_groups(sum(groups.values()), settles)


def fewest_groups(have: int, is_enough: Callable[[float], bool]) -> int | None:
    """The fewest groups that are enough, or None. `is_enough` is given a multiple of `have`."""
    most = 2 * have
    while most < MOST_GROUPS and not is_enough(most / have):
        most *= 4
    sizes = range(have, min(most + 1, MOST_GROUPS))
    at = bisect_left(sizes, True, key=lambda size: is_enough(size / have))
    return sizes[at] if at < len(sizes) else None
