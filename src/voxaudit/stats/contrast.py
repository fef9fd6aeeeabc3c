"""The difference of one metric between two ways of showing the same groups."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import partial

import numpy as np

from voxaudit.core.metric import Counts, Metric
from voxaudit.stats.estimate import Estimate, Group, Labels, bounds, entering, extremes
from voxaudit.stats.interval import DRAWS, bounds_of, draws_of, ends_of, evaluate

# A smaller p rests on fewer than twenty of the usual draws.
_COARSE_BELOW = 0.005


def contrast(
    metric: Metric, pairs: Iterable[tuple[Group, Group]], labels: Labels, finest_p: float = 1
) -> tuple[Estimate, float | None]:
    """The first side less the second, and the two-sided p-value of no difference.

    Each draw weighs a group's two sides alike. With one yes-or-no case a side, p is that of
    McNemar's mid-p test. A group with nothing scored on one side stays out of the value; the worst
    and best values count it. There are draws enough to tell whether p is below `finest_p`.
    """
    planned = Counter(pairs)
    sides = [Counter[Group](), Counter[Group]()]
    for pair, frequency in planned.items():
        for side, group in zip(sides, pair, strict=True):
            side[group] += frequency
    (worst_a, best_a), (worst_b, best_b) = (bounds(metric, side, labels) for side in sides)
    worst, best = _less(worst_a, best_b), _less(best_a, worst_b)
    scored = sorted((p for p in planned if all(any(s.label for s in g) for g in p)), key=repr)
    entered = [[entering(metric, group) for group in pair] for pair in scored]
    frequencies = np.array([planned[pair] for pair in scored], dtype=float)
    width = len(metric.tally([]))
    tallies = np.array([[*metric.tally(a), *metric.tally(b)] for a, b in entered], dtype=float)
    tallies = tallies.reshape(len(scored), 2 * width)
    sizes = np.array([len(a) + len(b) for a, b in entered])
    n, groups = round(frequencies @ sizes), round(frequencies @ (sizes > 0))

    def difference(*counts: Counts) -> Counts:
        return metric.formula(*counts[:width]) - metric.formula(*counts[width:])

    totals = frequencies @ tallies
    value = float(evaluate(difference, totals))
    if math.isnan(value):
        return Estimate(None, None, None, worst, best, n, groups), None
    ends_a, ends_b = (
        ends_of(metric.formula, total, extremes(metric, side, labels))
        for total, side in zip(np.split(totals, 2), sides, strict=True)
    )
    draw = partial(draws_of, difference, tallies, frequencies, np.hstack([ends_a, ends_b[::-1]]))
    low, high = bounds_of(draws := draw())
    if (p := _p_of(draws)) < _COARSE_BELOW and finest_p < _COARSE_BELOW:
        p = _p_of(draw(round(DRAWS * _COARSE_BELOW / finest_p)))
    return Estimate(value, min(low, value), max(high, value), worst, best, n, groups), p


def _p_of(draws: Counts) -> float:
    beyond_zero = min(np.sum(draws <= 1e-9), np.sum(draws >= -1e-9))
    return min(1.0, 2 * (1 + int(beyond_zero)) / (1 + len(draws)))


def _less(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else first - second
