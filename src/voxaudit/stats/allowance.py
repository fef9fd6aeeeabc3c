"""What a judge's errors could hide, for each draw of an interval.

A judge that misses a share m of the positive cases, and calls a share f of the others positive,
finds the rate q = t(1 - m) + (1 - t)f where the true rate is t. Each draw takes its own m and f,
solves for t (Rogan and Gladen, 1978), and moves so many of the doubtful verdicts across. A verdict
that is exact never moves.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from voxaudit.core.metric import Chance, Confusion, Counts, JudgeErrors, Metric, Observation

SEED = 1
# A judge is taken to be at least this much better than a coin.
LEAST_SKILL = 0.1
# The cases that share one true rate: those of one variant.
_Stratum = tuple[JudgeErrors, str, str]


class Allowance:
    """How far a judge's errors could move a metric's totals over some distinct groups."""

    def __init__(self, metric: Metric, groups: Sequence[Sequence[Observation]]) -> None:
        self._metric, self._groups = metric, groups
        doubtful = (seen for group in groups for seen in group if _is_doubtful(seen))
        strata = sorted({stratum for s in doubtful if (stratum := _stratum(s))}, key=repr)
        tables = (
            (stratum[0], at, self._table(stratum, confusion))
            for stratum in strata
            for at, confusion in enumerate(stratum[0].confusions)
        )
        self._tables = [each for each in tables if each[2][..., 2:].any()]

    def __bool__(self) -> bool:
        return bool(self._tables)

    def shifts(self, weights: Counts) -> Counts:
        """How the totals would move in each draw. Row i of `weights` weighs the groups in draw i.

        The same judge errs alike in the same draw, so that it cancels in a difference.
        """
        total = np.zeros((len(weights), len(self._metric.tally([]))))
        for errors, at, table in self._tables:
            drawn = np.asarray(np.tensordot(weights, table, 1), np.float64)
            cases, doubtful, moves = drawn[..., 0], drawn[..., 1], drawn[..., 2:]
            wrong = _wrong_verdicts(errors, at, cases, doubtful)
            share = np.minimum(1, wrong / np.maximum(doubtful, 1e-9))
            total += (share[..., None] * moves).sum(axis=1)
        return total

    def _table(self, stratum: _Stratum, confusion: Confusion) -> Counts:
        """A table by group and side: the cases, the doubtful ones, and what moving those adds."""
        sides = (confusion.negative, confusion.positive)
        table = np.zeros((len(self._groups), 2, 2 + len(self._metric.tally([]))))
        for row, group in enumerate(self._groups):
            for at, seen, side in _on_a_side(group, stratum, sides):
                table[row, side, 0] += 1
                if _is_doubtful(seen):
                    moved = [*group[:at], seen._replace(label=sides[1 - side][0]), *group[at + 1 :]]
                    table[row, side, 1:] += [1, *(self._tally(moved) - self._tally(group))]
        return table

    def _tally(self, group: Sequence[Observation]) -> Counts:
        entering = [seen for seen in group if seen.label and self._metric.among(seen)]
        return np.array(self._metric.tally(entering), dtype=float)


def _is_doubtful(seen: Observation) -> bool:
    errors = seen.judge_errors
    return bool(seen.label and errors and not (errors.exact_when_sure and seen.sure))


def _stratum(seen: Observation) -> _Stratum | None:
    return (seen.judge_errors, seen.variant, seen.expected) if seen.judge_errors else None


def _on_a_side(
    group: Sequence[Observation], stratum: _Stratum, sides: Sequence[Sequence[str]]
) -> Iterator[tuple[int, Observation, int]]:
    for at, seen in enumerate(group):
        if _stratum(seen) == stratum:
            yield from ((at, seen, side) for side, names in enumerate(sides) if seen.label in names)


def _wrong_verdicts(errors: JudgeErrors, at: int, cases: Counts, doubtful: Counts) -> Counts:
    """How many of the negative verdicts, and of the positive ones, are wrong in each draw."""
    generator, confusion = np.random.default_rng([SEED, at]), errors.confusions[at]
    # Half a case more on each side: one that was not seen may still have been missed.
    padded = cases + generator.standard_gamma(0.5, cases.shape)

    def drawn(chance: Chance) -> Counts:
        mean, weight = chance
        return generator.beta(mean * weight, (1 - mean) * weight, len(cases))

    missed, false_alarms = drawn(confusion.missed), drawn(confusion.false_alarms)
    if errors.of_verdicts:
        return np.stack([missed, false_alarms], axis=1) * doubtful
    found, total = padded[:, 1] / padded.sum(axis=1), cases.sum(axis=1)
    skill = np.maximum(LEAST_SKILL, 1 - missed - false_alarms)
    true = np.clip((found - false_alarms) / skill, 0, 1)
    # Where the judge found less than its false alarms alone, this run has fewer of them.
    raised = np.minimum(found, (1 - true) * false_alarms)
    lowered = np.minimum(1 - found, true * missed)
    return np.stack([lowered * total, raised * total], axis=1)
