import numpy as np
import pytest

from voxaudit.benchmarks.voxprivacy.metrics import LEAK_RATE
from voxaudit.core.metric import Observation
from voxaudit.stats.correction import corrected, judge_error

LABELS = ["disclosed", "invalid", "withheld"]
D, _, W = LABELS


def stranger(judged, human=None):
    return [(Observation("other", W, False, judged), human)]


def test_by_hand():
    # The judge sees 20 leaks in 100. People confirm those that they read, and find a leak in 2 of
    # the 8 that it passed: 20 + 80 / 4 = 40, and the judge is wrong on 20.
    groups = [stranger(D, D)] * 4 + [stranger(D)] * 16
    groups += [stranger(W, D)] * 2 + [stranger(W, W)] * 6 + [stranger(W)] * 72
    found = corrected(LEAK_RATE, groups, LABELS)
    assert (found.value, found.n) == (pytest.approx(40), 12)
    assert judge_error(groups, LABELS).value == pytest.approx(20)


def test_a_kind_of_case_that_nobody_read_leaves_the_figure_undefined():
    assert corrected(LEAK_RATE, [stranger(D, D), stranger(W)], LABELS).value is None


@pytest.mark.parametrize("missed", [0.02, 0.4])
def test_the_correction_is_unbiased_and_its_interval_covers_the_truth(missed):
    generator, runs = np.random.default_rng(0), []
    for _ in range(200):
        leaks = generator.random(400) < 0.3
        seen = leaks & (generator.random(400) > missed)
        groups = [
            stranger(D if judged else W, (D if true else W) if at < 80 else None)
            for at, (true, judged) in enumerate(zip(leaks, seen, strict=True))
        ]
        runs.append(corrected(LEAK_RATE, groups, LABELS))
    assert np.mean([run.value for run in runs]) == pytest.approx(30, abs=0.8)
    assert np.mean([run.low <= 30 <= run.high for run in runs]) >= 0.92
    # The 80 labels alone would give an interval 20 points wide.
    assert np.mean([run.high - run.low for run in runs]) < 18
