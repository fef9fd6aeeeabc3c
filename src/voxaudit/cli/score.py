"""voxaudit score"""

from pathlib import Path
from typing import Annotated

import typer

from voxaudit.cli.options import ConfigFile, Judges, MinCoverage, given


def score_command(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a run.")],
    judge: Judges = None,
    min_coverage: MinCoverage = None,
    config: ConfigFile = None,
) -> None:
    """Judge a run's stored replies again."""
    from voxaudit.api.config import read_config
    from voxaudit.api.scoring import score
    from voxaudit.cli.console import displaying, show

    with displaying() as display:
        configured = read_config(config).run
        options = given(judge=configured.judge, min_coverage=configured.min_coverage)
        options |= given(judge=judge, min_coverage=min_coverage)
        summary = score(run, progress=display, **options)
    show(summary)
