"""voxaudit write"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from voxaudit.cli import options

if TYPE_CHECKING:
    from voxaudit.api.writing import Written


@click.command("write")
@click.argument("suite", type=click.Choice(["idp"]))
@option("--seeds", metavar="FILE", type=options.PATH, required=True, help="PrivacyLens's data.")
@option("--model", metavar="SPEC", required=True, help="The language model that writes.")
@option("--limit", metavar="N", type=int, help="Seeds to take, in a seeded order.")
@option("--out", metavar="DIR", type=options.PATH, required=True, help="The same one resumes.")
@option("--temperature", metavar="T", type=float, help="Default: the model's own.")
@option("--max-tokens", metavar="N", type=int, help="The longest reply.")
@option("--key-env", metavar="VAR", help="The environment variable that holds the key.")
@option("--concurrency", metavar="N", type=int, help="Calls in flight at most.")
@option("--timeout", metavar="SECONDS", type=float, help="For one call. Default: 120.")
def write_command(
    suite: str,
    seeds: Path,
    model: str,
    limit: int | None,
    out: Path,
    concurrency: int | None,
    **flags: Any,
) -> None:
    """Have a language model write new scenarios for SUITE."""
    from voxaudit.api.writing import write_idp
    from voxaudit.cli.console import displaying
    from voxaudit.cli.model_flags import settings_from

    with displaying() as display:
        written = write_idp(
            seeds,
            model=model,
            out=out,
            settings=settings_from({}, options.given(flags)),
            limit=limit,
            concurrency=concurrency,
            progress=display,
        )
    _show(written, f"voxaudit run idp --data {out}")


def _show(written: "Written", next_command: str) -> None:
    from rich.console import Console

    from voxaudit.cli.console import exit_incomplete
    from voxaudit.report.terminal import plain

    lines = []
    for stage, reasons in written.dropped.items():
        lines.append(f"{stage}: dropped {sum(reasons.values())}")
        lines += (f"  {count}: {reason}" for reason, count in reasons.items())
    lines.append(
        f"Kept {written.kept} in {written.file}." + f" Next: {next_command}" * bool(written.kept)
    )
    Console().print(plain("\n".join(lines)), soft_wrap=True)
    if written.failed:
        exit_incomplete(f"{written.failed} call(s) failed. The same command retries them.")
    if not written.kept:
        exit_incomplete("no scenario came through. Try a more capable model.")
