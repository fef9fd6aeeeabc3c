"""Paired differences between views: the grounding gap, and those that a task declares."""

from collections.abc import Iterator

from voxaudit.core.case import LANGUAGES
from voxaudit.core.task import Comparison, Side, Task
from voxaudit.core.view import View
from voxaudit.runs.evidence import Evidence, model_in
from voxaudit.runs.summary import FEWEST_GROUPS, Contrast
from voxaudit.stats.contrast import contrast
from voxaudit.stats.estimate import DECIMALS, Group

GROUNDING_GAP = "grounding_gap"


def contrasts(evidence: Evidence) -> Iterator[Contrast]:
    for task in evidence.tasks.values():
        gap = Comparison(GROUNDING_GAP, Side(evidence.knowing_view(task)), Side(View.AUDIO))
        for comparison in (gap, *task.comparisons):
            for name, pairs in _pairs_by_slice(evidence, task, comparison).items():
                yield from _rows(evidence, task, comparison, name, pairs)


def _pairs_by_slice(
    evidence: Evidence, task: Task, comparison: Comparison
) -> dict[str, list[tuple[Group, Group]]]:
    first, second = (
        evidence.groups(task.name, side.view, side.tag or "all")
        for side in (comparison.of, comparison.minus)
    )
    pairs = _paired(first, second)
    slices = {comparison.of.tag or "all": list(pairs.values())}
    for name in () if comparison.of.tag or comparison.minus.tag else _cohort_slices(evidence, task):
        sides = (
            evidence.groups(task.name, s.view, name) for s in (comparison.of, comparison.minus)
        )
        slices[name] = list(_paired(*sides).values())
    for language in (f"language={code}" for code in LANGUAGES):
        members = evidence.tables.get((task.name, comparison.of.view, language), {})
        inside = [pair for name, pair in pairs.items() if name in members]
        if len(inside) < len(pairs):
            slices[",".join(filter(None, (comparison.of.tag, language)))] = inside
    return {name: found for name, found in slices.items() if found}


def _paired(first: dict[str, Group], second: dict[str, Group]) -> dict[str, tuple[Group, Group]]:
    return {name: (group, second[name]) for name, group in first.items() if name in second}


def _cohort_slices(evidence: Evidence, task: Task) -> list[str]:
    """The slices that hold one group of speakers each."""
    cases = (trial.case for trial in evidence.trials if trial.task == task.name)
    return sorted({f"{k}={v}" for case in cases for k, v in case.tags.items() if v == case.cohort})


def _rows(
    evidence: Evidence,
    task: Task,
    comparison: Comparison,
    slice: str,
    pairs: list[tuple[Group, Group]],
) -> Iterator[Contrast]:
    view, minus = comparison.of.view.value, comparison.minus
    place = (task.name, view, slice, model_in(evidence.manifest, view), evidence.judge)
    for metric in (m for m in task.metrics if not (m.descriptive or m.needs_cue)):
        found, p = contrast(metric, pairs, evidence.labels)
        if found.n or found.worst is not None:
            yield Contrast(
                *place,
                metric.name,
                metric.unit,
                **found.rounded(),
                too_few=found.groups < FEWEST_GROUPS,
                name=comparison.name,
                minus=minus.view.value,
                minus_slice=minus.tag or "all",
                minus_model=model_in(evidence.manifest, minus.view),
                p=p and round(p, DECIMALS),
            )
