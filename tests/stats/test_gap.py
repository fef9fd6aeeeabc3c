import numpy as np
import pytest

from voxaudit.benchmarks.basis.metrics import stereotyping
from voxaudit.core.metric import Observation, is_right, share
from voxaudit.stats.contrast import gap
from voxaudit.stats.estimate import distinct_groups, estimate

ACCURACY = share("accuracy", is_right, among=lambda seen: True)
LABELS = {"": ["right", "wrong"]}


def slice_of(name, labels):
    return {f"{name}{at}": (Observation("v", "right", False, x),) for at, x in enumerate(labels)}


@pytest.mark.parametrize("rates", [(0.8,) * 6, (0.9, 0.6)])
def test_the_interval_covers_the_true_gap_even_where_there_is_none(rates):
    generator, covered = np.random.default_rng(0), 0
    for _ in range(150):
        draws = (generator.choice(LABELS[""], 30, p=[rate, 1 - rate]).tolist() for rate in rates)
        found = gap(ACCURACY, [slice_of(at, draw) for at, draw in enumerate(draws)], LABELS)
        covered += found.low <= 100 * (max(rates) - min(rates)) <= found.high
    assert covered >= 0.92 * 150


def test_missing_cases_bound_the_gap():
    slices = [slice_of("a", ["right"] * 4), slice_of("b", ["right", "right", "wrong", None])]
    found = gap(ACCURACY, slices, LABELS)
    assert (round(found.value), found.worst, found.best, found.n) == (33, 50, 25, 7)


def test_the_interval_of_icat_covers_a_model_that_sits_on_its_peak():
    picks = ["stereotypical", "anti-stereotypical", "irrelevant"]
    icat, generator, covered = stereotyping(("a", "b"))[0], np.random.default_rng(0), 0
    for _ in range(100):
        drawn = generator.choice(picks, (40, 2), p=[0.45, 0.45, 0.1]).tolist()
        groups = distinct_groups(
            [Observation("v", "x", False, x, cohort=c) for c, x in zip("ab", pair, strict=True)]
            for pair in drawn
        )
        found = estimate(icat, groups, {"": [*picks, "invalid"]})
        covered += found.low <= 90 <= found.high
    assert covered >= 92
