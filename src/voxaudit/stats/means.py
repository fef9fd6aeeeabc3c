"""The mean of scores from 0 to 1, and shares as the special case of 0 or 1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from voxaudit.stats.estimate import Estimate, from_tallies

# Groups whose sums agree to this many decimals are resampled as one kind, to bound the memory.
_DECIMALS = 3


def mean_score(groups: Iterable[Sequence[float | None]], scale: float = 1) -> Estimate:
    """A missing score is None. Higher is taken to be worse."""
    sums: dict[tuple[float, int], float] = {}
    kinds: Counter[tuple[float, int]] = Counter()
    missing = 0
    for group in groups:
        known = [score for score in group if score is not None]
        missing += len(group) - len(known)
        if known:
            kind = (round(sum(known), _DECIMALS), len(known))
            kinds[kind] += 1
            sums[kind] = sums.get(kind, 0) + sum(known)
    total, n = sum(sums.values()), sum(size * count for (_, size), count in kinds.items())
    bounds = [
        scale * (total + x * missing) / (n + missing) if n + missing else None for x in (1, 0)
    ]
    if not n:
        return Estimate(None, None, None, bounds[0], bounds[1], 0, 0)
    tallies = np.array([(sums[kind] / count, kind[1]) for kind, count in kinds.items()])
    extremes = np.array([(0, 1), (1, 1)]) * n / kinds.total()
    found = from_tallies(
        lambda part, whole: scale * part / whole, tallies, list(kinds.values()), extremes, n
    )
    return replace(found, worst=bounds[0], best=bounds[1])


def share_of(flags: Iterable[bool]) -> Estimate:
    """The percentage of independent cases that are true."""
    return mean_score(([float(flag)] for flag in flags), scale=100)
