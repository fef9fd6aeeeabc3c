"""A run's summary as a table in the terminal."""

import re

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voxaudit.report.tables import Section, data_note, figure, sections, span
from voxaudit.runs.summary import Summary
from voxaudit.runs.workload import Prices, Workload

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, style: str = "") -> Text:
    """Text from a model or a dataset, with no power over the terminal."""
    return Text(_CONTROL_CHARACTERS.sub(" ", text), style)


def print_summary(summary: Summary, console: Console) -> None:
    for section in sections(summary):
        title = plain(f"{section.coverage.task}, {section.coverage.view}", "bold")
        console.print(title + plain(f"  ({section.scored})", "not bold"), soft_wrap=True)
        if section.coverage.scored:
            console.print(_table(section))
            console.print()
    judges = ", ".join(summary.manifest["judges"]) or "none"
    lines = [f"Model: {summary.manifest['model']}. Judge: {judges}.", data_note(summary)]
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


def _table(section: Section) -> Table:
    languages = section.slices("language=")
    has_gaps = bool(section.coverage.gaps)
    table = Table("metric", box=box.SIMPLE_HEAD, show_edge=False, header_style="dim")
    extra = [name.partition("=")[2] for name in languages] + ["with the unscored"] * has_gaps
    for heading in ("%", "95% interval", "n", *extra):
        table.add_column(heading, justify="right")
    for at, row in enumerate(section.overall):
        cells = [figure(row.value), span(row.low, row.high), str(row.n)]
        cells += [figure(rows[at].value) for rows in languages.values()]
        cells += [span(row.worst, row.best)] * has_gaps
        table.add_row(row.metric, *cells, style="bold" if at == 0 else None)
    return table
