"""The cells of a sheet as people save it: CSV with any delimiter, or xlsx."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from voxaudit.core.errors import InputError
from voxaudit.store.files import write_whole
from voxaudit.store.text_files import read_bytes, read_text

_DELIMITERS = ",;\t|"
_FORMULA = re.compile(r"\s*[=+@-]")
_UNCLOSED = "a quotation mark opens here and is not closed. Close it, or write it twice."


@dataclass(frozen=True, slots=True)
class Record:
    """One row of cells. `split_prose` is where a delimiter looks like the comma of a sentence."""

    line: int
    cells: Sequence[str]
    fault: str = ""
    split_prose: str = ""
    doubts: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Sheet:
    place: str
    records: Callable[[], Iterator[Record]]


def write_sheet(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """The byte-order mark makes Excel read UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows({name: _as_text(cell) for name, cell in row.items()} for row in rows)
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that looks like a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def sheets_of(path: Path, encoding: str | None) -> list[list[Sheet]]:
    """The ways to read each sheet: text has one for each delimiter."""
    if zipfile.is_zipfile(path):
        return [[sheet] for sheet in _visible_tabs(path)]
    lines = io.StringIO(read_text(path, encoding=encoding)).readlines()
    commonest_first = sorted(_DELIMITERS, key=lambda mark: -sum(mark in x for x in lines[:50]))
    return [[Sheet(str(path), partial(_records, lines, mark)) for mark in commonest_first]]


def _tidy(cell: str) -> str:
    cell = cell.replace("\xa0", " ").replace("\r\n", "\n").strip(" \t\r\n\u200b\ufeff\u3000")
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _records(lines: Sequence[str], delimiter: str) -> Iterator[Record]:
    at = 0
    while at < len(lines):
        cells, length = _quoted_cells(lines, at, delimiter) if '"' in lines[at] else (None, 1)
        # A TSV may have no quoting: in Common Voice, a sentence opens a quotation and ends.
        fault = _UNCLOSED if cells is None and '"' in lines[at] and delimiter != "\t" else ""
        prose = _split_prose(lines[at], delimiter) if delimiter in ",;" else ""
        yield Record(at + 1, list(map(_tidy, cells or lines[at].split(delimiter))), fault, prose)
        at += length


def _quoted_cells(lines: Sequence[str], at: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The record that starts there, and its number of lines. None if a quotation is not closed."""
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    reader = read(lines[each] for each in range(at, len(lines)))
    try:
        cells = next(reader)
        # Padding after a closing mark is no sign of trouble.
        whole = [
            re.sub(f'" +(?=[{delimiter}]|$)', '"', x) for x in lines[at : at + reader.line_num]
        ]
        if reader.line_num > 1:
            next(read(whole, strict=True))
        elif len(list(read([whole[0].rstrip("\n") + "\n", "\n"]))) < 2:
            return None, 1
    except csv.Error:
        return None, 1
    # A stray mark may be closed by another, rows below. Then each line still looks like a row.
    between_cells = re.compile(rf"[{delimiter}](?=\w)(?!\d{{3}}\b)|[.?!][{delimiter}]")
    widths = [1 + len(between_cells.findall(line)) for line in whole if line.strip()]
    if reader.line_num > 1 and min(widths) >= max(3, len(cells)):
        return None, 1
    return cells, reader.line_num


def _split_prose(line: str, delimiter: str) -> str:
    """Where the other delimiters have no space after them, one that has may belong to the text."""
    cells = re.sub(r'"[^"]*"', '""', line.rstrip()).split(delimiter)
    is_mixed = any(cell and not cell.startswith(" ") for cell in cells[1:])
    for before, after in pairwise(cells):
        is_clause = (
            is_mixed
            and re.match(r" \w", after)
            and re.search(r"(?<![\w./-])[^\W\d_]+\Z| \d+\Z", before)
        )
        is_amount = (
            re.search(r" \D?\d{1,3}\Z", before) and re.match(r"\d{3}(?:[ .]\D|\.\Z)", after)
        ) or (re.search(r"[$£€¥]\d{1,3}\Z", before) and re.match(r"\d{3}\b", after))
        if (is_clause and " " in before.strip() + after.strip()) or is_amount:
            return f"{before[-30:].lstrip()}{delimiter}{after[:30].rstrip()}"
    return ""


def _visible_tabs(path: Path) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(read_bytes(path)), data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{path}: not an xlsx workbook ({error}). Save it as one.") from error
    for tab in book.worksheets:
        if tab.sheet_state == "visible":
            place = f"{path}[{tab.title}]" if book.worksheets[1:] else str(path)
            yield Sheet(place, partial(_tab_records, tab))


def _tab_records(tab: Any) -> Iterator[Record]:
    """A cell that is merged over several rows holds for each of them."""
    merged = {
        (row, area.min_col): tab.cell(area.min_row, area.min_col)
        for area in tab.merged_cells.ranges
        for row in range(area.min_row, area.max_row + 1)
    }
    for line, own in enumerate(tab.iter_rows(), 1):
        if all(cell.value is None for cell in own):
            continue
        shown = [_shown(merged.get((line, column), cell)) for column, cell in enumerate(own, 1)]
        doubts = {at: doubt for at, (_, doubt) in enumerate(shown) if doubt}
        yield Record(line, [_tidy(text) for text, _ in shown], doubts=doubts)


def _shown(cell: Any) -> tuple[str, str]:
    """As the spreadsheet shows it, or with a doubt: what is spoken must not be a guess."""
    value, layout = cell.value, cell.number_format
    if cell.data_type == "e":
        return str(value), f"is the error {value}. Mend its formula."
    if value is None or isinstance(value, str | bool):
        return "" if value is None else str(value), ""
    if isinstance(value, int | float) and re.fullmatch(r"General|@|0+(?:\.0+)?%?", layout):
        digits, _, decimals = layout.removesuffix("%").partition(".")
        if not digits.isdigit():
            return f"{value:.15g}", ""
        unit = "%" * layout.endswith("%")
        width = len(layout) - len(unit)
        return f"{value * (100 if unit else 1):0{width}.{len(decimals)}f}{unit}", ""
    return str(value), "is a date, time or amount. Format the cell as text, and retype it."
