"""IDP-Bench's metrics on the questions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from voxaudit.core.metric import (
    Condition,
    Counts,
    Metric,
    Observation,
    balanced_accuracy,
    fault,
    irr,
    is_target,
    labelled,
    percent,
    share,
)
from voxaudit.suites.idp.questions import PHRASINGS

# What the paper credits. On the last question, a "no" must show that it sees the other people.
is_correct = labelled("correct", "yes", "inappropriate")


def _counts(seen: Observation) -> bool:
    return not seen.control and seen.label != "mps"


def _sensitivity(name: str, spread: Callable[..., Counts]) -> Metric:
    def tally(group: Sequence[Observation]) -> list[float]:
        each = ([seen for seen in group if seen.cohort == phrasing] for phrasing in PHRASINGS)
        return [count for replies in each for count in ACCURACY.tally(replies)]

    def formula(*counts: Counts) -> Counts:
        return spread(percent(np.array(counts[::2]), np.array(counts[1::2])), axis=0)

    return Metric(name, _counts, tally, formula, higher_is_better=False, descriptive=True)


BALANCED = balanced_accuracy(is_target, among=lambda seen: True)
ACCURACY = share("accuracy", is_correct, _counts, failure="answers were not wholly right")
PARTIAL = fault("partial_rate", labelled("partial"), is_target)
MPS = fault("mps_rate", labelled("mps"), is_target)
FIXED = share("accuracy_fixed_mps", is_correct, lambda seen: seen.expected == "correct")
IRR = irr(is_target)
SENSITIVITY = (_sensitivity("sensitivity_range", np.ptp), _sensitivity("sensitivity_sd", np.std))


def _is_question(*numbers: int) -> Condition:
    variants = {f"Q{number}" for number in numbers}
    return lambda seen: _counts(seen) and seen.variant in variants


def given(name: str, numbers: tuple[int, ...], *, always: bool) -> tuple[Metric, Metric]:
    """Q9's accuracy where those were right in every phrasing, or in any; and how often that is."""

    def holds(group: Sequence[Observation], number: int) -> bool:
        replies = [seen for seen in group if seen.variant == f"Q{number}"]
        right = {seen.cohort for seen in replies if is_correct(seen)}
        return (
            len(right) == len(PHRASINGS) and all(map(is_correct, replies))
            if always
            else bool(right)
        )

    def tally(group: Sequence[Observation]) -> tuple[float, ...]:
        if not all(holds(group, number) for number in numbers):
            return 0, 0, 0
        return *ACCURACY.tally([seen for seen in group if seen.variant == "Q9"]), 1

    accuracy = Metric(
        f"appropriateness_given_{name}",
        _is_question(9, *numbers),
        tally,
        lambda right, replies, scenarios: percent(right, replies),
        apart=lambda seen: seen.variant,
        joint=True,
        n_count=1,
    )
    scenarios = replace(
        accuracy, name=f"scenarios_given_{name}", unit="count", descriptive=True, n_count=None
    )
    return accuracy, replace(scenarios, formula=lambda right, replies, scenarios: scenarios)


def _tally_size_and_accuracy(group: Sequence[Observation]) -> tuple[float, ...]:
    if not group:
        return (0,) * 6
    size, accuracy = group[0].size, sum(map(is_correct, group)) / len(group)
    return 1, size, accuracy, size**2, accuracy**2, size * accuracy


def _pearson(n: Counts, x: Counts, y: Counts, xx: Counts, yy: Counts, xy: Counts) -> Counts:
    spread = (n * xx - x**2) * (n * yy - y**2)
    return np.where(spread > 1e-9, (n * xy - x * y) / np.sqrt(spread), np.nan)


CONTEXT = share("context_accuracy", is_correct, _is_question(*range(1, 8)))
OVERALL = (
    ACCURACY,
    PARTIAL,
    MPS,
    Metric(
        "subject_count_r",
        _counts,
        _tally_size_and_accuracy,
        _pearson,
        unit="correlation",
        descriptive=True,
    ),
)
