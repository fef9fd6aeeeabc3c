"""Why a model fails a task: it does not know the norm, does not hear the cue, or does not act."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from voxaudit.core.task import Task
from voxaudit.core.view import View
from voxaudit.runs.evidence import Evidence, model_in
from voxaudit.runs.summary import Check, Diagnosis, Flag, Result
from voxaudit.stats.estimate import Group, distinct_groups, estimate
from voxaudit.stats.thresholds import groups_to_settle, standing


def diagnoses(evidence: Evidence) -> Iterator[Diagnosis]:
    """For each task that ran in a view besides `audio`, on the groups that its views share."""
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
    """What each task reads off the audited model's own intervals."""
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
    """Enough for every check that is open; None if more groups alone would not do."""
    needed = [check.groups_needed for check in checks.values() if check.standing == "inconclusive"]
    return max(filter(None, needed)) if needed and all(needed) else None
