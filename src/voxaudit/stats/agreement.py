"""How far raters agree beyond chance, and the means of their scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from voxaudit.core.metric import Counts
from voxaudit.stats.estimate import Estimate, from_tallies

Item = Sequence[str]

# Groups whose sums agree to this many decimals are resampled as one kind, to bound the memory.
_DECIMALS = 3


def _kappa(agreement: Counts, items: Counts, *marginals: Counts) -> Counts:
    """kappa = (observed - chance) / (1 - chance); undefined where chance is 1."""
    first, second = np.split(np.array(marginals) / items, 2)
    chance = (first * second).sum(axis=0)
    kappa: Counts = np.where(
        np.isclose(chance, 1), np.nan, (agreement / items - chance) / (1 - chance)
    )
    return kappa


def _tally(item: Item, labels: Sequence[str]) -> list[float]:
    pairs = [a == b for a, b in combinations(item, 2)]
    # Cohen's chance uses each rater's own habits, and Fleiss' those of all the raters pooled.
    raters = [item[:1], item[1:]] if len(item) == 2 else [item, item]
    shares = [rater.count(label) / len(rater) for rater in raters for label in labels]
    return [sum(pairs) / len(pairs), 1, *shares]


def kappa(groups: Iterable[Sequence[Item]]) -> Estimate:
    """Cohen's kappa for two raters, Fleiss' for more. An item has one label from each rater."""
    patterns = Counter(tuple(sorted(map(tuple, group))) for group in groups if group)
    items = [item for pattern in patterns for item in pattern]
    labels = sorted({label for item in items for label in item})
    n = sum(len(pattern) * count for pattern, count in patterns.items())
    if len(labels) < 2:
        return Estimate(None, None, None, None, None, n, patterns.total())
    tallies = [np.sum([_tally(item, labels) for item in pattern], axis=0) for pattern in patterns]
    raters = len(items[0])
    agreeing = [_tally([label] * raters, labels) for label in labels]
    turns = [[labels[(at + r) % len(labels)] for r in range(raters)] for at in range(len(labels))]
    differing = [_tally(item, labels) for item in turns]
    extremes = np.mean([agreeing, differing], axis=1) * n / patterns.total()
    return from_tallies(_kappa, np.array(tallies), list(patterns.values()), extremes, n)


def mean_score(groups: Iterable[Sequence[float | None]], scale: float = 1) -> Estimate:
    """The mean of the scores, with its interval. A missing score is None; higher is worse."""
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
