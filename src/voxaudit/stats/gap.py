"""The gap between the slice that does best and the one that does worst."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations

import numpy as np

from voxaudit.core.metric import Metric
from voxaudit.stats.estimate import (
    Estimate,
    Group,
    Labels,
    bounds,
    distinct_groups,
    entering,
    extremes,
)
from voxaudit.stats.interval import CONFIDENCE, DRAWS, SEED, ends_of, evaluate


def gap(metric: Metric, slices: Sequence[Mapping[str, Group]], labels: Labels) -> Estimate:
    """Each slice has its groups by name, and a defined value. A group may be in several slices.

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
    margins = np.quantile(largest, CONFIDENCE) * spreads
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
