"""A run's summary as a table in the terminal."""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voxaudit.report.tables import Section, data_note, decimals_of, figure, sections, span
from voxaudit.runs.summary import Result, Summary
from voxaudit.runs.workload import Prices, Workload

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, style: str = "") -> Text:
    """Text from a model or a dataset, with no power over the terminal."""
    return Text(_CONTROL_CHARACTERS.sub(" ", text), style)


def print_summary(summary: Summary, console: Console) -> None:
    for section in sections(summary):
        title = plain(f"{section.coverage.task}, {section.coverage.view}", "bold")
        console.print(title + plain(f"  ({section.scored})", "not bold"), soft_wrap=True)
        if any(row.n for row in section.overall) or section.panel:
            console.print(_table(section))
            console.print(plain(section.about_the_panel), soft_wrap=True)
    names = list(summary.manifest["judges"]) or ["none"]
    numbered = ", ".join(f"({number}) {name}" for number, name in enumerate(names, 1))
    judges = f"the majority of {numbered}" if names[1:] else names[0]
    lines = [f"Model: {summary.manifest['model']}. Judge: {judges}.", data_note(summary)]
    lines += [f"Left out of {note}" for note in summary.manifest["left_out"]]
    _print_lines(lines, summary, console)


def print_workload(summary: Summary, prices: Prices, console: Console) -> None:
    load = Workload(**summary.manifest["workload"])
    cost = f"about {load.cost(prices):,.2f}" if prices != Prices() else "unknown without --price"
    lines = [
        *(f"{row.task}, {row.view}: {row.planned:,} cases" for row in summary.coverage),
        f"To ask: {load.cases:,} cases in {load.calls:,} calls to {summary.manifest['model']}",
        f"Audio: {load.audio_s:,.1f} seconds, counting each call's history",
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
    """Names on the left, figures on the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, header_style="dim")
    for at, heading in enumerate(headings):
        table.add_column(plain(heading), justify="right" if at else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    return table


def _table(section: Section) -> Table:
    languages = section.slices("language=")
    columns = {name.partition("=")[2]: rows for name, rows in languages.items()}
    columns |= {f"judge {number}": rows for number, rows in enumerate(section.panel.values(), 1)}
    has_gaps = bool(section.coverage.gaps)

    def cells(row: Result) -> list[str]:
        decimals = decimals_of(row)
        same = (
            next((r.value for r in rows if r.metric == row.metric), None)
            for rows in columns.values()
        )
        return [
            row.metric if row.unit == "percent" else f"{row.metric} (0 to 1)",
            figure(row.value, decimals),
            span(row.low, row.high, decimals),
            str(row.n),
            *(figure(value, decimals) for value in same),
            *[span(row.worst, row.best, decimals)] * has_gaps,
        ]

    headings = ["metric", "%", "95% interval", "n", *columns, *["with the unscored"] * has_gaps]
    return table_of(headings, map(cells, section.overall))
