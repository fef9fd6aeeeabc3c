"""Options that several commands share."""

from typing import Annotated

import typer

Judges = Annotated[
    list[str] | None,
    typer.Option(
        "--judge", metavar="SPEC", help="offline (the default), or none to only collect replies."
    ),
]
MinCoverage = Annotated[
    float, typer.Option(metavar="PERCENT", help="Exit 3 if less of a task than this is scored.")
]
