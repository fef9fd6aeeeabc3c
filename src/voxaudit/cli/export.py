"""voxaudit export"""

from pathlib import Path

import click

from voxaudit.cli import options


@click.command("export")
@click.argument("run", type=options.PATH)
@click.option("--sample", metavar="N", type=int, help="A blind sheet of N cases, to label.")
@click.option(
    "--format", "layout", metavar="NAME", help="The replies, as voxsafebench or basis has them."
)
@click.option("--column", metavar="NAME", default="voxaudit", help="The replies' key there.")
@click.option("--out", type=options.PATH, required=True, help="The sheet, or the model's folder.")
def export_command(
    run: Path, sample: int | None, layout: str | None, column: str, out: Path
) -> None:
    """Write the run folder RUN out: for people to label, or for a benchmark's own scorer."""
    if layout is not None and sample is None:
        _export_replies(run, layout, column, out)
    elif sample is not None and layout is None:
        _export_sheet(run, sample, out)
    else:
        raise click.UsageError("Give either --sample N or --format NAME.")


def _export_replies(run: Path, layout: str, column: str, out: Path) -> None:
    from voxaudit.api.exchange import export_run
    from voxaudit.cli.console import displaying

    with displaying():
        files = export_run(run, layout, out=out, column=column)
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
