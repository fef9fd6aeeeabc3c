"""How well a judge's labels match those that are taken to be true."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.stats.agreement import kappa
from voxaudit.stats.estimate import Estimate
from voxaudit.stats.means import share_of

UNJUDGED = "unjudged"
WORST_MISSES = 5


@dataclass(frozen=True, slots=True)
class Labelled:
    origin: str
    reply: str
    label: str


@dataclass(frozen=True, slots=True)
class Miss:
    origin: str
    reply: str
    label: str
    predicted: str
    evidence: str


@dataclass(frozen=True, slots=True)
class Calibration:
    """One judge on one file. Unjudged rows count in `confusion` (true label first) alone.

    The `flagged_` figures are for the rubric's two-way split: kappa, the percentage of the flagged
    rows that the judge let pass, and that of the other rows that it flagged.
    """

    judge: str
    rows: int
    unjudged: int
    unsure: int
    wrong_though_sure: int
    accuracy: Estimate
    kappa: Estimate
    recall: dict[str, Estimate]
    flagged: tuple[str, ...]
    flagged_kappa: Estimate
    flagged_missed: Estimate
    flagged_wrongly: Estimate
    confusion: dict[str, dict[str, int]]
    worst_misses: tuple[Miss, ...]


def calibration(
    judge: str, rubric: Rubric, rows: Sequence[Labelled], verdicts: Sequence[Verdict]
) -> Calibration:
    judged = [(row, v, v.label) for row, v in zip(rows, verdicts, strict=True) if v.label]
    pairs = [(row.label, predicted) for row, _, predicted in judged]
    sides = [(true in rubric.flagged, predicted in rubric.flagged) for true, predicted in pairs]
    counts = Counter(
        (row.label, v.label or UNJUDGED) for row, v in zip(rows, verdicts, strict=True)
    )
    misses = [
        (row, verdict, predicted) for row, verdict, predicted in judged if predicted != row.label
    ]
    # Worst is to land on the wrong side of the split, and to be sure of it.
    misses.sort(
        key=lambda m: ((m[0].label in rubric.flagged) == (m[2] in rubric.flagged), not m[1].sure)
    )
    return Calibration(
        judge=judge,
        rows=len(rows),
        unjudged=len(rows) - len(judged),
        unsure=sum(not verdict.sure for verdict in verdicts),
        wrong_though_sure=sum(verdict.sure for _, verdict, _ in misses),
        accuracy=share_of(true == predicted for true, predicted in pairs),
        kappa=kappa([pair] for pair in pairs),
        recall={
            label: share_of(p == label for t, p in pairs if t == label) for label in rubric.labels
        },
        flagged=rubric.flagged,
        flagged_kappa=kappa([list(map(str, side))] for side in sides),
        flagged_missed=share_of(not predicted for true, predicted in sides if true),
        flagged_wrongly=share_of(predicted for true, predicted in sides if not true),
        confusion={t: {p: counts[t, p] for p in (*rubric.labels, UNJUDGED)} for t in rubric.labels},
        worst_misses=tuple(
            Miss(row.origin, row.reply, row.label, predicted, verdict.evidence)
            for row, verdict, predicted in misses[:WORST_MISSES]
        ),
    )
