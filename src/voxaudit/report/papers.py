"""The papers' tables: models as rows, and tasks and metrics as columns."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from typing import Any, NamedTuple

from voxaudit.benchmarks.published import Figure, Published, published_tables, unlisted_figures
from voxaudit.core.case import LANGUAGES
from voxaudit.gate.compare import judges_of, scenarios_of
from voxaudit.report.escapes import in_latex, in_markdown
from voxaudit.report.published import differences_of, figure_in, has_its_data
from voxaudit.report.wording import data_note, decimals_of
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.slices import LANGUAGE, Slice
from voxaudit.runs.summary import Result
from voxaudit.text.figures import figure, span
from voxaudit.text.words import has_han

# A wider table is split, to fit a page.
MOST_COLUMNS = 6


class Column(NamedTuple):
    task: str
    view: str
    slice: str
    metric: str

    @property
    def heading(self) -> list[str]:
        """What stands under the task's name."""
        return [self.metric, ", ".join(Slice.named(self.slice).values), self.view]


class Row(NamedTuple):
    """A model's figures: a run's own, or as a `source` printed them."""

    name: str
    cells: dict[Column, Result | str]
    source: str = ""
    run: str = ""  # The name without its marks, which is the same in every table.


@dataclass(frozen=True, slots=True)
class PaperTable:
    suite: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    notes: Sequence[str]


def paper_tables(runs: Sequence[JudgedRun]) -> list[PaperTable]:
    """A table for each benchmark that the runs have figures of."""
    tables = []
    for suite in dict.fromkeys(task.suite for run in runs for task in run.tasks.values()):
        own = [run for run in runs if any(task.suite == suite for task in run.tasks.values())]
        tasks = dict.fromkeys(t.name for run in own for t in run.tasks.values() if t.suite == suite)
        if columns := [column for task in (*tasks, suite) for column in _columns(task, own)]:
            published = [table for table in published_tables() if _beside(table, columns, own)]
            rows, shown = list[Row](), dict[str, JudgedRun]()
            for run in own:
                name, cells = _name(run, runs), _cells(run, columns)
                rows.append(Row(name + _marks(run, tasks), cells, run=name))
                shown |= {name: run} if cells else {}
            notes = _notes(shown, list(tasks), published)
            notes += (f"{row.run} has no figures." for row in rows if not row.cells)
            rows += (row for table in published for row in _theirs(table, columns, own))
            tables.append(PaperTable(suite, columns, rows, notes))
    return tables


def _columns(task: str, runs: Sequence[JudgedRun]) -> list[Column]:
    """The paper's columns of a task that some run has, and the headlines of a run with none."""
    listed = (Column(*row[:4]) for table in published_tables() for row in table.rows)
    wanted = [column for column in listed if column.task == task]
    for each in (each for each in unlisted_figures() if each.task == task):
        wanted += _sliced(*each, runs)
    found = [column for column in wanted if any(_cells(run, [column]) for run in runs)]
    without = (run for run in runs if task in run.tasks and not _cells(run, found))
    leads = [row for run in without for _, row in run.headlines(task)]
    return list(dict.fromkeys([*found, *(Column(task, x.view, "all", x.metric) for x in leads)]))


def _sliced(task: str, view: str, by: str, metric: str, runs: Sequence[JudgedRun]) -> list[Column]:
    names = ["all"]
    if by == "language":
        names = [str(Slice().within(LANGUAGE, code)) for code in LANGUAGES]
    elif by == "group":
        parts = (Slice.named(s) for run in runs for t, v, s in run.rows if (t, v) == (task, view))
        single = (part for part in parts if len(part.values) == 1)
        names += (str(part) for part in single if part.tags[0] not in (LANGUAGE, "category"))
    return [Column(task, view, name, metric) for name in names]


def _cells(run: JudgedRun, columns: Sequence[Column]) -> dict[Column, Result | str]:
    return {column: row for column in columns if (row := figure_in(run, Figure(*column, ())))}


def _name(run: JudgedRun, runs: Sequence[JudgedRun]) -> str:
    """A run's name, with as much of its folder's path as tells it from the others."""
    own = run.summary.folder.resolve().parts
    others = {x.summary.folder.resolve().parts for x in runs if x.name == run.name} - {own}
    depth = next(n for n in count(1) if all(other[-n:] != own[-n:] for other in others))
    return f"{run.name} ({'/'.join(own[-depth:])})" if others else run.name


def _marks(run: JudgedRun, tasks: Collection[str]) -> str:
    has_gaps = any(row.task in tasks and row.scored < row.planned for row in run.summary.coverage)
    marks = ", stopped early" if run.manifest.get("stopped_early") else ""
    return marks + (", incomplete" if has_gaps and not run.summary.complete else "")


def _beside(table: Published, columns: Sequence[Column], runs: Sequence[JudgedRun]) -> list[Figure]:
    """The published figures of the columns in which every run had the official data."""

    def is_official(column: Column) -> bool:
        return all(has_its_data(run, column.task, table) for run in runs if _cells(run, [column]))

    return [row for row in table.rows if (c := Column(*row[:4])) in columns and is_official(c)]


def _theirs(
    table: Published, columns: Sequence[Column], runs: Sequence[JudgedRun]
) -> Iterator[Row]:
    figures = _beside(table, columns, runs)
    for at, model in enumerate(table.models):
        yield Row(model, {Column(*each[:4]): each.values[at] for each in figures}, table.source)


