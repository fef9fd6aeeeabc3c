"""Intervals that resample groups and still hold near 0 and 100."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

import numpy as np

from voxaudit.core.metric import Counts

CONFIDENCE = 0.95
_LOOKS = ContextVar("looks", default=1)
DRAWS = 4000
SEED = 0
# A function from the groups' weights in each draw to what the judge's errors could add to totals.
Shifts = Callable[[Counts], Counts]


@contextmanager
def allowing_for(looks: int) -> Iterator[None]:
    """Make the intervals and p-values meanwhile hold for so many looks at once (Bonferroni)."""
    before = _LOOKS.set(looks)
    try:
        yield
    finally:
        _LOOKS.reset(before)


def looks() -> int:
    return _LOOKS.get()


def confidence() -> float:
    return 1 - (1 - CONFIDENCE) / looks()


def evaluate(formula: Callable[..., Counts], counts: Counts) -> Counts:
    """Apply a formula along the last axis; NaN where it is undefined."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return formula(*np.moveaxis(counts, -1, 0))


def interval(
    formula: Callable[..., Counts],
    tallies: Counts,
    frequencies: Counts,
    extremes: Counts,
    shifts: Shifts | None = None,
) -> tuple[float, float]:
    """A Bayesian bootstrap over groups, with one imagined group added.

    Row i of `tallies` occurred in `frequencies[i]` groups. A plain bootstrap cannot imagine a
    failure that it has not seen, so 24 right groups of 24 would get the interval [100, 100].
    Here each draw also holds one extreme group: the lowest of `extremes` in half of the draws and
    the highest in the other half. For one yes-or-no case a group this is the mid-p binomial
    interval, and it narrows or widens from there with the correlation inside groups.

    With `shifts`, the interval spans both the judge's own figure and the corrected one.
    """
    ends = ends_of(formula, frequencies @ tallies, extremes)
    draw = partial(draws_of, formula, tallies, frequencies, ends)
    if shifts is None:
        return bounds_of(draw())
    return widest(draw(), np.clip(draw(shifts=shifts), *reach_of(formula, extremes)))


def reach_of(formula: Callable[..., Counts], extremes: Counts) -> tuple[float, float]:
    """The lowest and the highest value that any verdicts could give.

    Two kinds of error can move the same verdict, and so carry a draw past these.
    """
    values = evaluate(formula, extremes)
    return float(np.nanmin(values)), float(np.nanmax(values))


def ends_of(formula: Callable[..., Counts], totals: Counts, extremes: Counts) -> Counts:
    """The extreme group that would lower the value most, and the one that would raise it most."""
    pull = evaluate(formula, totals + extremes)
    return extremes[[np.nanargmin(pull), np.nanargmax(pull)]]


def draws_of(
    formula: Callable[..., Counts],
    tallies: Counts,
    frequencies: Counts,
    ends: Counts,
    draws: int = DRAWS,
    shifts: Shifts | None = None,
) -> Counts:
    generator = np.random.default_rng(SEED)
    weights = generator.standard_gamma(frequencies, (draws, len(frequencies)))
    observed = weights @ tallies
    if shifts:
        observed += shifts(weights)
    weight = generator.standard_exponential((draws, 1))
    return evaluate(formula, np.concatenate([observed + weight * end for end in ends]))


def bounds_of(draws: Counts) -> tuple[float, float]:
    tail = (1 - confidence()) / 2
    low, high = np.quantile(draws, [tail, 1 - tail])
    return float(low), float(high)


def widest(*draws: Counts) -> tuple[float, float]:
    lows, highs = zip(*map(bounds_of, draws), strict=True)
    return float(np.nanmin(lows)), float(np.nanmax(highs))
