"""Write a run, or training data, in another tool's format."""

import re
from collections.abc import Mapping
from pathlib import Path

from voxaudit.api.arguments import PathLike
from voxaudit.api.reading import read_run
from voxaudit.core.errors import InputError, require_extra, unknown_name
from voxaudit.report.exports.tables import TABLES, as_latex, write_parquet
from voxaudit.runs.judged import JudgedRun
from voxaudit.store.files import write_whole
from voxaudit.store.sheets import write_sheet
from voxaudit.suites.catalog import REFERENCES
from voxaudit.tune.examples import training_examples
from voxaudit.tune.frameworks import FRAMEWORKS

_OF_TABLES = {"csv": write_sheet, "parquet": write_parquet}
FORMATS = (*_OF_TABLES, "latex", "inspect", *REFERENCES, *FRAMEWORKS)


def export(
    folder: PathLike,
    format: str,
    *,
    out: PathLike,
    table: str = "results",
    column: str = "voxaudit",
) -> list[Path]:
    """Write a run, or a built dataset's training split, as `voxaudit export` does.

    `out` is a file for csv, parquet and latex, and else a folder. Returns the files.
    """
    path = Path(out)
    if format not in FORMATS:
        raise unknown_name("format", format, FORMATS)
    if table != "results" and format not in _OF_TABLES:
        raise InputError("--table is for csv and parquet.")
    if format in FRAMEWORKS:
        return _write_new(path, FRAMEWORKS[format](training_examples(Path(folder))))
    run = read_run(folder)
    if format in REFERENCES:
        return _write_new(path, _for_reference(run, format, column))
    if format == "inspect":
        require_extra("inspect", "Writing Inspect's logs")
        from voxaudit.report.exports.inspect_log import inspect_logs

        return _write_new(path, inspect_logs(run))
    if format == "latex":
        return _write_new(path.parent, {path.name: as_latex(run).encode()})
    if table not in TABLES:
        raise unknown_name("table", table, TABLES)
    if not (rows := TABLES[table](run)):
        raise InputError(f"{folder} has no {table}. Name another --table.")
    _check_new(path)
    _OF_TABLES[format](path, rows)
    return [path]


def _for_reference(run: JudgedRun, benchmark: str, column: str) -> Mapping[str, bytes]:
    if not re.fullmatch(r"[\w.]+", column):
        raise InputError(f"--column {column!r} must be letters, digits, dots and underscores.")
    judged = list(zip(run.conversations, run.verdicts, strict=True))
    if files := REFERENCES[benchmark].write(judged, column):
        return files
    raise InputError(
        f"{run.summary.folder} has no replies that {benchmark}'s layout has a place for."
    )


def _write_new(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    paths = {folder / name: data for name, data in files.items()}
    for path in paths:
        _check_new(path)
    for path, data in paths.items():
        write_whole(path, data)
    return list(paths)


def _check_new(path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} exists. Give --out a new name.")
