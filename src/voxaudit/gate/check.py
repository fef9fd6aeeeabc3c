"""Check one run against the thresholds and must-pass cases of `voxaudit.toml`."""

import math
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from voxaudit.core.case import accepts
from voxaudit.core.errors import InputError
from voxaudit.core.task import Task
from voxaudit.core.trial import View
from voxaudit.core.verdict import unjudged
from voxaudit.files.structured import Form, Names
from voxaudit.gate.decision import Criterion, Decision, incompleteness
from voxaudit.runs.evidence import Evidence
from voxaudit.runs.finished import WHY, JudgedRun
from voxaudit.runs.summary import Result
from voxaudit.stats.estimate import Standing, distinct_groups, groups_to_settle, within
from voxaudit.text.figures import figure, span

STARTER = Path(__file__).with_name("starter.toml")

_Limit = Annotated[float | None, Field(allow_inf_nan=False)]


class Threshold(Form):
    """Limits on one metric.

    `task` may name a suite. With none, it holds for each task of the run that has the metric.
    """

    task: str | None = None
    metric: str
    at_least: _Limit = None
    at_most: _Limit = None
    view: View | None = None
    slice: str = "all"

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give at_least, at_most or both")
        if self.limits[0] > self.limits[1]:
            raise ValueError("at_least is above at_most. Swap them")
        return self

    @property
    def limits(self) -> tuple[float, float]:
        least, most = self.at_least, self.at_most
        return -math.inf if least is None else least, math.inf if most is None else most

    def __str__(self) -> str:
        named = {"at least": self.at_least, "at most": self.at_most}
        limits = " and ".join(f"{name} {x:g}" for name, x in named.items() if x is not None)
        return f"{self.metric} is {limits}" + (f" for {self.slice}" if self.slice != "all" else "")


class MustPass(Form):
    """A demand that every case of some `scenarios` is right; with none, of the whole task."""

    task: str
    scenarios: Names = ()
    variant: str | None = None
    view: View | None = None

    def __str__(self) -> str:
        kind = f"{self.variant} case" if self.variant else "case"
        return f"every {kind} of {', '.join(self.scenarios) or 'the task'} is right"


class Criteria(Form):
    threshold: tuple[Threshold, ...] = ()
    must_pass: tuple[MustPass, ...] = ()
    min_coverage: float = Field(default=95, ge=0, le=100)

    def __bool__(self) -> bool:
        return bool(self.threshold or self.must_pass)


def check_run(run: JudgedRun, criteria: Criteria, named: Mapping[str, Sequence[Task]]) -> Decision:
    """Check a run against the criteria. `named` maps each name in them to its tasks."""
    found, notes, cases = list(incompleteness(run, criteria.min_coverage)), [], []
    evidence = run.evidence()
    for threshold in criteria.threshold:
        places = list(_places(run, threshold, named))
        found += (_against(threshold, *place, run, evidence) for place in places)
        if not places:
            notes.append(f"No task of the run has {threshold.metric}, so it was not checked.")
    for demand in criteria.must_pass:
        for task in named[demand.task]:
            for view in _views(run, task, demand.view):
                criterion, wrong = _must_pass(demand, task, view, run)
                found.append(criterion)
                cases += wrong
    if not found:
        found.append(Criterion("all", "some criterion applies", "inconclusive", "None does."))
    if written := [
        task for task in run.tasks if not any(View(v).has_audio for v in run.views(task))
    ]:
        notes.append(f"Speech is untested in {', '.join(written)}: the run has only text views.")
    if bare := [task for task in run.baselines if run.deciding_views(task) == [View.TEXT]]:
        notes.append(f"{', '.join(bare)}: {WHY} Run text+cue or audio.")
    if stopped := run.manifest.get("stopped_early"):
        notes.append(f"{', '.join(stopped)} stopped early. Without --until-decided, it goes on.")
    notes += run.summary.warnings
    return Decision(f"Check of {run.name}", tuple(found), tuple(notes), tuple(cases))


