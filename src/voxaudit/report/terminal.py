"""Print a run's summary, or a dry run's workload, in the terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voxaudit.core.task import Task
from voxaudit.judges.panel import STORED
from voxaudit.report.wording import (
    Section,
    across_tasks,
    checks_in_words,
    contrast_name,
    data_note,
    decimals_of,
    diagnosis_in_words,
    headline_contrasts,
    metric_name,
    sections,
    too_few,
)
from voxaudit.runs.diagnosis import GROUNDING_GAP
from voxaudit.runs.finished import WHY
from voxaudit.runs.slices import LANGUAGE
from voxaudit.runs.summary import Result, Summary
from voxaudit.runs.workload import Prices, Workload
from voxaudit.text.figures import figure, p_in_words, span

# A longer run shows a line for each view; its tables are in the report.
MOST_TABLES_IN_FULL = 5
MOST_TASKS_WITH_EVERY_CONTRAST = 2
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, style: str = "") -> Text:
    """Text that is safe to print, even from a model or a dataset: no markup or control codes."""
    return Text(_CONTROL_CHARACTERS.sub(" ", text), style)


def print_summary(summary: Summary, tasks: Mapping[str, Task], console: Console) -> None:
    every = list(sections(summary, tasks))
    in_full = len(every) <= MOST_TABLES_IN_FULL
    for task, of_task in groupby(every, key=lambda section: section.coverage.task):
        (_print_in_full if in_full else _print_headlines)(list(of_task), console)
        _print_findings(summary, tasks[task], console)
    if cross_task := across_tasks(summary):
        console.print(plain("Across tasks", "bold"))
        several = len({row.judge for row in cross_task}) > 1
        for row in (row for row in cross_task if row.value is not None):
            line = f"  {row.view:9}  {row.metric} {_with_interval(row)}" + (
                f" by {row.judge}" if several else ""
            )
            console.print(plain(line), soft_wrap=True)
    models = summary.manifest["model"]
    if text_model := summary.manifest.get("text_model"):
        models += f", and {text_model} in the text views"
    lines = [f"Model: {models}. Judge: {_judges(summary)}.", data_note(summary)]
    if bare := summary.manifest.get("text_is_baseline"):
        lines.append(f"The view text is a baseline in {', '.join(bare)}. {WHY}")
    lines += [f"Left out of {note}" for note in summary.manifest["left_out"]]
    _print_lines(lines, summary, console)


def _judges(summary: Summary) -> str:
    """The run's judges in words, numbered as the columns of a panel are."""
    voters = [name for name in summary.manifest["judges"] if name != STORED]
    if not voters or len(summary.manifest["judges"]) == 1:
        return next(iter(summary.manifest["judges"]), "none")
    numbered = ", ".join(f"({number}) {name}" for number, name in enumerate(voters, 1))
    lead = f"the majority of {numbered}" if voters[1:] else voters[0]
    return lead + (f", beside the {STORED} labels" if STORED in summary.manifest["judges"] else "")


def _print_in_full(of_task: Sequence[Section], console: Console) -> None:
    for section in of_task:
        title = plain(f"{section.coverage.task}, {section.coverage.view}", "bold")
        console.print(title + plain(f"  ({section.scored})", "not bold"), soft_wrap=True)
        if any(row.n for row in section.overall) or section.panel:
            console.print(_table(section))
            console.print(plain(section.about_the_panel), soft_wrap=True)
        if section.gaps:
            console.print(_by_group(section), "")


def _by_group(section: Section) -> Table:
    cells = (
        [r.slice, r.metric, _with_interval(r), str(r.groups), too_few(r)] for r in section.by_group
    )
    return table_of(["slice", "metric", "% (95% interval)", "groups", ""], cells)


