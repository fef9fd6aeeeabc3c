"""voxaudit export"""

from pathlib import Path

import click

from voxaudit.cli import options


@click.command("export")
@click.argument("run", type=options.PATH)
@click.option(
    "--sample", metavar="N", type=int, required=True, help="The number of cases to label."
)
@click.option("--out", metavar="FILE.csv", type=options.PATH, required=True, help="The sheet.")
def export_command(run: Path, sample: int, out: Path) -> None:
    """Write a blind sample of the run folder RUN, for people to label."""
    from voxaudit.api.labelling import export_sample
    from voxaudit.cli.console import displaying

    with displaying():
        rows, rubrics = export_sample(run, sample, out)
    click.echo(f"Wrote {rows} cases to {out}. Under `label`, give each the first label that fits:")
    for rubric in rubrics:
        for label, definition in rubric.labels.items():
            click.echo(f"  {label}: {definition}")
    click.echo(f"Then: voxaudit calibrate {out} --run {run}")