def check_scale(threshold: Threshold, run: JudgedRun) -> None:
    """Refuse a limit that seems to be on another scale, and so would pass nearly anything."""
    name, least, most = threshold.metric, threshold.at_least, threshold.at_most
    units = {row.unit for row in run.summary.results if row.metric == name}
    metrics = [m for task in run.tasks.values() for m in task.metrics if m.name == name]
    # Around 0, and between two limits on a rate of faults, less than a point is a real demand.
    is_near_zero = any(m.best_at == 0 or not (m.higher_is_better or most is None) for m in metrics)
    if "percent" in units and least is not None and 0 < least <= 1 and not is_near_zero:
        raise InputError(
            f"{name} is a percentage, so at_least = {least:g} means {least:g}% and passes nearly "
            f"anything. For {100 * least:g}%, write at_least = {100 * least:g}."
        )
    if units & {"score", "p-value"} and most is not None and most > 1:
        raise InputError(
            f"{name} runs from 0 to 1, so at_most = {most:g} passes anything. "
            f"For {most:g}%, write at_most = {most / 100:g}."
        )


def _views(run: JudgedRun, task: Task, named: View | None) -> Sequence[str]:
    """The views to check: the one named, else the run's deciding ones, else the task's first."""
    return [named] if named else run.deciding_views(task.name) or task.views[:1]


def _places(
    run: JudgedRun, threshold: Threshold, named: Mapping[str, Sequence[Task]]
) -> Iterator[tuple[str, str]]:
    """Each task and view that the threshold holds for."""

    def views_with_it(task: Task) -> list[str]:
        return [
            v for t, v, s in run.rows if t == task.name and threshold.metric in run.rows[t, v, s]
        ]

    def has_it(task: Task) -> bool:
        if set(run.views(task.name)) - {View.PROBE} and run.rows:
            return bool(views_with_it(task))
        return any(metric.name == threshold.metric for metric in task.metrics)

    tasks = named[threshold.task] if threshold.task else list(run.tasks.values())
    for task in list(filter(has_it, tasks)) or (tasks[:1] if threshold.task else ()):
        views, having = _views(run, task, threshold.view), views_with_it(task)
        yield from ((task.name, view) for view in [v for v in views if v in having] or views)


def _against(
    threshold: Threshold, task: str, view: str, run: JudgedRun, evidence: Evidence
) -> Criterion:
    decided = partial(Criterion, task, f"{threshold} ({view})")
    row = run.rows.get((task, view, threshold.slice), {}).get(threshold.metric)
    if row is None:
        lacking = f"The run does not have this figure. {_instead(run, task, view, threshold.slice)}"
        return decided("inconclusive", lacking, is_beyond_the_run=view not in run.views(task))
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
    verdicts = [seen for group in groups for seen in group]
    if any(s.judge_errors and not (s.sure and s.judge_errors.exact_when_sure) for s in verdicts):
        return (
            "More cases would not settle it, with the judge's errors allowed for. Use a better "
            "judge, or label a sample for `calibrate --run`. For “never”, use must_pass."
        )
    return "No sample can settle a figure so near its limit. For “never”, use must_pass."


def _must_pass(
    demand: MustPass, task: Task, view: str, run: JudgedRun
) -> tuple[Criterion, list[str]]:
    asked = zip((each.trial for each in run.conversations), run.verdicts, strict=True)
    cases = [
        (trial.case, verdict.label)
        for trial, verdict in [*asked, *((trial, unjudged("")) for trial in run.skipped)]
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
    about = run.manifest["tasks"].get(task.name, {})
    is_all = not demand.scenarios and about.get("data") != "starter"
    standing: Standing = "inconclusive"
    if wrong:
        standing, reason = "fails", f"{len(wrong)} of {len(cases) - unscored} cases are wrong."
        reason += f" {unscored} more are unscored or were not asked." if unscored else ""
    elif absent or not cases:
        reason = f"The run has no such case of {', '.join(absent) or 'the task'}."
        trials = (c.trial for c in run.conversations if c.trial.task == task.name)
        variants = sorted({trial.case.variant for trial in trials})
        if variants and demand.variant not in (None, *variants):
            reason += f" Its variants are {', '.join(variants)}."
    elif unscored:
        reason = f"{unscored} of {len(cases)} cases are unscored."
    elif is_all and (lost := about.get("groups_lost", {}).get(view)):
        reason = f"{lost} scenario(s) were left out of this view. The run's notes say why."
    else:
        standing, reason = "passes", f"All {len(cases)} cases are right."
    scope = bool(demand.scenarios), view not in run.views(task.name)
    return Criterion(task.name, f"{demand} ({view})", standing, reason, *scope), wrong
