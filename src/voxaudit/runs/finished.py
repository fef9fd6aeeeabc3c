"""A finished run in memory, and which of its figures are only a baseline."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any

import numpy as np

from voxaudit.core.case import Case, accepts, by_group
from voxaudit.core.metric import Metric, Observation
from voxaudit.core.task import Task
from voxaudit.core.trial import Conversation, Trial, View
from voxaudit.core.verdict import Rubric, Verdict, unjudged
from voxaudit.judges.panel import Rulings
from voxaudit.runs.evidence import CheckedRates, Evidence, Tables, model_in, observe, tabulate
from voxaudit.runs.summary import Result, Summary
from voxaudit.stats.estimate import entering
from voxaudit.stats.interval import evaluate

WHY = "Bare text leaves out the cue that decides what is right, so no model can pass there."

_CUE_FIRST = [View.AUDIO, View.AUDIO_CUE, View.TEXT_CUE, View.TEXT, View.PROBE]


def tasks_with_a_baseline(tasks: Iterable[Task], trials: Sequence[Trial]) -> list[str]:
    """The tasks whose `text` view ran and shows the same words to twins with opposite answers."""
    written: dict[str, list[Case]] = {}
    for trial in trials:
        if trial.view is View.TEXT and not trial.repeat:
            written.setdefault(trial.task, []).append(trial.case)
    return [t.name for t in tasks if t.name in written and _hides_the_cue(t, written[t.name])]


def _hides_the_cue(task: Task, cases: Sequence[Case]) -> bool:
    if not task.has_cue:
        return False
    # Official data often has no twins. The starter pack then shows what the task turns on.
    twins = _opposite_twins(cases) or _opposite_twins(task.starter().cases)
    return any(_as_written(one) == _as_written(other) for one, other in twins)


def _opposite_twins(cases: Iterable[Case]) -> list[tuple[Case, Case]]:
    pairs = (pair for group in by_group(cases).values() for pair in combinations(group, 2))
    return [
        (one, other)
        for one, other in pairs
        if one.rubric == other.rubric and _right_in(one) != _right_in(other)
    ]


def _right_in(case: Case) -> object:
    return case.expected, [(turn.must_call, turn.must_not_call) for turn in case.turns]


def _as_written(case: Case) -> object:
    turns = [(View.TEXT.text_of(turn), turn.given, turn.opens_session) for turn in case.turns]
    # What a caller says after the opening depends on the model.
    return turns[: 1 if case.caller else None], case.system, case.given, case.toolbox


@dataclass(frozen=True, repr=False)
class JudgedRun:
    """A run with its verdicts. Its cases are known by their position in `conversations`."""

    summary: Summary
    tasks: Mapping[str, Task]
    rubrics: Mapping[str, Rubric]
    conversations: Sequence[Conversation]
    rulings: Rulings
    # The verdicts on the reasoning, where the model showed any.
    thoughts: Rulings = field(default_factory=dict)
    # The error rates of the judge that leads, where people have labelled a sample.
    checked: CheckedRates = field(default_factory=dict)
    # If the run stopped once it was decided: the trials that it never asked, and the positions
    # of those that were asked only because they must pass, which would bias its figures.
    skipped: Sequence[Trial] = ()
    uncounted: Collection[int] = ()

    @property
    def manifest(self) -> Mapping[str, Any]:
        return self.summary.manifest

    @property
    def name(self) -> str:
        return str(self.manifest["label"] or self.manifest["model"])

    @property
    def is_scan(self) -> bool:
        return "scan" in self.manifest

    @property
    def judge(self) -> str:
        """The name of the leading judge."""
        return next(iter(self.rulings), "none")

    @cached_property
    def verdicts(self) -> Sequence[Verdict]:
        return self.rulings.get(self.judge) or [unjudged("")] * len(self.conversations)

    @cached_property
    def rows(self) -> dict[tuple[str, str, str], dict[str, Result]]:
        """The leading judge's results, by task, view and slice, and then by metric."""
        found: dict[tuple[str, str, str], dict[str, Result]] = {}
        for row in self.summary.results:
            found.setdefault((row.task, row.view, row.slice), {}).setdefault(row.metric, row)
        return found

    @cached_property
    def baselines(self) -> list[str]:
        """The tasks whose `text` view is only a baseline."""
        trials = [conversation.trial for conversation in self.conversations]
        return tasks_with_a_baseline(self.tasks.values(), trials)

    def is_baseline(self, task: str, view: str) -> bool:
        return view == View.TEXT and task in self.baselines

    def views(self, task: str) -> list[str]:
        return [row.view for row in self.summary.coverage if row.task == task]

    def deciding_views(self, task: str) -> list[str]:
        """The views in which the audited model acts. A baseline counts only if no other does."""
        own = [
            view
            for view in self.views(task)
            if view != View.PROBE and model_in(self.manifest, view) == self.manifest["model"]
        ]
        return [view for view in own if not self.is_baseline(task, view)] or own

    def main_view(self, task: str) -> str:
        """The view that a task's headline comes from: the first in order of those that ran.

        Bare text hides the cue of a spoken task, so there it comes after the views with the cue.
        """
        order = list(View) if self.tasks[task].views[0] is View.TEXT else _CUE_FIRST
        return min(self.views(task), key=lambda view: order.index(View(view)))

    def headlines(self, task: str, view: str | None = None) -> Iterator[tuple[Metric, Result]]:
        view = view or self.main_view(task)
        rows = self.rows.get((task, view, "all"), {})
        defined = {name for name, row in rows.items() if row.value is not None}
        return ((m, rows[m.name]) for m in self.tasks[task].headlines(view, defined))

    def lead(self, task: str) -> Result | None:
        return next((row for _, row in self.headlines(task)), None)

    def is_higher_better(self, row: Result) -> bool:
        metrics = self.tasks[row.task].metrics_in(row.view)
        return next(metric.higher_is_better for metric in metrics if metric.name == row.metric)

    def observation(self, position: int) -> Observation:
        return observe(self.conversations[position].trial, self.verdicts[position], self.checked)

    def positions(self, task: str, view: str) -> list[int]:
        """The positions of the cases behind a task's figures."""
        return [at for group in self._tables.get((task, view, "all"), {}).values() for at in group]

    def is_wrong(self, position: int) -> bool:
        label = self.verdicts[position].label
        return bool(label) and not accepts(self.conversations[position].trial.case.expected, label)

    def failing(self, task: str, view: str, metric: Metric) -> list[int]:
        """The positions of the cases that a share counts against the model, one for each count."""

        @cache
        def fails(*seen: Observation) -> bool:
            value = evaluate(metric.formula, np.array(metric.tally(entering(metric, seen)), float))
            return bool(value == (0 if metric.higher_is_better else 100))

        units: dict[object, list[int]] = {}
        for at in self.positions(task, view):
            trial = self.conversations[at].trial
            units.setdefault((trial.case.group, trial.repeat) if metric.joint else at, []).append(
                at
            )
        failed = (unit for unit in units.values() if fails(*(self._seen[at] for at in unit)))
        return [next(filter(self.is_wrong, unit), unit[0]) for unit in failed]

    @cached_property
    def _seen(self) -> list[Observation]:
        return [self.observation(at) for at in range(len(self.conversations))]

    def evidence(self, judge: str | None = None) -> Evidence:
        """One judge's verdicts, ready for computing figures; by default the leading judge's."""
        trials, judge = [each.trial for each in self.conversations], judge or self.judge
        verdicts = self.rulings.get(judge, self.verdicts)
        checked = self.checked if judge == self.judge else None
        seen = [observe(*pair, checked) for pair in zip(trials, verdicts, strict=True)]
        unmeasured = {
            trial.task
            for trial, verdict, each in zip(trials, verdicts, seen, strict=True)
            if verdict.label and not (verdict.measured_as or each.judge_errors)
        }
        return Evidence(
            self.manifest, self.tasks, self.rubrics, trials, self._tables, judge, seen, unmeasured
        )

    @cached_property
    def _tables(self) -> Tables:
        return tabulate([each.trial for each in self.conversations], self.uncounted)
