"""Differences in a metric: between two views or runs, and between the best and worst slice."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import permutations

import numpy as np

from voxaudit.core.metric import Counts, Metric
from voxaudit.stats.allowance import Allowance
from voxaudit.stats.estimate import (
    Estimate,
    Group,
    Labels,
    bounds,
    distinct_groups,
    entering,
    extremes,
)
from voxaudit.stats.interval import (
    DRAWS,
    SEED,
    bounds_of,
    confidence,
    draws_of,
    ends_of,
    evaluate,
    looks,
    reach_of,
    widest,
)

Pair = tuple[Group, Group]
Formula = Callable[..., Counts]
# A smaller p rests on fewer than twenty of the usual draws.
_COARSE_BELOW = 0.005

LEVEL = 0.05


def contrast(
    metric: Metric, pairs: Iterable[Pair], labels: Labels, finest_p: float = 1, scale: float = 1
) -> tuple[Estimate, float | None]:
    """The first side minus the second, and the two-sided p-value of no difference.

    Each draw weighs a group's two sides alike. With one yes-or-no case a side, p is that of
    McNemar's mid-p test. A group with nothing scored on one side stays out of the value; the worst
    and best values count it. There are draws enough to tell whether p is below `finest_p`. With a
    `scale`, the result is that of so many times the groups.

    Draws do not follow a metric over its peak. There the difference is min over i of max over j of
    (branch i of the first side - branch j of the second), and so is each end of its interval.
    """
    planned = {pair: scale * frequency for pair, frequency in Counter(pairs).items()}
    sides = [_side(planned, at) for at in range(2)]
    worst, best = _bounds(metric, sides, labels)

    scored = sorted((p for p in planned if all(any(s.label for s in g) for g in p)), key=repr)
    entered = [[entering(metric, group) for group in pair] for pair in scored]
    frequencies = np.array([planned[pair] for pair in scored], dtype=float)
    width = len(metric.tally([]))
    tallies = np.array([[*metric.tally(a), *metric.tally(b)] for a, b in entered], dtype=float)
    tallies = tallies.reshape(len(scored), 2 * width)
    sizes = np.array([len(a) + len(b) for a, b in entered])
    n, groups = round(frequencies @ sizes), round(frequencies @ (sizes > 0))

    def difference(first: Formula, second: Formula, *counts: Counts) -> Counts:
        return first(*counts[:width]) - second(*counts[width:])

    totals = frequencies @ tallies
    value = float(evaluate(partial(difference, metric.formula, metric.formula), totals))
    if math.isnan(value):
        return Estimate(None, None, None, worst, best, n, groups), None
    imagined = [extremes(metric, side, labels) for side in sides]
    allowances = [Allowance(metric, side) for side in zip(*scored, strict=True)]

    def shifts(weights: Counts) -> Counts:
        return np.hstack([allowance.shifts(weights) for allowance in allowances])

    def spread(first: Formula, second: Formula) -> tuple[float, ...]:
        """The interval's ends, and the chances of a difference at most 0 and at least 0."""
        ends_a, ends_b = map(ends_of, (first, second), np.split(totals, 2), imagined)
        ends = np.hstack([ends_a, ends_b[::-1]])
        draw = partial(draws_of, partial(difference, first, second), tallies, frequencies, ends)
        tails = _tails(draws := draw())
        if 2 * min(tails) < _COARSE_BELOW and finest_p < _COARSE_BELOW:
            tails = _tails(draw(round(DRAWS * _COARSE_BELOW / finest_p)))
        if any(allowances):
            (low_a, high_a), (low_b, high_b) = map(reach_of, (first, second), imagined)
            allowed = np.clip(draw(shifts=shifts), low_a - high_b, high_a - low_b)
            return *widest(draws, allowed), *tails
        return *bounds_of(draws), *tails

    branches = [f for f in metric.branches if _is_defined(f, totals)] or [metric.formula]
    found = np.array([[spread(first, second) for second in branches] for first in branches])
    low, high = map(float, found[..., :2].max(axis=1).min(axis=0))
    # Each branch is one more chance to find a difference.
    not_above = found[..., 2].max(axis=0).min() * len(branches)
    not_below = found[..., 3].max(axis=1).min() * len(branches)
    p = min(1.0, 2 * float(min(not_above, not_below)) * looks())
    return Estimate(value, min(low, value), max(high, value), worst, best, n, groups), p


