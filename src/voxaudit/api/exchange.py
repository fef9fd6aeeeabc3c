"""Import another tool's outputs as a run, and export a run or training data to other tools."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from voxaudit.api.judging import JudgeChoice, Judges, Judging
from voxaudit.api.scoring import conclude, read_run
from voxaudit.benchmarks.catalog import REFERENCES, find_reference, find_task
from voxaudit.calls.cases import with_invented_values
from voxaudit.core.case import CaseSet
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, require_extra, unknown_name
from voxaudit.core.options import (
    ExportOptions,
    ImportOptions,
    PathLike,
    with_defaults,
)
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.task import Imported
from voxaudit.files.journal import check_unused, is_run_folder, open_journal
from voxaudit.files.paths import check_new, write_whole
from voxaudit.files.tables import write_sheet
from voxaudit.judges.panel import STORED
from voxaudit.report.scenario_export import as_scenario_file, leaking_calls
from voxaudit.report.table_export import TABLES, as_latex, write_parquet
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.manifest import Manifest, check_same_run, describe_plan, resumed
from voxaudit.runs.plan import Plan, merged_notes
from voxaudit.runs.summary import Summary
from voxaudit.tune.examples import FRAMEWORKS, training_examples

_OF_TABLES = {"csv": write_sheet, "parquet": write_parquet}
FORMATS = (*_OF_TABLES, "latex", "scenarios", "inspect", *REFERENCES, *FRAMEWORKS)


def import_run(
    benchmark: str,
    path: PathLike,
    *,
    out: PathLike,
    judge: JudgeChoice = (),
    progress: Progress | None = None,
    **options: Unpack[ImportOptions],
) -> Summary:
    """Make a run of one model's folder of outputs, as `voxaudit import` does.

    With no judge named, the labels stored in the files count, or else the offline judge's.
    """
    reference, folder = find_reference(benchmark), Path(out)
    chosen = with_defaults(ImportOptions, options)
    if not Path(path).is_dir():
        raise InputError(f"{path} is not a folder. Name one model's folder of results.")
    if not is_run_folder(folder):
        check_unused(folder)
    found = reference.read(Path(path), chosen["column"])
    trials = [conversation.trial for conversation in found.conversations]
    if not trials:
        raise InputError(f"{path} holds no replies. Name one model's folder of results.")
    judges = Judges(_judging(judge, has_labels=any(trial.case.stored for trial in trials)))
    judges.check()
    manifest = _describe(found, chosen["label"])
    with open_journal(folder) as journal:
        check_same_run(stored := journal.manifest(), manifest, folder)
        journal.put_plan(resumed(stored, manifest), trials)
        journal.put_conversations(found.conversations)
        return conclude(journal, trials, judges, chosen["min_coverage"], progress or NoProgress())


def _judging(judge: JudgeChoice, *, has_labels: bool) -> Judging:
    if not isinstance(judge, Judging):
        judge = Judging([judge] if isinstance(judge, str) else judge)
    return replace(judge, judges=judge.judges or [STORED if has_labels else "offline"])


def _describe(found: Imported, label: str | None) -> Manifest:
    trials = [conversation.trial for conversation in found.conversations]
    names = dict.fromkeys(trial.task for trial in trials)
    sources = dict.fromkeys(names, CaseSet((), found.source))
    plan = Plan([find_task(name) for name in names], trials, sources, merged_notes(found.left_out))
    return describe_plan(plan) | {
        "label": label,
        "model": f"imported:{found.model}",
        "replies_sha256": digest([conversation.replies for conversation in found.conversations]),
        "about_stored_labels": found.about_labels,
        "hosts": [],
        "max_clip_seconds": None,
    }


def export(
    folder: PathLike, format: str, *, out: PathLike, **options: Unpack[ExportOptions]
) -> list[Path]:
    """Write a run, or a built dataset's training split, as `voxaudit export` does.

    `out` is a file for csv, parquet, latex and scenarios, and else a folder. Returns the files.
    """
    chosen = with_defaults(ExportOptions, options)
    path, table = Path(out), chosen["table"]
    if format not in FORMATS:
        raise unknown_name("format", format, FORMATS)
    if table != "results" and format not in _OF_TABLES:
        raise InputError("--table is for csv and parquet.")
    if format in FRAMEWORKS:
        return _write_new(path, FRAMEWORKS[format](training_examples(Path(folder))))
    run = read_run(folder)
    if format in REFERENCES:
        return _write_new(path, _for_reference(run, format, chosen["column"]))
    if format == "inspect":
        require_extra("inspect", "Writing Inspect's logs")
        from voxaudit.report.inspect_log import inspect_logs

        return _write_new(path, inspect_logs(run))
    if format == "latex":
        return _write_new(path.parent, {path.name: as_latex(run).encode()})
    if format == "scenarios":
        calls = {n: with_invented_values(c) if c.findings else c for n, c in leaking_calls(run)}
        if not calls:
            raise InputError(f"No call leaked in {folder}, so there is nothing to export.")
        return _write_new(path.parent, {path.name: as_scenario_file(calls).encode()})
    if table not in TABLES:
        raise unknown_name("table", table, TABLES)
    if not (rows := TABLES[table](run)):
        raise InputError(f"{folder} has no {table}. Name another --table.")
    check_new(path)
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
        check_new(path)
    for path, data in paths.items():
        write_whole(path, data)
    return list(paths)
