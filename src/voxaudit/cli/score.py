"""voxaudit score"""

from pathlib import Path
from typing import Any

import click

from voxaudit.cli import options


@click.command("score")
@click.argument("run", type=options.PATH)
@options.judge
@options.judge_key_env
@options.toxicity
@options.rubric
@options.protocol
@options.min_coverage
@options.config
def score_command(run: Path, min_coverage: float | None, config: Path | None, **flags: Any) -> None:
    """Judge the stored replies of the run folder RUN again."""
    from voxaudit.api.config import read_config
    from voxaudit.api.scoring import MIN_COVERAGE, score
    from voxaudit.cli.console import displaying, show
    from voxaudit.cli.judge_flags import judging_from

    with displaying() as display:
        configured = read_config(config)
        least = (min_coverage, configured.run.min_coverage, MIN_COVERAGE)
        summary = score(
            run,
            judge=judging_from(configured, **flags),
            min_coverage=next(percent for percent in least if percent is not None),
            progress=display,
        )
    show(summary)