def _side(planned: Mapping[Pair, float], at: int) -> dict[Group, float]:
    side: dict[Group, float] = {}
    for pair, frequency in planned.items():
        side[pair[at]] = side.get(pair[at], 0) + frequency
    return side


def _bounds(
    metric: Metric, sides: Iterable[Mapping[Group, float]], labels: Labels
) -> tuple[float, float] | tuple[None, None]:
    first, second = (
        sorted(end for end in bounds(metric, side, labels) if end is not None) for side in sides
    )
    if not (first and second):
        return None, None
    lowest, highest = first[0] - second[1], first[1] - second[0]
    return (lowest, highest) if metric.higher_is_better else (highest, lowest)


def _is_defined(formula: Formula, totals: Counts) -> bool:
    return not np.isnan(evaluate(formula, totals.reshape(2, -1))).any()


def _tails(draws: Counts) -> tuple[float, ...]:
    return tuple(
        (1 + int(np.sum(side))) / (1 + len(draws)) for side in (draws <= 1e-9, draws >= -1e-9)
    )


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction of p-values for their number. It holds however the tests are related."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[at]))
        corrected[at] = highest
    return corrected


def gap(metric: Metric, slices: Sequence[Mapping[str, Group]], labels: Labels) -> Estimate:
    """The difference in a metric between the best and the worst slice.

    Each slice has its groups by name, and a defined value. A group may be in several slices.
    The largest of many differences is never 0 in a sample, so its own bootstrap would always find
    a gap. The interval comes from Tukey's simultaneous intervals for all the differences.
    """
    names = sorted({name for groups in slices for name in groups})
    entered = [[entering(metric, groups.get(name, ())) for groups in slices] for name in names]
    patterns = Counter(tuple(tuple(metric.tally(each)) for each in row) for row in entered)
    tallies, frequencies = np.array(list(patterns), float), np.array(list(patterns.values()), float)
    totals = np.tensordot(frequencies, tallies, 1)
    values = evaluate(metric.formula, totals)

    generator = np.random.default_rng(SEED)
    drawn = np.tensordot(generator.standard_gamma(frequencies, (DRAWS, len(patterns))), tallies, 1)
    distinct = [distinct_groups(groups.values()) for groups in slices]
    for at, groups in enumerate(distinct):
        ends = ends_of(metric.formula, totals[at], extremes(metric, groups, labels))
        imagined = ends[generator.integers(2, size=DRAWS)]
        drawn[:, at] += generator.standard_exponential((DRAWS, 1)) * imagined
    errors = evaluate(metric.formula, drawn) - values
    spreads = np.ones((len(slices), len(slices)))
    largest = np.zeros(DRAWS)
    for at in range(len(slices)):
        apart = errors[:, [at]] - errors
        spreads[at] = np.maximum(apart.std(axis=0), 1e-9)
        largest = np.maximum(largest, np.abs(apart / spreads[at]).max(axis=1))
    margins = np.quantile(largest, confidence()) * spreads
    differences = values[:, None] - values

    ranges = [sorted(x or 0.0 for x in bounds(metric, groups, labels)) for groups in distinct]
    pairs = list(permutations(ranges, 2))
    return Estimate(
        value=float(differences.max()),
        low=max(0.0, float((differences - margins).max())),
        high=min(float((differences + margins).max()), max(100.0, float((errors + values).max()))),
        worst=max(first[-1] - second[0] for first, second in pairs),
        best=max(0.0, *(first[0] - second[-1] for first, second in pairs)),
        n=sum(len(each) for row in entered for each in row),
        groups=sum(map(any, entered)),
    )
