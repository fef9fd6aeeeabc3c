"""A metric's value, its interval, and the bounds that missing cases leave."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from voxaudit.core.metric import Counts, Metric, Observation
from voxaudit.stats.interval import evaluate, interval

DECIMALS = 6
Group = tuple[Observation, ...]


@dataclass(frozen=True, slots=True)
class Estimate:
    """`n` cases in `groups` groups entered the value. What is undefined is None."""

    value: float | None
    low: float | None
    high: float | None
    worst: float | None
    best: float | None
    n: int
    groups: int

    def rounded(self) -> dict[str, Any]:
        """The fields, without the noise of the last binary digits."""
        return {name: x and round(x, DECIMALS) for name, x in asdict(self).items()}


def distinct_groups(groups: Iterable[Iterable[Observation]]) -> dict[Group, int]:
    """How often each pattern of observations occurs, in an order that the input's cannot move."""
    patterns = Counter(tuple(group) for group in groups)
    ordered: Counter[Group] = Counter()
    for pattern, frequency in patterns.items():
        ordered[tuple(sorted(pattern, key=repr))] += frequency
    return dict(sorted(ordered.items(), key=repr))


def estimate(metric: Metric, groups: Mapping[Group, int], labels: Sequence[str]) -> Estimate:
    """Estimate a metric from `distinct_groups`, in which a missing case has the label None."""
    frequencies = np.array(list(groups.values()), dtype=float)
    entering = [_entering(metric, group) for group in groups]
    sizes = np.array([len(group) for group in entering])
    tallies = np.array([metric.tally(group) for group in entering], dtype=float)

    def totals(relabel_all: bool) -> Counts:
        return np.array(
            [
                frequencies @ [_tally_under(policy, metric, group, relabel_all) for group in groups]
                for policy in _policies(groups, labels)
            ]
        )

    possible = [float(v) for v in evaluate(metric.formula, totals(False)) if not math.isnan(v)]
    possible.sort(reverse=not metric.higher_is_better)
    worst, best = (possible[0], possible[-1]) if possible else (None, None)
    extremes = totals(True) / frequencies.sum()
    found = from_tallies(
        metric.formula, tallies, list(groups.values()), extremes, int(frequencies @ sizes)
    )
    return replace(found, worst=worst, best=best, groups=int(frequencies @ (sizes > 0)))


def from_tallies(
    formula: Callable[..., Counts], tallies: Counts, counts: Sequence[int], extremes: Counts, n: int
) -> Estimate:
    """A value with its interval. Row i of `tallies` occurred in `counts[i]` groups."""
    frequencies = np.array(counts, dtype=float)
    value = float(evaluate(formula, frequencies @ tallies))
    if math.isnan(value):
        return Estimate(None, None, None, None, None, n, sum(counts))
    low, high = interval(formula, tallies, frequencies, extremes)
    return Estimate(value, min(low, value), max(high, value), None, None, n, sum(counts))


def _entering(metric: Metric, group: Iterable[Observation]) -> list[Observation]:
    return [seen for seen in group if seen.label is not None and metric.among(seen)]


def _policies(groups: Iterable[Group], labels: Sequence[str]) -> list[dict[str, str]]:
    """Every way to give one label to all the cases that expect the same.

    A ratio of counts takes its extremes at one of them.
    """
    classes = sorted({seen.expected for group in groups for seen in group})
    choices = itertools.product(labels, repeat=len(classes))
    return [dict(zip(classes, choice, strict=True)) for choice in choices]


def _tally_under(
    policy: Mapping[str, str], metric: Metric, group: Group, relabel_all: bool
) -> Sequence[float]:
    relabelled = (
        seen._replace(label=policy[seen.expected]) if relabel_all or seen.label is None else seen
        for seen in group
    )
    return metric.tally(_entering(metric, relabelled))