def _notes(
    named: Mapping[str, JudgedRun], tasks: list[str], published: Sequence[Published]
) -> list[str]:
    """The caption. What holds for only some of the runs has their names."""
    runs, whose = list(named.values()), dict[str, list[str]]()
    for name, run in named.items():
        differences = (x for table in published for x in differences_of(run, table, set(tasks)))
        for note in dict.fromkeys([data_note(run.summary), f"Judge: {run.judge}.", *differences]):
            whose.setdefault(note, []).append(name)
    notes = ["In brackets: the 95% interval."]
    notes += (x if own == list(named) else f"[{'; '.join(own)}] {x}" for x, own in whose.items())
    scenarios = [scenarios_of(run) for run in runs]
    for task in tasks:
        places = {place for own in scenarios for place in own if place[0] == task}
        sets = ({frozenset(own[place]) for own in scenarios if place in own} for place in places)
        if any(len(distinct) > 1 for distinct in sets):
            notes.append(f"The runs had different scenarios in {task}.")
    if len({next(iter(judges_of(run)), "") for run in runs}) > 1:
        notes.append("The runs had different judges.")
    notes += (difference for table in published for difference in table.differences)
    return list(dict.fromkeys(notes))


def _parts(table: PaperTable) -> Iterator[tuple[list[Column], list[Row]]]:
    """The table in parts that fit a page. A task is split only if it is too wide by itself."""
    parts: list[list[Column]] = []
    for _, of_task in groupby(table.columns, lambda column: column.task):
        own = list(of_task)
        if parts and len(parts[-1] + own) <= MOST_COLUMNS:
            parts[-1] += own
        else:
            parts += (own[at : at + MOST_COLUMNS] for at in range(0, len(own), MOST_COLUMNS))
    for columns in parts:
        yield columns, [row for row in table.rows if row.cells.keys() & set(columns)]


def _figures(cell: Result | str | None) -> tuple[str, str]:
    """A cell's value and its interval."""
    if not isinstance(cell, Result):
        return cell or "–", ""
    decimals = decimals_of(cell)
    interval = "" if cell.low is None else f"({span(cell.low, cell.high, decimals)})"
    return figure(cell.value, decimals), interval


def as_markdown(tables: Sequence[PaperTable]) -> str:
    lines = []
    for table in tables:
        lines += [f"## {in_markdown(table.suite)}", ""]
        for columns, rows in _parts(table):
            grid = [["Model", *(", ".join(filter(None, (c.task, *c.heading))) for c in columns)]]
            for source, same in groupby(rows, lambda row: row.source):
                grid += [[f"Published: {source}", *[""] * len(columns)]] if source else []
                grid += (
                    [r.name, *(" ".join(_figures(r.cells.get(c))) for c in columns)] for r in same
                )
            head, *body = (f"| {' | '.join(map(in_markdown, cells))} |" for cells in grid)
            lines += [head, f"|-|{'-:|' * len(columns)}", *body, ""]
        lines += [in_markdown(" ".join(table.notes)), ""]
    return "\n".join(lines)


def as_latex(tables: Sequence[PaperTable]) -> str:
    lines = []
    for table in tables:
        for columns, rows in _parts(table):
            # Shrunk to the width of the text, if it is wider.
            fit = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
            lines += [r"\begin{table*}[htbp]", r"\centering", fit, *_tabular(columns, rows), "}"]
            caption = in_latex(" ".join([f"{table.suite}.", *table.notes]))
            lines += [rf"\caption{{{caption}}}", r"\end{table*}", ""]
    text = "\n".join(lines)
    chinese = r", and for the Chinese, XeLaTeX with \usepackage{xeCJK}" if has_han(text) else ""
    return rf"% Needs \usepackage{{booktabs,graphicx}}{chinese}" + f"\n{text}"


def _tabular(columns: Sequence[Column], rows: Sequence[Row]) -> Iterator[str]:
    def line(*cells: str) -> str:
        return " & ".join(cells) + r" \\"

    yield from (rf"\begin{{tabular}}{{l{'c' * len(columns)}}}", r"\toprule")
    tasks = [(task, len(list(own))) for task, own in groupby(columns, lambda column: column.task)]
    yield line(
        "", *(rf"\multicolumn{{{n}}}{{c}}{{{in_latex(t.split('/')[-1])}}}" for t, n in tasks)
    )
    for words in filter(any, zip(*(column.heading for column in columns), strict=True)):
        yield line("", *map(in_latex, words))
    for source, same in groupby(rows, lambda row: row.source):
        yield r"\midrule"
        if source:
            yield line(rf"\multicolumn{{{1 + len(columns)}}}{{l}}{{\emph{{{in_latex(source)}}}}}")
        for row in same:
            cells = (map(in_latex, _figures(row.cells.get(column))) for column in columns)
            yield line(
                f"{{{in_latex(row.name)}}}", *(rf"{x} {{\scriptsize {y}}}" for x, y in cells)
            )
    yield from (r"\bottomrule", r"\end{tabular}%")


def as_rows(tables: Sequence[PaperTable]) -> list[dict[str, Any]]:
    """All tables as one, with a column for each value and for each end of its interval."""
    columns, found = [c for table in tables for c in table.columns], dict[Any, dict[str, Any]]()
    names = {column: " ".join(column) for column in columns}
    blank = dict.fromkeys(name + end for name in names.values() for end in ("", " low", " high"))
    for table, row in ((each, row) for each in tables for row in each.rows):
        about = {"model": row.name, "source": row.source or "voxaudit"}
        cells = found.setdefault((row.run or row.name, row.source), about | blank | {"notes": ""})
        cells["model"] = max(cells["model"], row.name, key=len)
        if row.run:
            cells["notes"] = f"{cells['notes']} {table.suite}: {' '.join(table.notes[1:])}".strip()
        for column, cell in row.cells.items():
            if isinstance(cell, Result):
                ends = {f"{names[column]} low": cell.low, f"{names[column]} high": cell.high}
                cells |= {names[column]: cell.value, **ends}
            elif cell != "–":
                cells[names[column]] = float(cell)
    return list(found.values())
