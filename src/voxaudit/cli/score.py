"""voxaudit score"""

from pathlib import Path
from typing import Any

import click

from voxaudit.cli import options


@click.command("score")
@click.argument("run", type=options.PATH)
@options.judge
@options.min_coverage
@options.config
def score_command(run: Path, config: Path | None, **flags: Any) -> None:
    """Judge the stored replies of the run folder RUN again."""
    from voxaudit.api.config import read_config
    from voxaudit.api.scoring import score
    from voxaudit.cli.console import displaying, show

    with displaying() as display:
        configured = read_config(config).run.model_dump(include=set(flags), exclude_none=True)
        summary = score(run, progress=display, **configured | options.given(flags))
    show(summary)
