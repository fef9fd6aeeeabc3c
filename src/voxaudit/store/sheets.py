"""CSV files that go to a spreadsheet and come back from one."""

import codecs
import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from voxaudit.core.errors import InputError
from voxaudit.store.files import write_whole
from voxaudit.store.text_files import Row

_DELIMITERS = ",;\t|"


def write_sheet(path: Path, rows: Sequence[Mapping[str, str]]) -> None:
    """The byte-order mark makes Excel read UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows({name: _as_text(cell) for name, cell in row.items()} for row in rows)
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that looks like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def read_sheet(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    """The named columns of the rows below the header, whatever the delimiter or what is above."""
    text = _decoded(path)
    for delimiter in _DELIMITERS:
        records = _records(text, delimiter, path)
        for _, cells in records:
            header = [cell.casefold() for cell in cells]
            if set(columns) <= set(header):
                for line, values in records:
                    if any(values) and values != cells:
                        row = dict(zip(header, values, strict=False))
                        yield Row({name: row.get(name, "") for name in columns}, f"{path}:{line}")
                return
    raise InputError(
        f"{path}:1: no header names the columns {' and '.join(columns)}. "
        "Keep the header, and save the sheet as CSV."
    )


def _records(text: str, delimiter: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip(" \t\xa0\u200b\ufeff") for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV ({error}). Save it again.") from error


def _decoded(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # In a Windows or Chinese encoding other text is garbled, but ASCII ids and labels are not.
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
