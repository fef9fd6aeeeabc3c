import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from voxaudit.core.metric import Observation, is_right, share
from voxaudit.stats.contrast import contrast
from voxaudit.stats.interval import allowing_for

ACCURACY = share("accuracy", is_right, among=lambda seen: True)
LABELS = {"": ["right", "wrong"]}
R, W = LABELS[""]


def compare(pairs):
    groups = (tuple((Observation("v", R, False, label),) for label in pair) for pair in pairs)
    return contrast(ACCURACY, groups, LABELS)


def test_with_one_case_a_side_p_is_mcnemars_mid_p():
    found, p = compare([(R, W)] * 9 + [(W, R)] * 3 + [(R, R)] * 28)
    assert found.value == pytest.approx(15)
    assert p == pytest.approx(2 * binom.cdf(3, 12, 0.5) - binom.pmf(3, 12, 0.5), abs=0.01)


def test_p_is_corrected_for_the_looks_of_a_run_that_could_stop_early():
    pairs = [(R, W)] * 9 + [(W, R)] * 3 + [(R, R)] * 28
    once = compare(pairs)[1]
    with allowing_for(4):
        assert compare(pairs)[1] == pytest.approx(4 * once)


def test_pairing_takes_out_what_both_sides_share():
    found, p = compare([(R, R), (W, W)] * 50)
    assert (found.value, p) == (0, 1)
    assert -4 < found.low < 0 < found.high < 4


def test_a_pair_with_a_missing_side_only_widens_the_bounds():
    found, _ = compare([(R, W), (R, R), (R, R), (W, None)])
    assert (round(found.value), found.groups, found.worst, found.best) == (33, 3, 0, 25)


@settings(max_examples=30)
@given(st.lists(st.tuples(*[st.sampled_from([R, W])] * 2), min_size=1, max_size=20))
def test_swapping_the_sides_turns_the_sign(pairs):
    (forth, _), (back, _) = compare(pairs), compare([pair[::-1] for pair in pairs])
    assert forth.value == pytest.approx(-back.value)
    assert forth.low <= forth.value <= forth.high


@pytest.mark.parametrize("chances", [(0.45, 0.05, 0.05, 0.45), (0.1, 0.85, 0.0, 0.05)])
def test_the_interval_covers_the_true_difference(chances):
    kinds, generator = [(R, R), (R, W), (W, R), (W, W)], np.random.default_rng(0)
    truth, covered = 100 * (chances[1] - chances[2]), 0
    for _ in range(300):
        found, _ = compare(kinds[at] for at in generator.choice(4, 24, p=chances))
        covered += found.low <= truth <= found.high
    assert covered >= 0.93 * 300
