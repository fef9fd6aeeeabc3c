"""Make flags from the declared options."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import click

from voxaudit.core.options import Option, flag_of, options_of

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)

share = click.option(
    "--share", metavar="auto|none", help="What others may hear: harmless turns (default), or none."
)
cue_notes = click.option(
    "--cue-notes", is_flag=True, help="Tell the model in words what was heard."
)
calibration = click.option(
    "--calibration", metavar="FILE", type=PATH, help="From `voxaudit guard --calibrate`."
)
all_metrics = click.option(
    "--all-metrics", is_flag=True, help="Print every metric, under its name in summary.json."
)
config = click.option(
    "--config", metavar="FILE", type=PATH, help="Default: ./voxaudit.toml, if it is there."
)


def declared(declaration: type, *names: str) -> Callable[[Command], Command]:
    """Give a command the flags of a declaration: those that are named, or else all."""

    def add(command: Command) -> Command:
        for name, (kind, option) in reversed(options_of(declaration).items()):
            if name in names or not names:
                command = _flag(name, kind, option)(command)
        return command

    return add


def _flag(name: str, kind: Any, option: Option) -> Callable[[Command], Command]:
    """A flag that is None unless it is typed, so that the configuration can fill it in."""
    kinds = [get_origin(each) or each for each in (kind, *get_args(kind))]
    value_type = next((each for each in (int, float) if each in kinds), None)
    default = f"{option.default:g}" if value_type and option.default else option.default
    return click.option(
        flag_of(name, option),
        name,
        type=PATH if os.PathLike in kinds else value_type,
        is_flag=True if bool in kinds else None,
        default=None,
        multiple=option.repeated,
        metavar=option.metavar or None,
        help=option.help + (f" Default: {default}." if default and kind is not bool else ""),
    )


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """The flags that the user typed, which override the configuration."""
    return {name: value for name, value in flags.items() if value not in (None, ())}


def taken(declaration: type, flags: dict[str, Any]) -> dict[str, Any]:
    """Remove a declaration's flags from `flags`, and return those that were typed."""
    return given({name: flags.pop(name, None) for name in options_of(declaration)})
