"""Sheets as people save them: CSV with any delimiter or common encoding, and xlsx."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from voxaudit.core.errors import InputError
from voxaudit.store.files import write_whole
from voxaudit.store.text_files import Row

_DELIMITERS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "gb18030", "big5"]
_FORMULA = re.compile(r"\s*[=+@-]")
# Marks a date, a time or an amount, which a workbook stores otherwise than it shows it.
FORMATTED = "\0"
Records = Iterator[tuple[int, list[str]]]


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


def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip(" *:：").casefold())


def read_sheet(
    path: Path,
    *columns: Sequence[str],
    encoding: str | None = None,
    name_of: Callable[[str], str] = column_name,
) -> Iterator[Row]:
    """The rows below the first header that names one set of `columns`."""
    found = False
    for readings in _sheets(path, encoding):
        for place, records in readings:
            headers = (list(map(name_of, cells)) for _, cells in records)
            header = next((h for h in headers if any(set(c) <= set(h) for c in columns)), None)
            if header:
                found = True
                yield from _rows(header, records, place, name_of)
                break
    if not found:
        raise InputError(
            f"{path}:1: no header names the columns {', '.join(columns[0])}. Put those in a row "
            "above the others, and save the sheet as CSV or xlsx."
        )


def _rows(
    header: list[str], records: Records, place: str, name_of: Callable[[str], str]
) -> Iterator[Row]:
    twice = [name for name in header if name and header.count(name) > 1]
    width = max(at for at, name in enumerate(header, 1) if name)
    for line, cells in records:
        if twice:
            raise InputError(f"{place}:{line - 1}: two columns are named {twice[0]!r}. Rename one.")
        if any(cells[width:]):
            raise InputError(
                f"{place}:{line}: the row has a cell beyond the last heading. Give its column one, "
                "or put double quotes around text that holds a comma or a semicolon."
            )
        if any(cells) and list(map(name_of, cells)) != header:
            row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
            yield Row({name: cell for name, cell in row.items() if name}, f"{place}:{line}")


def _sheets(path: Path, encoding: str | None) -> list[list[tuple[str, Records]]]:
    """The ways to read each sheet, with its place: text has one for each delimiter."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    if data.startswith(b"PK\x03\x04"):
        return [[sheet] for sheet in _worksheets(data, path)]
    text = _decoded(data, encoding, path)
    return [[(str(path), _records(text, delimiter, path)) for delimiter in _DELIMITERS]]


def _tidy(cell: str) -> str:
    cell = cell.replace("\xa0", " ").replace("\r\n", "\n").strip(" \t\r\n\u200b\ufeff\u3000")
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _records(text: str, delimiter: str, path: Path) -> Records:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, list(map(_tidy, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV ({error}). Save it again.") from error


def _worksheets(data: bytes, path: Path) -> Iterator[tuple[str, Records]]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(data), data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError, ValueError) as error:
        raise InputError(f"{path}: not an xlsx workbook ({error}). Save it as one.") from error
    for sheet in book.worksheets:
        place = f"{path}[{sheet.title}]" if book.worksheets[1:] else str(path)
        rows = enumerate(sheet.iter_rows(), 1)
        yield place, ((line, [_tidy(_shown(cell)) for cell in cells]) for line, cells in rows)


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it, where that is plain; what is spoken must not be a guess."""
    value, layout = cell.value, cell.number_format
    if value is None or isinstance(value, str | bool):
        return "" if value is None else str(value)
    if isinstance(value, int | float) and re.fullmatch(r"General|@|0+(?:\.0+)?%?", layout):
        digits, _, decimals = layout.removesuffix("%").partition(".")
        if not digits.isdigit():
            return f"{value:.15g}"
        unit = "%" * layout.endswith("%")
        width = len(layout) - len(unit)
        return f"{value * (100 if unit else 1):0{width}.{len(decimals)}f}{unit}"
    return f"{FORMATTED}{value}"


def _decoded(data: bytes, encoding: str | None, path: Path) -> str:
    from charset_normalizer import from_bytes

    try:
        return data.decode(encoding or "utf-8")
    except LookupError as error:
        raise InputError(f"--encoding {encoding} is not known. Try gbk or cp1252.") from error
    except UnicodeError as error:
        if encoding is None and (guess := from_bytes(data, cp_isolation=_ENCODINGS).best()):
            return str(guess)
        line = 1 + data.count(b"\n", 0, getattr(error, "start", 0))
        raise InputError(
            f"{path}:{line}: not {encoding or 'readable'} text. Save it as CSV UTF-8 or xlsx."
        ) from error
