"""voxaudit report"""

from pathlib import Path
from typing import Any

import click
from click import option

from voxaudit.cli import options


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.PATH)
@option("--bundle", is_flag=True, help="A copy to pass on: a folder, or a .zip.")
@option("--no-audio", "audio", flag_value=False, default=True, help="Leave the sound out of it.")
@option("--no-words", "words", flag_value=False, default=True, help="Leave out words and sound.")
@option("--evidence", is_flag=True, help="Two pages to print and sign.")
@options.config
@option("--out", metavar="PATH", type=options.PATH, help="Default: in the run's folder.")
def report_command(runs: tuple[Path, ...], **flags: Any) -> None:
    """Write a run's report again; or, of several runs, a leaderboard."""
    from voxaudit.api.reporting import write_report
    from voxaudit.cli.console import displaying, say

    with displaying():
        say(f"Wrote {write_report(*runs, **flags)}")
