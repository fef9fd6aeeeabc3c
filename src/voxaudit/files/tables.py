"""Read tables (JSON Lines, JSON, Parquet, xlsx, CSV with any delimiter), and write CSV."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from difflib import get_close_matches
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError, require_extra
from voxaudit.files.paths import write_whole
from voxaudit.files.text import Row, read_bytes, read_rows, read_text

_DELIMITERS = ",;\t|"
_FORMULA = re.compile(r"\s*[=+@-]")
_AMOUNT = re.compile(r"([$£€¥]? ?)(#,##)?0(?:\.(0+))?( ?[$£€¥]?)")
_UNCLOSED = "a quotation mark opens here and is not closed. Close it, or write it twice."

SUFFIXES = (".jsonl", ".json", ".ndjson", ".csv", ".tsv", ".xlsx", ".parquet")
_ROWS_AT_ONCE = 64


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
    """Write rows as CSV, with the byte-order mark that makes Excel read UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows({name: _as_text(cell) for name, cell in row.items()} for row in rows)
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: object) -> object:
    """The cell, escaped if it looks like a formula, which a spreadsheet would run."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def sheets_of(path: Path, encoding: str | None) -> list[list[Sheet]]:
    """The possible readings of each sheet: one for an xlsx tab, one per delimiter for text."""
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
    """The text around a delimiter that seems to be part of a sentence or an amount, or "".

    Where the other delimiters have no space after them, one that has may belong to the text.
    """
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
        workbook = load_workbook(io.BytesIO(read_bytes(path)), data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{path}: not an xlsx workbook ({error}). Save it as one.") from error
    for tab in workbook.worksheets:
        if tab.sheet_state == "visible":
            place = f"{path}[{tab.title}]" if workbook.worksheets[1:] else str(path)
            yield Sheet(place, partial(_tab_records, tab))


def _tab_records(tab: Any) -> Iterator[Record]:
    """The non-empty rows of an xlsx tab. A cell merged over several rows counts in each."""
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
    """A cell's text as the spreadsheet shows it, and a warning if that text is uncertain.

    What is spoken must not be a guess.
    """
    value, layout = cell.value, cell.number_format
    if cell.data_type == "e":
        return str(value), f"is the error {value}. Mend its formula."
    if value is None or isinstance(value, str | bool):
        return "" if value is None else str(value), ""
    if isinstance(value, int | float) and re.fullmatch(r"General|@|0+(?:\.0+)?%?", layout):
        digits, _, decimals = layout.removesuffix("%").partition(".")
        if not digits.isdigit():
            return f"{value:.15g}", ""
        unit = "%" if layout.endswith("%") else ""
        width = len(layout) - len(unit)
        return f"{value * (100 if unit else 1):0{width}.{len(decimals)}f}{unit}", ""
    if isinstance(value, int | float) and value >= 0 and (amount := _amount(value, layout)):
        return amount, ""
    # A spreadsheet turns a typed "3-4" into a date, but shows that with no year.
    if isinstance(value, datetime) and value.time() == time() and {"d", "y"} <= set(layout.lower()):
        return value.date().isoformat(), ""
    return str(value), "is a date, time or amount. Format the cell as text, and retype it."


def _amount(value: float, layout: str) -> str | None:
    """A number as a currency or accounting format shows it; None in any other format."""
    marks = re.sub(r"\[\$([^]-]*)[^]]*]", r"\1", layout.partition(";")[0])
    if not (parts := _AMOUNT.fullmatch(re.sub(r'[_*].|["\\]', "", marks).strip())):
        return None
    before, grouped, decimals, after = parts.groups("")
    return f"{before}{value:{grouped and ','}.{len(decimals)}f}{after}"


def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip(" *:：").casefold())


@dataclass(frozen=True, slots=True)
class Header:
    """How to find a sheet's header: the first row that names all of any one `required` set.

    A heading that is nearly one of the `optional` names is taken for a misspelling. No message
    quotes a cell of a table that `is_private`.
    """

    required: Sequence[Sequence[str]]
    optional: Sequence[str] = ()
    name_of: Callable[[str], str] = column_name
    is_private: bool = False

    def names(self, record: Record) -> list[str]:
        return list(map(self.name_of, record.cells))

    def met_by(self, names: Iterable[str]) -> Sequence[str] | None:
        present = set(names)
        return next((columns for columns in self.required if present >= set(columns)), None)


def find_table(folder: Path, *names: str) -> Path | None:
    """The first of `names` that the folder has, in any letter case; by default, its metadata."""
    present = {path.name.lower(): path for path in sorted(folder.glob("*.*"), reverse=True)}
    wanted = names or [f"metadata{suffix}" for suffix in SUFFIXES]
    return next((present[name] for name in wanted if name in present), None)


def read_table(path: Path, header: Header, encoding: str | None = None) -> Iterator[Row]:
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        return read_parquet(path)
    if suffix in (".jsonl", ".json", ".ndjson"):
        return read_rows(path)
    return _sheet_rows(path, header, encoding)


def _sheet_rows(path: Path, header: Header, encoding: str | None) -> Iterator[Row]:
    rows: list[Row] = []
    headless: list[Sheet] = []
    width = 0
    for readings in sheets_of(path, encoding):
        for sheet in readings:
            records = sheet.records()
            if found := next((r for r in records if header.met_by(header.names(r))), None):
                rows += _rows_below(found, records, sheet.place, header)
                width = max(width, len(header.met_by(header.names(found)) or ()))
                break
        else:
            headless.append(readings[0])
    for sheet in headless:
        _refuse_if_a_table(sheet, header, width)
    if not width:
        raise InputError(
            f"{path}:1: no header names the columns {', '.join(header.required[0])}. Put those in "
            "a row above the others, and save the sheet as CSV or xlsx."
        )
    return iter(rows)


def _refuse_if_a_table(sheet: Sheet, header: Header, width: int) -> None:
    """Raise if a sheet with no recognised header looks like a table, whose rows would be lost.

    A tab of notes is passed over.
    """
    columns, wide = header.required[0], []
    for record in sheet.records():
        names = header.names(record)
        near = {c: get_close_matches(c, names, 1, 0.7) for c in columns if c not in names}
        if 2 * sum(not found for found in near.values()) < len(columns):
            lacking, found = next(iter(near.items()))
            fix = f"Rename {found[0]!r}" if found else "Add it"
            raise InputError(f"{sheet.place}:{record.line}: the header has no {lacking!r}. {fix}.")
        if width and sum(map(bool, record.cells)) >= max(3, width):
            wide.append(record.line)
    if wide:
        raise InputError(
            f"{sheet.place}:{wide[0]}: this tab has rows, and no header that names "
            f"{', '.join(columns)}. Add one, or hide the tab."
        )


def _rows_below(
    top: Record, records: Iterator[Record], place: str, header: Header
) -> Iterator[Row]:
    names = header.names(top)
    required = header.met_by(names) or ()
    known = {*required, *header.optional}
    # With no optional names, any column may be read.
    used = [name for name in names if name in known or (name and not header.optional)]
    if twice := [name for name in used if names.count(name) > 1]:
        raise InputError(f"{place}:{top.line}: two columns are named {twice[0]!r}. Rename one.")
    unknown = set(names) - known
    for name in set(header.optional) - set(names):
        if near := get_close_matches(
            name, [x for x in unknown if abs(len(x) - len(name)) < 2], 1, 0.75
        ):
            raise InputError(f"{place}:{top.line}: is {near[0]!r} meant to be {name!r}? Rename it.")
    width = max(at for at, name in enumerate(names, 1) if name)
    needed = max(map(names.index, required), default=0) + 1
    for record in records:
        origin, cells = f"{place}:{record.line}", record.cells
        if record.fault:
            raise InputError(f"{origin}: {record.fault}")
        if any(cells[width:]):
            raise InputError(
                f"{origin}: the row has a cell beyond the last heading. Give its column one, "
                "or put double quotes around text that holds a comma or a semicolon."
            )
        if record.split_prose and any(cells[needed:]):
            text = "what stands around a comma" if header.is_private else f"“{record.split_prose}”"
            raise InputError(
                f"{origin}: {text} seems to be one text, and would be read as two "
                "cells. Put double quotes around it, or take out the space if it is two."
            )
        if any(cells) and header.names(record) != names:
            fields = dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))
            doubts = {names[at]: why for at, why in record.doubts.items() if at < len(names)}
            row = Row({name: cell for name, cell in fields.items() if name}, origin, doubts)
            row.check_cells(*required)
            yield row


def read_parquet(path: Path) -> Iterator[Row]:
    require_extra("parquet", "Reading Parquet")
    from pyarrow import ArrowException, parquet

    try:
        file = parquet.ParquetFile(path)
        names = _class_names(file.schema_arrow.metadata or {})
        rows = (row for batch in file.iter_batches(_ROWS_AT_ONCE) for row in batch.to_pylist())
        for number, fields in enumerate(rows, 1):
            named = {key: classes.get(fields.get(key)) for key, classes in names.items()}
            yield Row(fields | named, f"{path}, row {number}")
    except (ArrowException, OSError) as error:
        raise InputError(
            f"{path}: not a readable Parquet file ({error}). If it is a Git LFS pointer, run "
            "`git lfs pull`; else fetch it again."
        ) from error


def _class_names(metadata: dict[bytes, bytes]) -> dict[str, dict[Any, str]]:
    """The class names of each ClassLabel column, by number.

    The `datasets` library stores a class as a number, and its names beside the schema.
    """
    features = orjson.loads(metadata.get(b"huggingface", b"{}")).get("info", {}).get("features", {})
    return {
        column: dict(enumerate(feature["names"]))
        for column, feature in features.items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }
