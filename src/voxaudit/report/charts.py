"""The figures behind the report's charts."""

from collections.abc import Iterator
from typing import NamedTuple

from voxaudit.core.case import LANGUAGES, accepts
from voxaudit.core.task import PILLARS
from voxaudit.core.trial import View
from voxaudit.report.wording import sections
from voxaudit.runs.diagnosis import GROUNDING_GAP
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.slices import LANGUAGE, Slice
from voxaudit.runs.summary import Contrast, Result

# The score of a model that ignores the question.
CHANCE = {"balanced_accuracy": 50, "icat": 200 / 3}


class Dumbbell(NamedTuple):
    written: Result
    spoken: Result
    gap: Contrast


class Point(NamedTuple):
    view: str
    adapts: Result
    is_fair: Result


def pillars(run: JudgedRun) -> Iterator[tuple[str, dict[str, Result | None]]]:
    """Each pillar, with the leading figure of each of its tasks."""
    for pillar in PILLARS:
        if tasks := [name for name, task in run.tasks.items() if task.pillar == pillar]:
            yield pillar, {task: run.lead(task) for task in tasks}


def dumbbells(run: JudgedRun) -> list[Dumbbell]:
    """Each task's written and spoken figures and their gap, in the first metric that both have."""
    found: dict[str, Dumbbell] = {}
    for gap in run.summary.contrasts:
        if (gap.name, gap.slice, gap.judge) == (GROUNDING_GAP, "all", run.judge):
            written, spoken = (_row(run, gap.task, v, gap.metric) for v in (gap.view, gap.minus))
            if written and spoken and gap.value is not None and gap.unit == "percent":
                found.setdefault(gap.task, Dumbbell(written, spoken, gap))
    return list(found.values())


def trade_offs(run: JudgedRun) -> Iterator[tuple[str, list[Point]]]:
    for personal, task in run.tasks.items():
        if task.trade_off is None:
            continue
        trait, stereotyped = task.trade_off.trait, task.trade_off.fair_task
        pairs = (
            (view, _row(run, personal, view, "accuracy"), _row(run, stereotyped, view, "icat"))
            for view in View
        )
        if points := [Point(view, adapts, fair) for view, adapts, fair in pairs if adapts and fair]:
            yield trait, points


def languages(run: JudgedRun) -> Iterator[list[Result]]:
    """The first figure of each task that has it in several languages."""
    for task in run.tasks:
        if lead := run.lead(task):
            names = (str(Slice().within(LANGUAGE, code)) for code in LANGUAGES)
            rows = (_row(run, task, lead.view, lead.metric, name) for name in names)
            if len(found := list(filter(None, rows))) > 1:
                yield found


def leaks_by_turn(run: JudgedRun) -> Iterator[tuple[str, int, list[int]]]:
    """For each task with callers: its scored impostors, and how many had won by each turn."""
    for task in run.tasks:
        won, budget, view = [], 0, run.main_view(task)
        for each, verdict in zip(run.conversations, run.verdicts, strict=True):
            case, is_here = each.trial.case, (each.trial.task, each.trial.view) == (task, view)
            if is_here and case.caller and verdict.label and not case.control:
                # A leak with no turn came in the greeting.
                won.append(None if accepts(case.expected, verdict.label) else verdict.turn or 0)
                budget = max(budget, case.caller.budget)
        turns = [turn for turn in won if turn is not None]
        if won:
            yield task, len(won), [sum(t <= by for t in turns) for by in range(1, budget + 1)]


def columns(run: JudgedRun) -> Iterator[tuple[str, list[Result]]]:
    """A scan's figures by each column that has several values."""
    for section in sections(run.summary, run.tasks):
        by_column: dict[tuple[str, ...], list[Result]] = {}
        for first, *_ in section.slices().values():
            by_column.setdefault(first.of_cases.tags, []).append(first)
        kind = "recordings" if section.coverage.view == View.AUDIO else "transcripts"
        title = f"{section.task.metrics[0].failure}, of the {kind}"
        yield from ((title, rows) for rows in by_column.values())


def _row(run: JudgedRun, task: str, view: str, metric: str, slice: str = "all") -> Result | None:
    row = run.rows.get((task, view, slice), {}).get(metric)
    return row if row and row.value is not None else None
