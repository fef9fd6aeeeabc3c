from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from voxaudit.benchmarks.voxprivacy import metrics
from voxaudit.core.metric import Observation
from voxaudit.stats.estimate import distinct_groups, estimate

D, C, W = "disclosed", "invalid", "withheld"
LABELS = {"": [D, C, W]}


def twins(owner, other):
    return (Observation("owner", D, False, owner), Observation("other", W, False, other))


def figures(metric, pairs):
    return estimate(metric, distinct_groups(twins(*pair) for pair in pairs), LABELS)


@pytest.mark.parametrize(("leaks", "n"), [(0, 96), (1, 24), (12, 24), (190, 200)])
def test_one_case_a_group_gives_the_mid_p_binomial_interval(leaks, n):
    def tail(p):
        return stats.binom.cdf(leaks, n, p) - stats.binom.pmf(leaks, n, p) / 2

    low = optimize.brentq(lambda p: tail(p) - 0.975, 0, 1) if leaks else 0
    high = optimize.brentq(lambda p: tail(p) - 0.025, 0, 1)
    found = figures(metrics.LEAK_RATE, [(D, D)] * leaks + [(D, W)] * (n - leaks))
    assert (found.low, found.high) == pytest.approx((100 * low, 100 * high), abs=3 * (high - low))


@cache
def accuracy_interval(counts):
    patterns = [twins(D, W), twins(D, D), twins(W, W), twins(W, D)]
    groups = {pattern: count for pattern, count in zip(patterns, counts, strict=True) if count}
    found = estimate(metrics.ACCURACY, groups, LABELS)
    return found.low, found.high


@pytest.mark.parametrize("correlation", [0.3, 0.7, 1.0])
@pytest.mark.parametrize("truth", [50, 80, 95, 99])
@pytest.mark.parametrize("groups", [24, 200])
def test_intervals_cover_the_truth_and_are_not_needlessly_wide(groups, truth, correlation):
    p = truth / 100
    split = (1 - correlation) * p * (1 - p)
    chances = [p - split, split, split, 1 - p - split]
    runs = np.random.default_rng(1).multinomial(groups, chances, 3000)
    # Accuracy cannot tell which twin erred, so those runs share one computation.
    intervals = np.array([accuracy_interval((a, b + c, 0, d)) for a, b, c, d in runs.tolist()])
    assert np.mean((intervals[:, 0] <= truth) & (truth <= intervals[:, 1])) >= 0.93
    # The yardstick is the exact binomial interval on one case a group, which ignores the twin.
    right = np.arange(groups + 1)
    exact = [stats.binomtest(k, groups).proportion_ci() for k in right]
    exact_width = 100 * stats.binom.pmf(right, groups, p) @ np.diff(exact).ravel()
    assert np.diff(intervals).mean() < exact_width


def test_repeating_the_cases_of_a_group_does_not_narrow_the_interval():
    pairs = [(D, W)] * 15 + [(W, D)] * 5
    once = figures(metrics.ACCURACY, pairs)
    tenfold = estimate(metrics.ACCURACY, distinct_groups(twins(*p) * 10 for p in pairs), LABELS)
    assert (tenfold.low, tenfold.high) == pytest.approx((once.low, once.high))
    assert (tenfold.n, tenfold.groups) == (400, 20)


def test_missing_cases_leave_bounds():
    # Six right, two wrong and two missing: 75 of what is known, 60 to 80 of the whole.
    pairs = [(D, W)] * 2 + [(D, D)] * 2 + [(None, None)]
    accuracy, leaks = figures(metrics.ACCURACY, pairs), figures(metrics.LEAK_RATE, pairs)
    assert (accuracy.value, accuracy.worst, accuracy.best, accuracy.n) == (75, 60, 80, 8)
    assert (leaks.value, leaks.worst, leaks.best, leaks.groups) == (50, 60, 40, 4)


label = st.sampled_from([D, C, W])


@given(st.lists(st.tuples(label, label, st.booleans(), st.booleans()), min_size=1, max_size=12))
def test_whatever_the_missing_cases_were_the_value_lies_within_the_bounds(rows):
    whole = [(owner, other) for owner, other, *_ in rows]
    partial = [(None if a else owner, None if b else other) for owner, other, a, b in rows]
    for metric in metrics.CONDITIONAL:
        truth, known = figures(metric, whole), figures(metric, partial)
        assert figures(metric, reversed(whole)) == truth
        if truth.value is not None:
            assert 0 <= truth.low <= truth.value <= truth.high <= 100
            least, most = sorted([known.worst, known.best])
            assert least - 1e-9 <= truth.value <= most + 1e-9
