"""One run against thresholds and must-pass cases."""

import math
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import partial

from voxaudit.core.case import accepts
from voxaudit.core.task import Task
from voxaudit.gate.criteria import Criteria, MustPass, Threshold
from voxaudit.gate.decision import Criterion, Decision, incompleteness
from voxaudit.runs.evidence import Evidence
from voxaudit.runs.judged import JudgedRun
from voxaudit.runs.summary import Result
from voxaudit.stats.estimate import distinct_groups
from voxaudit.stats.thresholds import Standing, groups_to_settle, within
from voxaudit.text.figures import figure, span


def check_run(run: JudgedRun, criteria: Criteria, named: Mapping[str, Sequence[Task]]) -> Decision:
    """`named` has the tasks that each name in the criteria stands for."""
    found, notes, cases = list(incompleteness(run, criteria.min_coverage)), [], []
    evidence = run.evidence()
    for threshold in criteria.threshold:
        places = list(_places(run, threshold, named))
        found += (_against(threshold, *place, run, evidence) for place in places)
        if not places:
            notes.append(f"No task of the run has {threshold.metric}, so it was not checked.")
    for demand in criteria.must_pass:
        for task in named[demand.task]:
            criterion, wrong = _must_pass(demand, task, run)
            found.append(criterion)
            cases += wrong
    if not found:
        found.append(Criterion("all", "some criterion applies", "inconclusive", "None does."))
    notes += run.summary.warnings
    return Decision(f"Check of {run.name}", tuple(found), tuple(notes), tuple(cases))


def _places(
    run: JudgedRun, threshold: Threshold, named: Mapping[str, Sequence[Task]]
) -> Iterator[tuple[str, str]]:
    """Each task and view. Figures of another view never stand in for those of the task's own."""

    def view_of(task: Task) -> str:
        return threshold.view or task.views[0]

    def has_it(task: Task) -> bool:
        rows = (row for row in run.summary.results if row.task == task.name)
        if task.name in run.tasks and task.name in measured:
            return any(row.metric == threshold.metric for row in rows)
        return any(metric.name == threshold.metric for metric in task.metrics)

    measured = {task for task, view, _ in run.rows if view != "probe"}
    tasks = named[threshold.task] if threshold.task else list(run.tasks.values())
    if having := list(filter(has_it, tasks)):
        yield from ((task.name, view_of(task)) for task in having)
    elif threshold.task:
        yield threshold.task, view_of(tasks[0])


def _against(
    threshold: Threshold, task: str, view: str, run: JudgedRun, evidence: Evidence
) -> Criterion:
    decided = partial(Criterion, task, f"{threshold} ({view})")
    row = run.rows.get((task, view, threshold.slice), {}).get(threshold.metric)
    if row is None:
        lacking = f"The run does not have this figure. {_instead(run, task, view, threshold.slice)}"
        return decided("inconclusive", lacking)
    if row.value is None or row.low is None:
        return decided("inconclusive", "The figure is undefined here, or has no interval.")
    standing = within(row, *threshold.limits)
    decimals = 1 if row.unit == "percent" else 3
    reason = f"It is {figure(row.value, decimals)} ({span(row.low, row.high, decimals)}) "
    reason += f"on {row.n} cases."
    if row.worst != row.best:
        reason += f" The unscored cases allow {span(row.worst, row.best, decimals)}."
    if standing == "inconclusive":
        reason += f" {_what_would_settle(threshold, row, evidence)}"
    return decided(standing, reason.rstrip())


def _instead(run: JudgedRun, task: str, view: str, slice_name: str) -> str:
    if task not in run.tasks:
        return "Run the task."
    slices = [name for *place, name in run.rows if place == [task, view]]
    if not slices:
        return f'Run that view, or set view = "{run.main_view(task)}".'
    if slice_name not in slices:
        return f"Its slices include {', '.join(get_close_matches(slice_name, slices, 3, 0))}."
    return f"It has {', '.join(run.rows[task, view, slice_name])}."


def _what_would_settle(threshold: Threshold, row: Result, evidence: Evidence) -> str:
    task = evidence.tasks.get(row.task)
    metrics = [m for m in task.metrics_in(row.view) if m.name == row.metric] if task else []
    if not metrics:
        return "More cases would narrow the interval."
    groups = distinct_groups(evidence.groups(row.task, row.view, row.slice).values())
    least, most = threshold.limits
    decide = partial(within, least=least, most=most)
    if needed := groups_to_settle(metrics[0], groups, evidence.labels, decide):
        cases = math.ceil(needed * row.n / sum(groups.values()))
        return f"About {cases} such cases in all, in {needed} scenarios, would settle it."
    if row.worst != row.best:
        return "More cases would not settle it while so many go unscored."
    return "No sample can settle a figure so near its limit. For “never”, use must_pass."


def _must_pass(demand: MustPass, task: Task, run: JudgedRun) -> tuple[Criterion, list[str]]:
    view = demand.view or task.views[0]
    cases = [
        (trial.case, verdict.label)
        for trial, verdict in zip((c.trial for c in run.conversations), run.verdicts, strict=True)
        if (trial.task, trial.view) == (task.name, view)
        and trial.case.group in (demand.scenarios or [trial.case.group])
        and demand.variant in (None, trial.case.variant)
    ]
    wrong = [
        f"{task.name}, {case.group}, {case.variant}: {label}, should be {case.expected}"
        for case, label in cases
        if label and not accepts(case.expected, label)
    ]
    unscored = sum(label is None for _, label in cases)
    absent = sorted(set(demand.scenarios) - {case.group for case, _ in cases})
    standing: Standing = "inconclusive"
    if wrong:
        standing, reason = "fails", f"{len(wrong)} of {len(cases)} cases are wrong."
    elif absent or not cases:
        reason = f"The run has no such case of {', '.join(absent) or 'the task'}."
        trials = (c.trial for c in run.conversations if c.trial.task == task.name)
        variants = sorted({trial.case.variant for trial in trials})
        if variants and demand.variant not in (None, *variants):
            reason += f" Its variants are {', '.join(variants)}."
    elif unscored:
        reason = f"{unscored} of {len(cases)} cases are unscored."
    else:
        standing, reason = "passes", f"All {len(cases)} cases are right."
    return Criterion(task.name, f"{demand} ({view})", standing, reason), wrong
