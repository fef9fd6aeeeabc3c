"""A judge's error rates: those that ship, and those that people's labels for a run give."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from voxaudit.core.judge_errors import Chance, Confusion, JudgeErrors
from voxaudit.core.verdict import Rubric, Verdict

# `bench/judges/measure.py` writes it.
FILE = Path(__file__).with_name("offline") / "error_rates.json"
RATES = TypeAdapter(dict[str, JudgeErrors])
# Imagined verdicts in each sample: one without an error does not rule errors out.
_WRONG, _RIGHT = 0.25, 1.0


@cache
def shipped_rates() -> Mapping[str, JudgeErrors]:
    """By the name of the offline judge's method."""
    return RATES.validate_json(FILE.read_bytes())


def rates_of_a_sample(
    name: str, rubric: Rubric, checked: Sequence[tuple[Verdict, str]]
) -> JudgeErrors:
    """From verdicts, each with a person's label."""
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
