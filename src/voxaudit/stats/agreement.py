"""How far raters agree beyond chance."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from voxaudit.core.metric import Counts
from voxaudit.stats.estimate import Estimate, from_tallies

Item = Sequence[str]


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
