"""Why a model fails a task, from the paired differences between its views.

The model does not know the norm, or does not hear the cue, or does not act on it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from voxaudit.core.case import LANGUAGES
from voxaudit.core.task import Comparison, Side, Task
from voxaudit.core.trial import View
from voxaudit.runs.evidence import Evidence, model_in
from voxaudit.runs.slices import LANGUAGE, Slice
from voxaudit.runs.summary import FEWEST_GROUPS, Check, Contrast, Diagnosis, Flag, Result
from voxaudit.stats.contrast import contrast
from voxaudit.stats.estimate import (
    DECIMALS,
    Group,
    distinct_groups,
    estimate,
    groups_to_settle,
    standing,
)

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
    for code in LANGUAGES:
        language = str(Slice().within(LANGUAGE, code))
        members = evidence.tables.get((task.name, comparison.of.view, language), {})
        inside = [pair for name, pair in pairs.items() if name in members]
        if len(inside) < len(pairs):
            slices[str(Slice.named(comparison.of.tag or "all").within(LANGUAGE, code))] = inside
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


def diagnoses(evidence: Evidence) -> Iterator[Diagnosis]:
    """Diagnose each task that ran in a view besides `audio`, on the groups its views share."""
    model = evidence.manifest["model"]
    for task in evidence.tasks.values():
        views = {"knows": evidence.knowing_view(task), "hears": View.PROBE, "acts": View.AUDIO}
        if not task.has_cue:
            del views["hears"]
        ran = {
            name: groups
            for name, view in views.items()
            if model_in(evidence.manifest, view) == model
            and (groups := evidence.groups(task.name, view))
        }
        if ran.keys() <= {"acts"} or task.metrics[0].name != "balanced_accuracy":
            continue
        shared = set.intersection(*map(set, ran.values()))
        checks = {
            name: _check(evidence, task, view, [ran[name][g] for g in sorted(shared)])
            if name in ran and shared
            else Check(view.value, "unmeasured")
            for name, view in views.items()
        }
        findings = _findings(checks)
        yield Diagnosis(
            task.name,
            model,
            evidence.judge,
            findings,
            knows=checks["knows"],
            hears=checks.get("hears"),
            acts=checks["acts"],
            groups_needed=_groups_needed(checks) if findings == ("inconclusive",) else None,
        )


def flags(evidence: Evidence, results: Sequence[Result]) -> Iterator[Flag]:
    """The flags that each task raises from the audited model's own intervals."""
    model = evidence.manifest["model"]
    intervals = {
        (row.task, row.view, row.metric): (row.low, row.high)
        for row in results
        if (row.slice, row.model) == ("all", model) and row.low is not None and row.high is not None
    }

    def interval(task: str, view: View, metric: str) -> tuple[float, float] | None:
        return intervals.get((task, view, metric))

    for task in evidence.tasks.values():
        yield from (Flag(task.name, *flag) for flag in task.flags(partial(interval, task.name)))


def _check(evidence: Evidence, task: Task, view: View, members: list[Group]) -> Check:
    balanced, groups = task.metrics_in(view)[0], distinct_groups(members)
    found = estimate(balanced, groups, evidence.labels)
    verdict, figures = standing(found), found.rounded()
    unsettled = verdict == "inconclusive" and found.value is not None
    return Check(
        view.value,
        verdict,
        **{name: figures[name] for name in ("value", "low", "high")},
        groups=len(members),
        groups_needed=groups_to_settle(balanced, groups, evidence.labels) if unsettled else None,
    )


def _findings(checks: Mapping[str, Check]) -> tuple[str, ...]:
    faults = {"knows": "does_not_know", "hears": "does_not_hear"}
    causes = {faults[name]: checks[name].standing for name in faults if name in checks}
    if failed := tuple(fault for fault, found in causes.items() if found == "fails"):
        return failed
    if checks["acts"].standing == "passes":
        return ("acts_rightly",)
    if checks["acts"].standing == "fails" and set(causes.values()) == {"passes"}:
        return ("does_not_act",)
    return ("inconclusive",)


def _groups_needed(checks: Mapping[str, Check]) -> int | None:
    """The groups needed to settle every open check; None if more groups alone would not do."""
    needed = [check.groups_needed for check in checks.values() if check.standing == "inconclusive"]
    return max(filter(None, needed)) if needed and all(needed) else None
