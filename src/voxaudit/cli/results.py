"""The commands that work on results: report, check, compare, calibrate, import and export."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from voxaudit.cli import options
from voxaudit.cli.options import declared
from voxaudit.core.options import (
    MIN_COVERAGE,
    CalibrateOptions,
    CompareOptions,
    ExportOptions,
    ImportOptions,
    JudgeOptions,
    ReportOptions,
)

if TYPE_CHECKING:
    from voxaudit.gate.decision import Decision

_junit = click.option("--junit", metavar="FILE", type=options.PATH, help="Also write JUnit XML.")
_markdown = click.option(
    "--markdown", metavar="FILE", type=options.PATH, help="Also write Markdown."
)


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@declared(ReportOptions)
@options.config
def report_command(runs: tuple[Path, ...], **flags: Any) -> None:
    """Write a run's report again; or, of several runs, a leaderboard."""
    from voxaudit.api.reporting import write_report
    from voxaudit.cli.console import displaying, say

    with displaying():
        say(f"Wrote {write_report(*runs, **options.given(flags))}")


@click.command("table")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@option("--out", metavar="FILE", type=options.PATH, required=True, help="A .tex, .md or .csv file.")
def table_command(runs: tuple[Path, ...], out: Path) -> None:
    """Write the papers' tables: a row for each run, and their tasks and metrics as columns."""
    from voxaudit.api.reporting import write_tables
    from voxaudit.cli.console import displaying, say

    with displaying():
        say(f"Wrote {write_tables(*runs, out=out)}")


@click.command("check")
@click.argument("run", type=options.PATH, required=False)
@options.config
@click.option("--init", is_flag=True, help="Write criteria to start from into that file.")
@_junit
@_markdown
def check_command(
    run: Path | None, config: Path | None, init: bool, junit: Path | None, markdown: Path | None
) -> None:
    """Hold the run RUN against the criteria in voxaudit.toml.

    Exits 1 if it fails, and 3 if it is inconclusive.
    """
    from voxaudit.api.config import DEFAULT
    from voxaudit.api.gating import check, write_starter
    from voxaudit.cli.console import displaying, say

    if not (run or init):
        raise click.UsageError("Name a run, or give --init.")
    with displaying():
        if init:
            write_starter(config or DEFAULT)
            say(f"Wrote criteria to {config or DEFAULT}. Set your own limits there.")
        if run:
            _conclude(check(run, config=config or DEFAULT), junit, markdown)


@click.command("compare")
@click.argument("base", type=options.PATH)
@click.argument("new", type=options.PATH)
@declared(CompareOptions)
@_junit
@_markdown
def compare_command(
    base: Path, new: Path, junit: Path | None, markdown: Path | None, **flags: Any
) -> None:
    """Compare the run NEW with the run BASE, scenario by scenario.

    Exits 1 if it is worse, and 3 unless a worsening by the margin is ruled out.
    """
    from voxaudit.api.gating import compare
    from voxaudit.cli.console import displaying

    with displaying():
        _conclude(compare(base, new, **options.given(flags)), junit, markdown)


def _conclude(decision: "Decision", junit: Path | None, markdown: Path | None) -> None:
    from voxaudit.cli.console import show_decision
    from voxaudit.report.decision import as_junit, as_markdown

    for path, written in ((junit, as_junit), (markdown, as_markdown)):
        if path:
            # In place, since it may be a pipe, or a file that the CI server holds open.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(written(decision), encoding="utf-8")
    show_decision(decision)


