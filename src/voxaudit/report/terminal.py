"""Print a run's summary, or a dry run's workload, in the terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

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
    diagnosis_in_plain_words,
    diagnosis_in_words,
    headline_contrasts,
    metric_name,
    sections,
    too_few,
)
from voxaudit.runs.finished import WHY
from voxaudit.runs.slices import LANGUAGE
from voxaudit.runs.summary import Result, Summary
from voxaudit.runs.workload import Workload
from voxaudit.text.figures import figure, p_in_words, span

# A longer run shows a line for each view; its tables are in the report.
MOST_TASKS_IN_TABLES = 6
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, style: str = "") -> Text:
    """Text that is safe to print, even from a model or a dataset: no markup or control codes."""
    return Text(_CONTROL_CHARACTERS.sub(" ", text), style)


def print_summary(
    summary: Summary, tasks: Mapping[str, Task], console: Console, *, all_metrics: bool = False
) -> None:
    """Print the headline figures under plain names, or else all; then the closing sentences."""
    every = list(sections(summary, tasks))
    for task, own in groupby(every, key=lambda section: section.coverage.task):
        if all_metrics:
            _print_in_full(list(own), console)
        else:
            _print_headlines(list(own), console, is_brief=len(tasks) > MOST_TASKS_IN_TABLES)
        _print_findings(summary, tasks[task], console, all_metrics=all_metrics)
    if all_metrics and (cross_task := across_tasks(summary)):
        console.print(plain("Across tasks", "bold"))
        several = len({row.judge for row in cross_task}) > 1
        for row in (row for row in cross_task if row.value is not None):
            judge = f" by {row.judge}" if several else ""
            line = f"  {row.view:9}  {row.metric} {_with_interval(row)}{judge}"
            console.print(plain(line), soft_wrap=True)
    models = summary.manifest["model"]
    if text_model := summary.manifest.get("text_model"):
        models += f", and {text_model} in the text views"
    lines = [f"Model: {models}. Judge: {_judges(summary)}.", data_note(summary)]
    if bare := summary.manifest.get("text_is_baseline"):
        lines.append(f"The view text is a baseline in {', '.join(bare)}. {WHY}")
    lines += [f"Left out of {note}" for note in summary.manifest["left_out"]]
    lines += _costs("Used by", _worth_telling(summary))
    _print_lines(lines, summary, console)
    for at, line in enumerate(("", *summary.in_words)):
        console.print(plain(line, "bold" if at == 1 else ""), soft_wrap=True)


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


def _print_headlines(of_task: Sequence[Section], console: Console, *, is_brief: bool) -> None:
    task = of_task[0].task
    console.print(plain(task.name, "bold") + plain(f"  {task.summary}", "not bold"), soft_wrap=True)
    rows = []
    for section in of_task:
        view = (
            f"{section.coverage.view}: " if of_task[1:] or section.coverage.view != "audio" else ""
        )
        shown = section.headlines[: 1 if is_brief or of_task[2:] else None]
        for at, row in enumerate(shown):
            name, *figures = _in_plain_words(section, row)
            rows.append([("" if at else view) + name, *figures])
        if section.coverage.gaps:
            rows.append([f"{'' if shown else view}{section.scored}"])
    if is_brief:
        for name, *figures in rows:
            said = f": {figures[1]} ({figures[2]})" if figures else ""
            console.print(plain(f"  {name}{said}"), soft_wrap=True)
        return
    console.print(table_of(["", "cases", "%", "95% interval"], rows), "")
    for section in of_task:
        if section.gaps:
            console.print(_by_group(section), "")
        if section.agreement:
            console.print(plain(f"  {section.about_the_panel}\n"), soft_wrap=True)


def _in_plain_words(section: Section, row: Result) -> list[str]:
    """A row's name, count, value and interval. A kind of failure is given as how often it fails."""
    metric = next((m for m in section.task.metrics_in(row.view) if m.name == row.metric), None)
    value, low, high = row.value, row.low, row.high
    if not (metric and metric.failure) or value is None or low is None or high is None:
        name, decimals = metric.plain_name if metric else row.metric, decimals_of(row)
        return [name, str(row.n), figure(value, decimals), span(low, high, decimals)]
    if metric.higher_is_better:
        value, low, high = 100 - value, 100 - high, 100 - low
    return [
        metric.failure,
        f"{round(value * row.n / 100)} of {row.n}",
        figure(value),
        span(low, high),
    ]