def _print_headlines(of_task: Sequence[Section], console: Console) -> None:
    console.print(plain(of_task[0].coverage.task, "bold"))
    for section in of_task:
        figures = [f"{row.metric} {_with_interval(row)}" for row in section.headlines]
        line = f"  {section.coverage.view:9}  {'; '.join([*figures, section.scored])}"
        console.print(plain(line), soft_wrap=True)
        for judge, rows in section.panel.items():
            same = [r for r in rows if r.metric in {row.metric for row in section.headlines}]
            listed = "; ".join(f"{row.metric} {_with_interval(row)}" for row in same)
            console.print(plain(f"  {'':9}  by {judge}: {listed}"), soft_wrap=True)


def _with_interval(row: Result) -> str:
    decimals = decimals_of(row)
    interval = "" if row.low is None else f" ({span(row.low, row.high, decimals)})"
    return figure(row.value, decimals) + interval


def _print_findings(summary: Summary, task: Task, console: Console) -> None:
    in_full = len(summary.manifest["tasks"]) <= MOST_TASKS_WITH_EVERY_CONTRAST
    lines = [
        f"{contrast_name(row)}, {row.metric}: {_with_interval(row)}, p {p_in_words(row.p)}"
        for row in headline_contrasts(summary, task)
        if in_full or row.name == GROUNDING_GAP
    ]
    for found in (found for found in summary.diagnoses if found.task == task.name):
        lines += [f"diagnosis: {diagnosis_in_words(found)}", "; ".join(checks_in_words(found))]
    lines += [f"{flag.name}: {flag.meaning}" for flag in summary.flags if flag.task == task.name]
    for line in lines:
        console.print(plain(f"  {line}"), soft_wrap=True)
    if lines:
        console.print()


def print_workload(summary: Summary, prices: Prices, console: Console) -> None:
    load = Workload(**summary.manifest["workload"])
    cost = f"about {load.cost(prices):,.2f}" if prices != Prices() else "unknown without --price"
    estimated = " (estimated: nothing was spoken)" if "scripts_sha256" in summary.manifest else ""
    lines = [
        *(f"{row.task}, {row.view}: {row.planned:,} cases" for row in summary.coverage),
        f"To ask: {load.cases:,} cases in {load.calls:,} calls to {summary.manifest['model']}",
        f"Audio: {load.audio_s:,.1f} seconds, counting each call's history{estimated}",
        f"Text: about {load.input_tokens:,} tokens in and {load.output_tokens:,} out",
        f"Cost: {cost}",
        "This was a dry run: no model was called.",
    ]
    _print_lines(lines, summary, console)


def _print_lines(lines: list[str], summary: Summary, console: Console) -> None:
    for line in lines:
        console.print(plain(line), soft_wrap=True)
    for warning in summary.warnings:
        console.print(plain(f"Warning: {warning}", "yellow"), soft_wrap=True)


def table_of(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A table with names aligned left in the first column, and figures right in the others."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, header_style="dim")
    for at, heading in enumerate(headings):
        table.add_column(plain(heading), justify="right" if at else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    return table


def _table(section: Section) -> Table:
    languages = section.slices(LANGUAGE)
    columns = {rows[0].of_cases.values[0]: rows for rows in languages.values()}
    for number, (judge, rows) in enumerate(section.panel.items(), 1):
        columns[judge if judge == STORED else f"judge {number}"] = rows
    has_gaps = bool(section.coverage.gaps)

    def cells(row: Result) -> list[str]:
        decimals = decimals_of(row)
        same = (
            next((r.value for r in rows if r.metric == row.metric), None)
            for rows in columns.values()
        )
        return [
            metric_name(row),
            figure(row.value, decimals),
            span(row.low, row.high, decimals),
            str(row.n),
            *(figure(value, decimals) for value in same),
            *([span(row.worst, row.best, decimals)] if has_gaps else []),
        ]

    headings = [
        "metric",
        "%",
        "95% interval",
        "n",
        *columns,
        *(["with the unscored"] if has_gaps else []),
    ]
    return table_of(headings, map(cells, section.overall))
