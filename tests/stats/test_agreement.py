import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.stats.agreement import kappa, mean_score


def alone(items):
    return kappa([item] for item in items)


def test_cohens_kappa_by_hand():
    # They agree on 0.7; by their own habits (0.5 and 0.6 say y) chance gives 0.5.
    found = alone(["yy"] * 20 + ["yn"] * 5 + ["ny"] * 10 + ["nn"] * 15)
    assert (found.value, found.n) == (pytest.approx(0.4), 50)


def test_fleiss_kappa_by_hand():
    # Pairs agree on (1 + 1/3 + 1 + 1) / 4 = 5/6; y has 8 of 12 votes, so chance gives 5/9.
    assert alone(["yyy", "yyn", "nnn", "yyy"]).value == pytest.approx(0.625)


def test_kappa_is_undefined_where_only_one_label_occurs():
    assert (alone(["yy"] * 5).value, alone([]).value) == (None, None)


def test_perfect_agreement_on_few_items_is_not_certain():
    found = alone(["yy", "nn"] * 5)
    assert found.value == 1
    assert found.low < 0.6


def test_the_interval_of_kappa_covers_the_truth():
    generator = np.random.default_rng(0)
    runs = [
        alone(generator.choice(["yy", "nn", "yn", "ny"], 60, p=[0.45, 0.45, 0.05, 0.05]))
        for _ in range(300)
    ]
    assert np.mean([run.low <= 0.8 <= run.high for run in runs]) >= 0.92


@given(st.lists(st.text("abc", min_size=2, max_size=2)))
def test_kappa_does_not_depend_on_which_rater_is_first(items):
    found, swapped = alone(items), alone(item[::-1] for item in items)
    assert found.value == pytest.approx(swapped.value)
    assert found.value is None or -1.0001 <= found.low <= found.value <= found.high <= 1.0001


def test_a_mean_with_a_missing_score():
    found = mean_score([[0.1, 0.0], [0.7, 0.2], [None]])
    assert (found.value, found.worst, found.best, found.n) == pytest.approx((0.25, 0.4, 0.2, 4))