def _with_interval(row: Result) -> str:
    decimals = decimals_of(row)
    interval = "" if row.low is None else f" ({span(row.low, row.high, decimals)})"
    return figure(row.value, decimals) + interval


def _print_findings(summary: Summary, task: Task, console: Console, *, all_metrics: bool) -> None:
    lines = [
        f"{contrast_name(row)}, {row.metric}: {_with_interval(row)}, p {p_in_words(row.p)}"
        for row in (headline_contrasts(summary, task) if all_metrics else ())
    ]
    for found in (found for found in summary.diagnoses if found.task == task.name):
        if all_metrics:
            lines += [f"diagnosis: {diagnosis_in_words(found)}", "; ".join(checks_in_words(found))]
        else:
            lines.append(f"Diagnosis: {diagnosis_in_plain_words(found)}")
    lines += [f"{flag.name}: {flag.meaning}" for flag in summary.flags if flag.task == task.name]
    for line in lines:
        console.print(plain(f"  {line}"), soft_wrap=True)
    if lines:
        console.print()


def print_workload(summary: Summary, console: Console) -> None:
    load, expected = Workload(**summary.manifest["workload"]), summary.manifest["expected"]
    own = expected["model"]
    estimated = " (estimated: nothing was spoken)" if "scripts_sha256" in summary.manifest else ""
    lines = [
        *(f"{row.task}, {row.view}: {row.planned:,} cases" for row in summary.coverage),
        f"To ask: {load.cases:,} cases in {own['calls']:,} calls to {summary.manifest['model']}",
        f"Audio: {load.audio_s:,.1f} seconds, counting each call's history{estimated}",
        f"Text: about {own['input_tokens']:,} tokens in and {own['output_tokens']:,} out",
        *_costs(
            "Up to this for",
            {role: other for role, other in expected.items() if role != "model"},
            False,
        ),
        f"Cost: {_total(expected)}",
        "This was a dry run: no model was called.",
    ]
    _print_lines(lines, summary, console)


def _worth_telling(summary: Summary) -> Mapping[str, Any]:
    """What was spent, unless it all ran on this machine at no price."""
    spent: Mapping[str, Any] = summary.manifest.get("spent", {})
    is_priced = any(own["cost"] is not None for own in spent.values())
    return spent if is_priced or summary.manifest["hosts"] else {}


def _costs(lead: str, spent: Mapping[str, Any], with_total: bool = True) -> list[str]:
    """A line on what each of the model, the judge and the caller used, and one on the cost."""
    lines = []
    for role, own in spent.items():
        about = "" if own["reported"] == own["calls"] else "about "
        audio = f", {own['audio_s'] / 60:,.1f} minutes of audio" if own["audio_s"] else ""
        tokens = f"{about}{own['input_tokens']:,} tokens in and {own['output_tokens']:,} out"
        nearly = "at least " if own.get("unpriced") else about
        cost = "" if own["cost"] is None else f", for {nearly}{_money(own['cost'])}"
        lines.append(
            f"{lead} the {role.replace('_', ' ')}: {own['calls']:,} calls, {tokens}{audio}{cost}"
        )
    is_priced = any(own["cost"] is not None for own in spent.values())
    return [*lines, f"Cost: {_total(spent)}"] if with_total and is_priced else lines


def _total(spent: Mapping[str, Any]) -> str:
    costs = [own["cost"] for own in spent.values() if own["cost"] is not None]
    if not costs:
        return "unknown without --price"
    unpriced = [f"the {r.replace('_', ' ')}" for r, own in spent.items() if own["cost"] is None]
    unpriced += (name for own in spent.values() for name in own.get("unpriced", ()))
    total = _money(sum(costs))
    if unpriced:
        return f"at least {total}, with no price for {', '.join(unpriced)} (see --price)"
    return f"about {total}"


def _money(amount: float) -> str:
    return f"{amount:.6f}".rstrip("0") if 0 < amount < 0.005 else f"{amount:,.2f}"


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
