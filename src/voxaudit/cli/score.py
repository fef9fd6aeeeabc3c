"""voxaudit score"""

from pathlib import Path
from typing import Annotated

import typer

from voxaudit.cli.options import Judges, MinCoverage


def score_command(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a run.")],
    judge: Judges = None,
    min_coverage: MinCoverage = 95,
) -> None:
    """Judge a run's stored replies again."""
    from voxaudit.api.scoring import score
    from voxaudit.cli.console import displaying, show

    with displaying() as display:
        summary = score(run, judge=judge or "offline", min_coverage=min_coverage, progress=display)
    show(summary, min_coverage)
