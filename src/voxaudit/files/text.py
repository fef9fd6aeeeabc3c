"""Read the text files that users hand in, and say where they are wrong."""

import json
import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError

MAX_LINE_CHARS = 2**20
MAX_FILE_BYTES = 2**30
# The encodings to guess from. Few, since among all of Europe's code pages a lone "£" is as likely
# to be a Polish letter.
ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman", "cp1251", "gb18030", "big5", "cp932", "cp949"),
]
_LFS_POINTER = "version https://git-lfs"


@dataclass(frozen=True, slots=True)
class Row:
    """A JSON object or a table's row, and the `path:line` that it starts at.

    `doubts` say which cells of a workbook may not hold what the workbook shows, and why.
    """

    fields: dict[str, Any]
    origin: str
    doubts: Mapping[str, str] = field(default_factory=dict)

    def check_cells(self, *names: str) -> None:
        for name in names:
            if name in self.doubts:
                raise self.fault(f"{name!r} {self.doubts[name]}")

    def text(self, *keys: str, required: bool = False) -> str:
        """The text under the first of the keys that has any; else "", or an error if `required`."""
        for key in keys:
            value = self.fields.get(key)
            if isinstance(value, dict | list):
                raise self.fault(f"{key!r} must be text, not a list or an object.")
            if value is not None and (text := str(value).strip()):
                return text
        if required and keys[0] in self.fields:
            raise self.fault(f"the row has no {keys[0]!r}: it is empty. Fill it in.")
        if required:
            raise self.fault(
                f"the row has no {' or '.join(map(repr, keys))}. Add it. "
                f"The row's keys are: {', '.join(self.fields) or 'none'}."
            )
        return ""

    def reach(self, key: str) -> object:
        """The value under a key, or None. Dots reach inside: `conversation.-1.text`."""
        if key in self.fields or "." not in key:
            return self.fields.get(key)
        value: Any = self.fields
        try:
            for step in key.split("."):
                value = value[int(step)] if isinstance(value, list) else value.get(step)
        except (ValueError, IndexError, AttributeError):
            return None
        return value

    def fault(self, cause: str) -> InputError:
        return InputError(f"{self.origin}: {cause}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            is_huge = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if is_huge else file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    if is_huge:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MB. Split it.")
    return data


def read_text(path: Path, limit: int = MAX_LINE_CHARS, encoding: str | None = None) -> str:
    """A file's text, from whichever encoding it was saved in, with "\\n" as its line ending."""
    import chardet

    data = read_bytes(path)
    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    name = encoding or detected["encoding"]
    try:
        text = data.decode(name or "utf-8").removeprefix("\ufeff")
    except LookupError as error:
        raise InputError(f"--encoding {encoding} is not known. Try gbk or cp1252.") from error
    except UnicodeError as error:
        number = 1 + data.count(b"\n", 0, getattr(error, "start", 0))
        raise InputError(
            f"{path}:{number}: not {name or 'readable'} text. Save it as UTF-8."
        ) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limit or "\0" in line or line.startswith(_LFS_POINTER):
            raise InputError(f"{path}:{number}: {_fault_of(line, limit)}")
    return text


def _fault_of(line: str, limit: int) -> str:
    if len(line) > limit:
        return (
            f"the line is longer than the limit of {limit:,} characters. "
            "Keep one row on each line, and audio in files of its own."
        )
    if line.startswith(_LFS_POINTER):
        return "this is a Git LFS pointer. Run `git lfs pull` there."
    return "the line is not text. Save the file as UTF-8."


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    return enumerate(read_text(path).split("\n"), 1)


def read_rows(path: Path) -> Iterator[Row]:
    """The objects of a JSON Lines file, or of a `.json` file that holds one list."""
    entries = _list_entries(path) if path.suffix.lower() == ".json" else _line_entries(path)
    for number, value in entries:
        if not isinstance(value, dict):
            raise InputError(f"{path}:{number}: a row must be a JSON object, in braces.")
        yield Row(value, f"{path}:{number}")


def _line_entries(path: Path) -> Iterator[tuple[int, object]]:
    for number, line in read_lines(path):
        if line.strip():
            try:
                yield number, _loads(line)
            except (ValueError, RecursionError) as error:
                raise InputError(
                    f"{path}:{number}: not valid JSON ({getattr(error, 'msg', error)}). "
                    "Each line must be one whole JSON object: mend or remove this one."
                ) from error


def _loads(text: str) -> object:
    """Parse JSON, reading NaN as None, since pandas writes NaN for an empty cell.

    The round trip through orjson refuses half of a surrogate pair.
    """
    value = json.loads(text, object_pairs_hook=_without_repeats, parse_constant=lambda name: None)
    return orjson.loads(json.dumps(value))


def _without_repeats(pairs: Sequence[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {twice!r} stands twice in one object")
    return found


def _list_entries(path: Path) -> Iterator[tuple[int, object]]:
    text = read_text(path, limit=256 * MAX_LINE_CHARS)
    try:
        values = _loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}:{getattr(error, 'lineno', 1)}: not valid JSON "
            f"({getattr(error, 'msg', error)}). Mend it; JSON Lines files must end in .jsonl."
        ) from error
    if not isinstance(values, list):
        raise InputError(f"{path}:1: the file must hold one JSON list of rows.")
    decoder, gap = json.JSONDecoder(), re.compile(r"[\s,]*")
    number, counted, position = 1, 0, text.index("[") + 1
    for value in values:
        position = next(gap.finditer(text, position)).end()
        number += text.count("\n", counted, position)
        yield number, value
        counted, position = position, decoder.raw_decode(text, position)[1]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        where = f"{path}:{line[1]}" if line else path
        raise InputError(f"{where}: not valid TOML: {error}. Mend the line.") from error
