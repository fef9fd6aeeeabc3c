"""A table, however it was saved: JSON Lines, JSON, Parquet, CSV, TSV or xlsx."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError, require_extra
from voxaudit.store.sheets import Record, Sheet, sheets_of
from voxaudit.store.text_files import Row, read_rows

SUFFIXES = (".jsonl", ".json", ".ndjson", ".csv", ".tsv", ".xlsx", ".parquet")
_ROWS_AT_ONCE = 64


def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip(" *:：").casefold())


@dataclass(frozen=True, slots=True)
class Header:
    """A sheet's header is its first row that names all of any one of the `required` sets.

    A heading that is nearly one of the `optional` names is taken for a misspelling.
    """

    required: Sequence[Sequence[str]]
    optional: Sequence[str] = ()
    name_of: Callable[[str], str] = column_name

    def names(self, record: Record) -> list[str]:
        return list(map(self.name_of, record.cells))

    def met_by(self, names: Iterable[str]) -> Sequence[str] | None:
        present = set(names)
        return next((columns for columns in self.required if present >= set(columns)), None)


def find_table(folder: Path, *names: str) -> Path | None:
    """The first of those files, in any letter case. With no names, the folder's metadata."""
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
    """A tab of notes is passed over. One with a misspelt header, or with none, has rows to lose."""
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
            raise InputError(
                f"{origin}: “{record.split_prose}” seems to be one text, and would be read as two "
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
    """The `datasets` library stores a class as a number, and its names beside the schema."""
    features = orjson.loads(metadata.get(b"huggingface", b"{}")).get("info", {}).get("features", {})
    return {
        column: dict(enumerate(feature["names"]))
        for column, feature in features.items()
        if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
    }
