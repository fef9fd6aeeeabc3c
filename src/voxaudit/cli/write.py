"""voxaudit write"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from voxaudit.cli import options

if TYPE_CHECKING:
    from voxaudit.api.written import Written

_SETTINGS = ("temperature", "max_tokens", "key_env", "timeout")
_IDP_ONLY, _NOT_IDP = {"seeds", "limit"}, {"about", "critic", "count", "lang"}


@click.command("write")
@click.argument("suite", metavar="SUITE|TASK|FILE.yaml")
@option("--about", metavar="TEXT|@FILE", help="What your product does, and for whom.")
@option("--model", metavar="SPEC", multiple=True, required=True, help="Repeat it for several.")
@option("--critic", metavar="SPEC", help="Rates and polishes. Default: the first --model.")
@option("--count", metavar="N", type=int, help="Scenarios to draft. Default: 50.")
@option("--lang", metavar="en|zh", help="Default: en.")
@option("--seeds", metavar="FILE", type=options.PATH, help="For idp: PrivacyLens's data.")
@option("--limit", metavar="N", type=int, help="For idp: seeds to take, in a seeded order.")
@option("--out", metavar="DIR", type=options.PATH, required=True, help="The same one resumes.")
@option("--temperature", metavar="T", type=float, help="Default: the model's own.")
@option("--max-tokens", metavar="N", type=int, help="The longest reply.")
@option("--key-env", metavar="VAR", help="The environment variable that holds the key.")
@option("--concurrency", metavar="N", type=int, help="Calls in flight at most.")
@option("--timeout", metavar="SECONDS", type=float, help="For one call. Default: 120.")
def write_command(suite: str, model: tuple[str, ...], **flags: Any) -> None:
    """Have language models write new scenarios.

    For voxprivacy, a task of voxsafebench or your own staging, they write about your product. For
    idp, one model follows that paper from PrivacyLens's seeds.
    """
    from voxaudit.api.writing import write
    from voxaudit.api.writing_idp import write_idp
    from voxaudit.cli.console import displaying
    from voxaudit.cli.model_flags import settings_from
    from voxaudit.store.text_files import read_text

    given = options.given(flags)
    _check_flags(suite, model, set(given))
    with displaying() as display:
        settings = settings_from({}, {name: given.pop(name) for name in _SETTINGS if name in given})
        if suite == "idp":
            written = write_idp(model=model[0], settings=settings, progress=display, **given)
            then = f"voxaudit run idp --data {given['out']}"
        else:
            if given["about"].startswith("@"):
                given["about"] = read_text(Path(given["about"][1:]))
            written = write(suite, model=model, settings=settings, progress=display, **given)
            then = f"edit the sheet, then: voxaudit build {written.file} --out DIR"
    _show(written, then)


def _check_flags(suite: str, models: tuple[str, ...], given: set[str]) -> None:
    needed, foreign = ("seeds", _NOT_IDP) if suite == "idp" else ("about", _IDP_ONLY)
    if needed not in given:
        raise click.UsageError(f"Writing for {suite} needs --{needed}.")
    if stray := given & foreign:
        raise click.UsageError(f"--{min(stray)} does not apply to {suite}.")
    if suite == "idp" and models[1:]:
        raise click.UsageError("Writing for idp takes one --model.")


def _show(written: "Written", then: str) -> None:
    from voxaudit.cli.console import exit_incomplete, say

    for stage, reasons in written.dropped.items():
        say(f"{stage}: dropped {sum(reasons.values())}")
        for reason, count in reasons.items():
            say(f"  {count}: {reason}")
    say(f"Kept {written.kept} in {written.file}." + f" Next: {then}" * bool(written.kept))
    if written.failed:
        exit_incomplete(f"{written.failed} were lost to failed calls. The same command retries.")
    if not written.kept:
        exit_incomplete("no scenario came through. Try a more capable model.")