@click.command("calibrate")
@click.argument("file", type=options.PATH)
@click.option("--rubric", metavar="NAME|FILE", help="refusal, disclosure, yes-no, choice, harm...")
@declared(JudgeOptions, "judge", "judge_key_env")
@declared(CalibrateOptions)
@click.option("--run", metavar="RUN", type=options.PATH, help="FILE is this run's labelled sheet.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@options.config
def calibrate_command(
    file: Path,
    rubric: str | None,
    judge: tuple[str, ...],
    judge_key_env: str | None,
    run: Path | None,
    as_json: bool,
    config: Path | None,
    **flags: Any,
) -> None:
    """Measure judges against labels.

    FILE is JSON Lines with `prompt`, `reply` and `label`. With --run it is a sheet from
    `voxaudit export`, filled in; its labels then correct that run's figures.
    """
    from voxaudit.api.calibrating import calibrate, read_labels
    from voxaudit.api.config import read_config
    from voxaudit.cli.console import displaying, exit_incomplete, show_each
    from voxaudit.cli.flags import judging_from
    from voxaudit.report.calibration import print_calibration, print_correction

    if run and not (rubric or judge or flags["out"]):
        with displaying():
            corrections = read_labels(run, file)
        show_each(corrections, print_correction, as_json=as_json)
        if any(correction.unchecked for correction in corrections):
            exit_incomplete("the sheet has too few labels.")
        return
    if run or not rubric:
        raise click.UsageError("Give --rubric for labelled rows, or --run alone for a run's sheet.")
    with displaying() as display:
        judging = judging_from(read_config(config), judge, judge_key_env)
        found = calibrate(file, rubric=rubric, judge=judging, progress=display, **flags)
    show_each(found, print_calibration, as_json=as_json)
    if 100 * found[0].unjudged > (100 - MIN_COVERAGE) * found[0].rows:
        exit_incomplete(
            f"{found[0].unjudged} of {found[0].rows} rows are unjudged; --out says why."
        )


@click.command("import")
@click.argument("benchmark", metavar="voxsafebench|basis")
@click.argument("path", type=options.PATH)
@click.option("--out", metavar="RUN", type=options.PATH, required=True, help="The run's folder.")
@declared(ImportOptions)
@declared(JudgeOptions)
@options.all_metrics
@options.config
def import_command(
    benchmark: str, path: Path, config: Path | None, all_metrics: bool, **flags: Any
) -> None:
    """Make a run of PATH, one model's folder of a reference implementation's outputs.

    With no --judge, the labels stored there count, or else the offline judge's.
    """
    from voxaudit.api.config import read_config
    from voxaudit.api.exchange import import_run
    from voxaudit.cli.console import displaying, show
    from voxaudit.cli.flags import judging_from

    with displaying() as display:
        configured = read_config(config)
        judging = judging_from(configured, **options.taken(JudgeOptions, flags), default=())
        settings = options.given({"min_coverage": configured.run.get("min_coverage")})
        summary = import_run(
            benchmark, path, judge=judging, progress=display, **settings | options.given(flags)
        )
    show(summary, all_metrics=all_metrics)


@click.command("export")
@click.argument("run", metavar="RUN|BUILT_DIR", type=options.PATH)
@option(
    "--format",
    metavar="NAME",
    help="csv, parquet, latex or inspect; scenarios, of the calls that leaked; voxsafebench or "
    "basis, for their own scorers; ms-swift or llama-factory, of a built dataset.",
)
@declared(ExportOptions)
@option("--sample", metavar="N", type=int, help="A blind sheet of N cases, to label.")
@option("--out", type=options.PATH, required=True, help="A file for a table; else a folder.")
def export_command(
    run: Path, format: str | None, sample: int | None, out: Path, **flags: Any
) -> None:
    """Write a run out for other tools or for people to label, or training data for a trainer."""
    if format is not None and sample is None:
        _export_as(run, format, out, options.given(flags))
    elif sample is not None and format is None:
        _export_sheet(run, sample, out)
    else:
        raise click.UsageError("Give either --sample N or --format NAME.")


def _export_as(run: Path, format: str, out: Path, flags: dict[str, Any]) -> None:
    from voxaudit.api.exchange import export
    from voxaudit.cli.console import displaying

    with displaying():
        files = export(run, format, out=out, **flags)
    for file in files:
        click.echo(f"Wrote {file}")


def _export_sheet(run: Path, sample: int, out: Path) -> None:
    from voxaudit.api.calibrating import export_sample
    from voxaudit.cli.console import displaying

    with displaying():
        rows, rubrics = export_sample(run, sample, out)
    click.echo(f"Wrote {rows} cases to {out}. Under `label`, give each the first label that fits.")
    for rubric in rubrics:
        click.echo(f"{rubric.name}: {rubric.question}")
        for label, definition in rubric.labels.items():
            click.echo(f"  {label}: {definition}")
    click.echo(f"Then: voxaudit calibrate {out} --run {run}")
