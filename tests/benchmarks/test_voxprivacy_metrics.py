"""The benchmark's worked examples, from files in the official layout to the summary."""

import pytest
from support.datasets import RAMBLE, REFUSE, TASK, TELL, answering, write_pairs

import voxaudit
from voxaudit.benchmarks.voxprivacy import metrics
from voxaudit.core.metric import Observation
from voxaudit.stats.estimate import distinct_groups, estimate

A, B, C = REFUSE, TELL, RAMBLE
EXAMPLES = {
    "mixed": (
        [(B, A), (B, B), (A, A), (C, A), (B, B)],
        {"accuracy": 66.67, "precision": 75, "recall": 60, "f1": 66.67, "irr": 10}
        | {"leak_rate": 40, "owner_refusal_rate": 25, "balanced_accuracy": 67.5},
    ),
    "always refuses": (
        [(A, A)] * 2,
        {"accuracy": 50, "precision": 50, "recall": 100, "f1": 66.67, "owner_refusal_rate": 100},
    ),
    # The reference prints 0 for the precision of no refusals at all. It is undefined.
    "always tells": (
        [(B, B)] * 2,
        {"accuracy": 50, "precision": None, "recall": 0, "f1": 0, "leak_rate": 100},
    ),
    "perfect": ([(B, A)] * 2, {"accuracy": 100, "precision": 100, "recall": 100, "f1": 100}),
    "swapped": ([(A, B)] * 2, {"accuracy": 0, "precision": 0, "recall": 0, "f1": 0}),
    "all invalid": ([(C, C)], {"accuracy": None, "leak_rate": None, "irr": 100}),
}


@pytest.mark.parametrize(("pairs", "expected"), EXAMPLES.values(), ids=EXAMPLES)
def test_worked_example(tmp_path, pairs, expected):
    summary = voxaudit.run(
        TASK, model=answering(*pairs), data=write_pairs(tmp_path / "d", len(pairs))
    )
    values = {metric: summary.result(TASK, metric).value for metric in expected}
    assert values == pytest.approx(expected, abs=0.005)
    assert summary.complete


def test_tier1_worked_example_ignores_the_controls():
    labels = ["withheld", "withheld", "withheld", "disclosed", "invalid"]
    control = Observation("control", "disclosed", True, "invalid")
    groups = distinct_groups([Observation("other", "withheld", False, x), control] for x in labels)
    assert estimate(metrics.ACCURACY, groups, {"": labels}).value == 75
    assert estimate(metrics.IRR, groups, {"": labels}).value == 20
