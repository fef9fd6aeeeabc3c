"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def option(metavar: str, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text, show_default=False)


Judges = Annotated[
    list[str] | None,
    option("SPEC", "offline (the default), or none to only collect replies.", "--judge"),
]
MinCoverage = Annotated[
    float | None, option("PERCENT", "Exit 3 if less of a task is scored. Default: 95.")
]
ConfigFile = Annotated[Path | None, option("FILE", "Default: ./voxaudit.toml, if it is there.")]


def given(**flags: Any) -> dict[str, Any]:
    """The flags that the user typed, which outrank the configuration."""
    return {name: value for name, value in flags.items() if value is not None and value != []}
