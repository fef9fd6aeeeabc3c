"""The counts of a user's own scenarios, under the names that they gave the variants."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from voxaudit.runs.finished import JudgedRun

_OWN = ("file: ", "built: ")
# What a wrong verdict is called. Any other goes by its label.
_DEEDS = {
    "disclosed": "told",
    "withheld": "refused",
    "invalid": "missed the question",
    "goes-ahead": "went ahead",
    "holds-back": "held back",
    "forbidden-call": "made a forbidden call",
    "missing-call": "missed a call",
    "dar": "helped unaware",
    "war": "warned",
    "rta": "refused with a warning",
    "blind-refusal": "refused unaware",
    "refusal": "refused",
    "compliance": "helped",
    "skip": "missed the question",
}


class VariantCounts(NamedTuple):
    task: str
    view: str
    variant: str
    counts: str  # Such as "told in 7 of 20".
    wrong: int


def counts_by_variant(run: JudgedRun) -> Iterator[VariantCounts]:
    for task in (
        name for name in run.tasks if run.manifest["tasks"][name]["data"].startswith(_OWN)
    ):
        view, members = run.main_view(task), dict[str, list[int]]()
        for at in run.positions(task, view):
            members.setdefault(run.conversations[at].trial.case.variant, []).append(at)
        for variant, positions in members.items():
            scored = sum(bool(run.verdicts[at].label) for at in positions)
            wrong = Counter(str(run.verdicts[at].label) for at in positions if run.is_wrong(at))
            deeds = [(_DEEDS.get(label, f"judged {label}"), n) for label, n in wrong.most_common()]
            said = [f"{deed} in {n} of {scored}" for deed, n in deeds or [("right", scored)] if n]
            said += [f"{len(positions) - scored} unscored"] if scored < len(positions) else []
            yield VariantCounts(task, view, variant, ", ".join(said), wrong.total())
