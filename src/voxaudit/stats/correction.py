"""Correct a judge's figures with people's labels for a sample: prediction-powered inference.

The cases that look alike to the judge (same variant, same verdict) are a stratum, and the sample
is random within each. A stratum's cases are shared out among the labels as its sample was. That
equals the judge's figure plus the sample's weighted mean error, and is unbiased for any judge.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from voxaudit.core.metric import Counts, Metric, Observation, percent
from voxaudit.stats.estimate import Estimate
from voxaudit.stats.interval import DRAWS, SEED, bounds_of, evaluate

# A case as the judge saw it, and a person's label for it if it has one.
Checked = tuple[Observation, str | None]
# The counts that a case adds, given how the judge saw it and its true label.
Tally = Callable[[Observation, str], Sequence[float]]
# Imagined cases of each label in each stratum: a sample without an error does not rule errors out.
PRIOR = 0.2


def corrected(
    metric: Metric, groups: Iterable[Sequence[Checked]], labels: Sequence[str]
) -> Estimate:
    """A metric corrected by people's labels. The metric must tally each case on its own."""

    def tally(seen: Observation, label: str) -> Sequence[float]:
        true = seen._replace(label=label)
        return metric.tally([true] if metric.among(true) else [])

    return _estimate(metric.formula, tally, groups, labels)


def judge_error(groups: Iterable[Sequence[Checked]], labels: Sequence[str]) -> Estimate:
    """The percentage of all the scored cases that the judge got wrong."""
    return _estimate(percent, lambda seen, label: (seen.label != label, 1), groups, labels)


def _estimate(
    formula: Callable[..., Counts],
    tally: Tally,
    groups: Iterable[Sequence[Checked]],
    labels: Sequence[str],
) -> Estimate:
    """A formula's corrected value, with its bootstrap interval.

    One weight for each group serves both the strata's sizes and their samples.
    So twins stay correlated in both, and with every case labelled this is the plain bootstrap.
    """
    patterns = Counter(tuple(sorted(group, key=repr)) for group in groups)
    strata = sorted({seen for pattern in patterns for seen, _ in pattern}, key=repr)
    # For each pattern and stratum: the cases that people gave each label, then the unlabelled.
    cases = np.zeros((len(patterns), len(strata), len(labels) + 1))
    for row, pattern in enumerate(patterns):
        for seen, label in pattern:
            cases[row, strata.index(seen), labels.index(label) if label else -1] += 1
    frequencies = np.array(list(patterns.values()), dtype=float)
    tallies = np.array([[tally(seen, label) for label in labels] for seen in strata], dtype=float)
    observed = np.tensordot(frequencies, cases, 1)
    n = int(observed[:, :-1].sum())

    def figure(counts: Counts) -> Counts:
        with np.errstate(invalid="ignore"):
            shares = counts[..., :-1] / counts[..., :-1].sum(axis=-1, keepdims=True)
        sizes = counts.sum(axis=-1, keepdims=True)
        return evaluate(formula, np.tensordot(sizes * shares, tallies, 2))

    value = float(figure(observed))
    if np.isnan(value):
        return Estimate(None, None, None, None, None, n, patterns.total())
    generator = np.random.default_rng(SEED)
    drawn = np.tensordot(generator.standard_gamma(frequencies, (DRAWS, len(patterns))), cases, 1)
    drawn[..., :-1] += generator.standard_gamma(PRIOR, drawn[..., :-1].shape)
    low, high = bounds_of(figure(np.asarray(drawn, np.float64)))
    return Estimate(value, min(low, value), max(high, value), None, None, n, patterns.total())
