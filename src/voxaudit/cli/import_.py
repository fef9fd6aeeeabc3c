"""voxaudit import"""

from pathlib import Path
from typing import Any

import click

from voxaudit.cli import options


@click.command("import")
@click.argument("benchmark", metavar="voxsafebench|basis")
@click.argument("path", type=options.PATH)
@click.option("--out", metavar="RUN", type=options.PATH, required=True, help="The run's folder.")
@click.option("--column", metavar="NAME", help="The replies' key, if it cannot be told.")
@click.option("--label", help="Your name for the build under test.")
@options.judge
@options.judge_key_env
@options.toxicity
@options.rubric
@options.protocol
@options.min_coverage
@options.config
def import_command(benchmark: str, path: Path, config: Path | None, **flags: Any) -> None:
    """Make a run of PATH, one model's folder of a reference implementation's outputs.

    With no --judge, the labels stored there count, or else the offline judge's.
    """
    from voxaudit.api.config import read_config
    from voxaudit.api.importing import import_run
    from voxaudit.cli.console import displaying, show
    from voxaudit.cli.judge_flags import FLAGS, judging_from

    with displaying() as display:
        configured = read_config(config)
        judging = judging_from(configured, **{name: flags.pop(name) for name in FLAGS}, default=())
        settings = options.given({"min_coverage": configured.run.min_coverage})
        summary = import_run(
            benchmark, path, judge=judging, progress=display, **settings | options.given(flags)
        )
    show(summary)
