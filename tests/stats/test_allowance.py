import numpy as np
import pytest

from voxaudit.core.metric import Chance, Confusion, JudgeErrors, Observation, labelled, share
from voxaudit.stats.contrast import contrast
from voxaudit.stats.estimate import distinct_groups, estimate

RATE, LABELS = share("rate", labelled("yes"), lambda seen: True), {"": ["yes", "no"]}
MISSED, FALSE_ALARMS = Chance(0.2, 15), Chance(0.1, 15)
ERRORS = JudgeErrors("a", (Confusion(("yes",), ("no",), MISSED, FALSE_ALARMS),), True)


def groups(found, errors=ERRORS, sure=False):
    labels = ("yes" if is_yes else "no" for is_yes in found)
    return [(Observation("", "", False, x, judge_errors=errors, sure=sure),) for x in labels]


def rate(*arguments, **options):
    return estimate(RATE, distinct_groups(groups(*arguments, **options)), LABELS)


@pytest.mark.parametrize("size", [24, 200, 2000])
def test_the_interval_holds_the_true_rate_though_the_judge_errs(size):
    chance, held, held_without = np.random.default_rng(0), [], []
    for truth in np.repeat([0.05, 0.3, 0.6, 0.9], 75):
        missed, false_alarms = (chance.beta(m * w, (1 - m) * w) for m, w in (MISSED, FALSE_ALARMS))
        is_yes = chance.random(size) < truth
        found = chance.random(size) < np.where(is_yes, 1 - missed, false_alarms)
        for record, errors in ((held, ERRORS), (held_without, None)):
            figure = rate(found, errors)
            record.append(figure.low <= 100 * truth <= figure.high)
            assert figure.value == pytest.approx(100 * found.mean())
    print(f"{size} groups: {np.mean(held):.1%}, and {np.mean(held_without):.1%} with no allowance")
    assert np.mean(held) >= 0.93 > np.mean(held_without)


def test_exact_verdicts_need_no_allowance():
    found = np.arange(96) < 30
    assert rate(found, sure=True) == rate(found, None)


def test_a_model_with_no_failure_found_keeps_a_low_bound():
    assert rate([False] * 96, None).high <= rate([False] * 96).high < 4


def test_one_judges_errors_largely_cancel_in_a_difference():
    before, after = groups(np.arange(400) < 160), groups(np.arange(400) % 390 < 150)
    change, _ = contrast(RATE, zip(after, before, strict=True), LABELS)
    alone = rate(np.arange(400) < 160)
    assert change.high - change.low < 8 < 30 < alone.high - alone.low


@pytest.mark.parametrize("found", [1, 11])
def test_two_kinds_of_error_never_carry_an_interval_past_0_or_100(found):
    often = Chance(0.3, 8)
    kinds = (Confusion(("yes",), ("no",), often, often),) * 2
    verdicts = np.arange(12) < found
    figure = rate(verdicts, JudgeErrors("b", kinds, exact_when_sure=False))
    assert 0 <= figure.low < figure.value < figure.high <= 100
