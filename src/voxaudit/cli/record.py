"""voxaudit record"""

import shlex
from contextlib import suppress
from typing import Any

import click
from click import option

from voxaudit.cli import options
from voxaudit.cli.options import PATH


@click.command("record")
@click.argument("scenarios")
@option("--out", metavar="DIR", type=PATH, required=True, help="The takes. The same one resumes.")
@options.like
@options.encoding
@option("--each", metavar="N", default=20, show_default=True, help="Scenarios for one reader.")
@option("--consent", metavar="FILE", type=PATH, help="Your own wording of what readers agree to.")
@option("--transcriber", metavar="NAME", default="openai/whisper-base", help="Checks the takes.")
@option("--skip-check", type=click.Choice(["words"]), help="Check only the sound level.")
@option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
def record_command(scenarios: str, skip_check: str | None, **flags: Any) -> None:
    """Serve a page on which people read the lines of SCENARIOS, until Ctrl-C."""
    from voxaudit.api.recording import serve_recorder
    from voxaudit.cli.console import displaying, say

    like = ["--like", flags["like"]] if flags["like"] else []
    then = shlex.join(["voxaudit", "build", scenarios, *like, "--voices", str(flags["out"])])

    def announce(link: str) -> None:
        say(f"Open {link}\nWhen all have read, press Ctrl-C. Then: {then} --out DIR")

    if skip_check:
        flags["transcriber"] = None
    with displaying(), suppress(KeyboardInterrupt):
        serve_recorder(scenarios, announce, **flags)
