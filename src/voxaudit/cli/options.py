"""Options that several commands share."""

from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)

judge = click.option(
    "--judge",
    metavar="SPEC",
    multiple=True,
    help="offline (the default), or none to only collect replies.",
)
min_coverage = click.option(
    "--min-coverage",
    metavar="PERCENT",
    type=float,
    help="Exit 3 if less of a task is scored. Default: 95.",
)
config = click.option(
    "--config", metavar="FILE", type=PATH, help="Default: ./voxaudit.toml, if it is there."
)


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """The flags that the user typed, which outrank the configuration."""
    return {name: value for name, value in flags.items() if value not in (None, ())}
