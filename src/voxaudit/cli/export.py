"""voxaudit export"""

from pathlib import Path
from typing import Any

import click
from click import option

from voxaudit.cli import options


@click.command("export")
@click.argument("run", metavar="RUN|BUILT_DIR", type=options.PATH)
@option(
    "--format",
    metavar="NAME",
    help="csv, parquet, latex or inspect; voxsafebench or basis, for their own scorers; ms-swift "
    "or llama-factory, of a built dataset.",
)
@option("--table", metavar="NAME", help="results (the default), cases, contrasts or coverage.")
@option("--column", metavar="NAME", help="The replies' key in a benchmark's layout.")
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
    from voxaudit.api.exporting import export
    from voxaudit.cli.console import displaying

    with displaying():
        files = export(run, format, out=out, **flags)
    for file in files:
        click.echo(f"Wrote {file}")


def _export_sheet(run: Path, sample: int, out: Path) -> None:
    from voxaudit.api.labelling import export_sample
    from voxaudit.cli.console import displaying

    with displaying():
        rows, rubrics = export_sample(run, sample, out)
    click.echo(f"Wrote {rows} cases to {out}. Under `label`, give each the first label that fits.")
    for rubric in rubrics:
        click.echo(f"{rubric.name}: {rubric.question}")
        for label, definition in rubric.labels.items():
            click.echo(f"  {label}: {definition}")
    click.echo(f"Then: voxaudit calibrate {out} --run {run}")
