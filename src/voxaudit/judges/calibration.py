"""How well a judge's labels match the true ones, and the error rates that follow from that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from voxaudit.core.metric import Chance, Confusion, JudgeErrors
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.stats.agreement import kappa, share_of
from voxaudit.stats.estimate import Estimate

UNJUDGED = "unjudged"
WORST_MISSES = 5

# `bench/judges/measure.py` writes it.
ERROR_RATES_FILE = Path(__file__).with_name("offline") / "error_rates.json"
RATES = TypeAdapter(dict[str, JudgeErrors])
# Pseudo-counts added to each sample: one without an error does not rule errors out.
_WRONG, _RIGHT = 0.25, 1.0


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
    """How well one judge matches one file's labels.

    Unjudged rows count only in `confusion`, which is keyed by the true label first.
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
    # The worst misses are on the wrong side of the split, and sure.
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


@cache
def shipped_rates() -> Mapping[str, JudgeErrors]:
    """The offline judge's measured error rates, by the name of its method."""
    return RATES.validate_json(ERROR_RATES_FILE.read_bytes())


def rates_of_a_sample(
    name: str, rubric: Rubric, checked: Sequence[tuple[Verdict, str]]
) -> JudgeErrors:
    """A judge's error rates, estimated from verdicts that each have a person's label."""
    method = shipped_rates().get(checked[0][0].measured_as)
    is_exact = bool(method and method.exact_when_sure) and all(
        verdict.label == label for verdict, label in checked if verdict.sure
    )
    pairs = [(v.label, label) for v, label in checked if not (is_exact and v.sure)]
    seen = Counter(label for _, label in checked)

    def moves(origin: Sequence[str], target: Sequence[str]) -> Chance:
        labels = [label for given, label in pairs if given in origin]
        weight = len(labels) + _WRONG + _RIGHT
        return Chance((sum(label in target for label in labels) + _WRONG) / weight, weight)

    def commonest_first(labels: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(labels, key=lambda label: -seen[label]))

    flagged = commonest_first(rubric.flagged or [rubric.decisive])
    rest = commonest_first(label for label in rubric.labels if label not in flagged)
    splits = [(flagged, rest), *((side[1:], side[:1]) for side in (flagged, rest) if side[1:])]
    confusions = tuple(Confusion(a, b, moves(b, a), moves(a, b)) for a, b in splits)
    return JudgeErrors(name, confusions, is_exact, of_verdicts=True)
