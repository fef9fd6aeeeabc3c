"""Read the text files that users hand in, and say where they are wrong."""

import codecs
import io
import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError

MAX_LINE_CHARS = 2**20
_LFS_POINTER = "version https://git-lfs"


@dataclass(frozen=True, slots=True)
class Row:
    """A JSON object, and the `path:line` that it starts at."""

    fields: dict[str, Any]
    origin: str

    def text(self, *keys: str, required: bool = False) -> str:
        """Under the first of the keys that has any."""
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
        """A key reaches inside with dots: `conversation.0.content`, `conversation.-1.text`."""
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


def read_lines(path: Path, limit: int = MAX_LINE_CHARS) -> Iterator[tuple[int, str]]:
    """Numbered lines of UTF-8 text, or of UTF-16 with a byte-order mark."""
    try:
        with path.open("rb") as binary:
            wide = binary.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            with io.TextIOWrapper(
                binary, "utf-16" if wide else "utf-8-sig", "surrogateescape"
            ) as file:
                for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
                    _check_line(line, f"{path}:{number}", limit)
                    yield number, line
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    except UnicodeError as error:
        raise InputError(f"{path}: not valid UTF-16. Save the file as UTF-8.") from error


def _check_line(line: str, origin: str, limit: int) -> None:
    if len(line) > limit:
        raise InputError(
            f"{origin}: the line is longer than the limit of {limit:,} characters. "
            "Keep one row on each line, and audio in files of its own."
        )
    if line.startswith(_LFS_POINTER):
        raise InputError(f"{origin}: this is a Git LFS pointer. Run `git lfs pull` there.")
    if (not line.isascii() and re.search("[\udc80-\udcff]", line)) or "\0" in line:
        raise InputError(f"{origin}: the line is not UTF-8 text. Save the file as UTF-8.")


def read_text(path: Path, limit: int = MAX_LINE_CHARS) -> str:
    return "".join(line for _, line in read_lines(path, limit))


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


def _loads(line: str) -> object:
    try:
        return orjson.loads(line)
    except ValueError:
        # pandas writes NaN for an empty cell. The round trip refuses half of a surrogate pair.
        return orjson.loads(json.dumps(json.loads(line, parse_constant=lambda name: None)))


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
