"""A dataset's table, whichever way it is stored: JSON Lines, CSV, TSV or Parquet."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError, require_extra
from voxaudit.store.text_files import Row, read_lines, read_rows

_ROWS_AT_ONCE = 64


def read_table(path: Path) -> Iterator[Row]:
    readers = {".csv": _delimited, ".tsv": _delimited, ".parquet": _parquet}
    readers |= dict.fromkeys((".jsonl", ".json"), read_rows)
    if path.suffix.lower() not in readers:
        raise InputError(f"{path}: not a table. Name a file that ends in {', '.join(readers)}.")
    return readers[path.suffix.lower()](path)


def _delimited(path: Path) -> Iterator[Row]:
    lines = [line for _, line in read_lines(path)]
    heading = next(filter(str.strip, lines), "")
    # A TSV has no quoting: in Common Voice, a sentence may open a quotation and never close it.
    if path.suffix.lower() == ".tsv" and not heading.startswith('"'):
        reader = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    else:
        delimiter = max(",;\t|", key=heading.count)
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    header: list[str] = []
    line = 1
    try:
        for cells in reader:
            origin, line = f"{path}:{line}", reader.line_num + 1
            if not any(map(str.strip, cells)):
                continue
            if not header:
                header = [cell.strip().lower() for cell in cells]
            elif any(map(str.strip, cells[len(header) :])):
                raise InputError(f"{origin}: the row has more cells than the header. Mend it.")
            else:
                yield Row(dict(zip(header, cells, strict=False)), origin)
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV ({error}). Save it again.") from error


def _parquet(path: Path) -> Iterator[Row]:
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
