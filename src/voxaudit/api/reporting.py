"""Pages about finished runs: a report, a leaderboard, a copy to pass on, pages to sign, tables."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from voxaudit.api.config import DEFAULT, read_config
from voxaudit.api.gating import decide
from voxaudit.api.scoring import read_run
from voxaudit.core.errors import InputError
from voxaudit.core.options import PathLike, ReportOptions, with_defaults
from voxaudit.files.paths import check_new, write_whole
from voxaudit.files.tables import write_sheet
from voxaudit.report import papers
from voxaudit.report.bundle import write_bundle
from voxaudit.report.evidence import write_evidence
from voxaudit.report.html import link, render, write_page
from voxaudit.report.leaderboard import leaderboard
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import REPORT

LEADERBOARD = "leaderboard.html"


def write_report(
    *folders: PathLike, config: PathLike | None = None, **options: Unpack[ReportOptions]
) -> Path:
    """Write the page or the bundle that `voxaudit report` would, and return its path.

    A bundle has `audio` by default, unless it is of a scan.
    """
    chosen = with_defaults(ReportOptions, options)
    out, bundle, evidence = chosen["out"], chosen["bundle"], chosen["evidence"]
    audio, words = chosen["audio"], chosen["words"]
    if not bundle and (audio is False or not words):
        raise InputError("--no-audio and --no-words are for a --bundle. Add that.")
    if not folders or (evidence and (bundle or folders[1:])):
        raise InputError("Name one run for --evidence, and one or more for a report or --bundle.")
    runs, path = list(map(read_run, folders)), None if out is None else Path(out)
    home = Path() if runs[1:] else runs[0].summary.folder
    if bundle:
        audio = not any(run.is_scan for run in runs) if audio is None else audio
        return _bundle(runs, path or home / "bundle", with_audio=audio, with_words=words)
    path = path or home / ("evidence.html" if evidence else LEADERBOARD if runs[1:] else REPORT)
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path} would be a web page. Give --out a name that ends in .html.")
    if evidence:
        criteria = Path(config or DEFAULT)
        has_criteria = read_config(criteria if config else None).check
        decision = decide(runs[0], criteria) if has_criteria else None
        write_evidence(runs[0], decision, criteria, path)
    elif runs[1:]:
        _write_leaderboard(runs, [run.summary.folder for run in runs], path)
    else:
        write_page(runs[0], path)
    return path


def write_tables(*folders: PathLike, out: PathLike) -> Path:
    """Write the papers' tables of some runs, as `voxaudit table` does. `out` names the format."""
    path, suffix = Path(out), Path(out).suffix.lower()
    if suffix not in (".tex", ".md", ".csv"):
        raise InputError(f"Give --out a name that ends in .tex, .md or .csv, not {path.name}.")
    check_new(path)
    if not (tables := papers.paper_tables(list(map(read_run, folders)))):
        raise InputError("The runs have no figures. Name runs that were scored.")
    if suffix == ".csv":
        write_sheet(path, papers.as_rows(tables))
    else:
        as_text = papers.as_latex if suffix == ".tex" else papers.as_markdown
        write_whole(path, as_text(tables).encode())
    return path


def _write_leaderboard(runs: Sequence[JudgedRun], folders: Sequence[Path], path: Path) -> None:
    links = {r.summary.folder: link(f / REPORT, path) for r, f in zip(runs, folders, strict=True)}
    render("leaderboard", path, board=leaderboard(runs), links=links)


def _bundle(runs: Sequence[JudgedRun], out: Path, **contents: bool) -> Path:
    """Write a bundle of the runs to a new folder or .zip file.

    An existing one is refused: a copy without words must not end up beside older audio.
    """
    if out.exists():
        raise InputError(f"{out} exists. Remove it, or give --out a new name.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=out.parent) as scratch:
        made = Path(scratch, "bundle")
        folders = [made / str(n) for n in range(1, 1 + len(runs))] if runs[1:] else [made]
        for run, folder in zip(runs, folders, strict=True):
            write_bundle(run, folder, **contents)
        if runs[1:]:
            _write_leaderboard(runs, folders, made / LEADERBOARD)
        if out.suffix.lower() == ".zip":
            made = Path(shutil.make_archive(str(made), "zip", made))
        made.rename(out)
    return out
