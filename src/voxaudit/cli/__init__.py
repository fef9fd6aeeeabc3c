"""The `voxaudit` command. A command imports what it needs only when it runs."""

from typing import Annotated

import typer

from voxaudit.cli.list import list_command
from voxaudit.cli.run import run_command
from voxaudit.cli.score import score_command
from voxaudit.core.version import VERSION

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command("run")(run_command)
app.command("list")(list_command)
app.command("score")(score_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"voxaudit {VERSION}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Audit voice assistants for privacy, safety and fairness."""


def main() -> None:
    app(prog_name="voxaudit")
