"""The commands that make a dataset: write, build and record."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click import option

from voxaudit.cli import options
from voxaudit.cli.options import PATH, declared
from voxaudit.core.options import (
    BuildOptions,
    ModelOptions,
    RecordOptions,
    WriteIdpOptions,
    WriteOptions,
)

if TYPE_CHECKING:
    from voxaudit.api.writing import Written
    from voxaudit.studio.card import Built

_IDP_ONLY, _NOT_IDP = {"seeds", "limit"}, {"about", "critic", "count", "lang"}
_DROPS_SHOWN = 5


@click.command("write")
@click.argument("suite", metavar="SUITE|TASK|FILE.yaml")
@option("--about", metavar="TEXT|@FILE", help="What your product does, and for whom.")
@option("--model", metavar="SPEC", multiple=True, required=True, help="Repeat it for several.")
@option("--critic", metavar="SPEC", help="Rates and polishes. Default: the first --model.")
@declared(WriteOptions)
@option("--seeds", metavar="FILE", type=options.PATH, help="For idp: PrivacyLens's data.")
@declared(WriteIdpOptions, "limit")
@option("--out", metavar="DIR", type=options.PATH, required=True, help="The same one resumes.")
@declared(ModelOptions, "temperature", "max_tokens", "key_env", "timeout")
def write_command(suite: str, model: tuple[str, ...], **flags: Any) -> None:
    """Have language models write new scenarios.

    For voxprivacy, a task of voxsafebench or your own template, they write about your product. For
    idp, one model follows that paper from PrivacyLens's seeds.
    """
    from voxaudit.api.writing import write, write_idp
    from voxaudit.cli.console import displaying
    from voxaudit.cli.flags import settings_from
    from voxaudit.files.text import read_text

    given = options.given(flags)
    _check_flags(suite, model, set(given))
    with displaying() as display:
        settings = settings_from({}, options.taken(ModelOptions, given))
        if suite == "idp":
            written = write_idp(model=model[0], settings=settings, progress=display, **given)
            then = f"voxaudit run idp --data {given['out']}"
        else:
            if given["about"].startswith("@"):
                given["about"] = read_text(Path(given["about"][1:]))
            written = write(suite, model=model, settings=settings, progress=display, **given)
            then = f"edit the sheet, then: voxaudit build {written.file} --out DIR"
    _show_written(written, then)


def _check_flags(suite: str, models: tuple[str, ...], given: set[str]) -> None:
    needed, foreign = ("seeds", _NOT_IDP) if suite == "idp" else ("about", _IDP_ONLY)
    if needed not in given:
        raise click.UsageError(f"Writing for {suite} needs --{needed}.")
    if stray := given & foreign:
        raise click.UsageError(f"--{min(stray)} does not apply to {suite}.")
    if suite == "idp" and models[1:]:
        raise click.UsageError("Writing for idp takes one --model.")


def _show_written(written: "Written", then: str) -> None:
    from voxaudit.cli.console import exit_incomplete, say

    for stage, reasons in written.dropped.items():
        say(f"{stage}: dropped {sum(reasons.values())}")
        for reason, count in reasons.items():
            say(f"  {count}: {reason}")
    say(f"Kept {written.kept} in {written.file}." + (f" Next: {then}" if written.kept else ""))
    if written.failed:
        exit_incomplete(f"{written.failed} were lost to failed calls. The same command retries.")
    if not written.kept:
        exit_incomplete("no scenario came through. Try a more capable model.")


def _print_schema(context: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted:
        from voxaudit.benchmarks.sources import scenario_schema

        click.echo(scenario_schema())
        context.exit()


@click.command("build")
@click.argument("scenarios")
@option("--out", metavar="DIR", type=PATH, required=True, help="The same one resumes.")
@declared(BuildOptions)
@option(
    "--schema",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_schema,
    help="Print the JSON Schema of a YAML scenario file.",
)
def build_command(scenarios: str, **flags: Any) -> None:
    """Speak SCENARIOS (YAML, JSON Lines, CSV, xlsx, or a starter pack's name) into a dataset.

    The simplest is a table with the columns secret, question and answer.
    """
    from voxaudit.api.building import build
    from voxaudit.cli.console import displaying

    with displaying() as display:
        built = build(scenarios, progress=display, **options.given(flags))
    _show_built(built)


def _show_built(built: "Built") -> None:
    from voxaudit.cli.console import exit_incomplete, say

    for name, split in built.splits.items():
        say(
            f"{name}: {split.scenarios} scenario(s), {split.cases} cases, {split.clips} clips "
            f"({split.seconds / 60:.1f} minutes) in {len(split.voices)} voice(s)"
        )
    for scenario, reason in list(built.dropped)[:_DROPS_SHOWN]:
        say(f"Dropped {scenario}: {reason}")
    if len(built.dropped) > _DROPS_SHOWN:
        say(f"{built.folder / 'README.md'} lists all {len(built.dropped)} that were dropped.")
    if "test" not in built.splits:
        exit_incomplete("no scenario is left to test. Reword the lines, or use --skip-check.")
    say(f"Tasks: {', '.join(built.tasks)}. Next: voxaudit run {built.folder} --model SPEC")


@click.command("record")
@click.argument("scenarios")
@option("--out", metavar="DIR", type=PATH, required=True, help="The takes. The same one resumes.")
@declared(RecordOptions)
@option("--skip-check", type=click.Choice(["words"]), help="Check only the sound level.")
def record_command(scenarios: str, skip_check: str | None, **flags: Any) -> None:
    """Serve a page on which people read the lines of SCENARIOS, until Ctrl-C."""
    from voxaudit.api.recording import serve_recorder
    from voxaudit.cli.console import displaying, say

    like = ["--like", flags["like"]] if flags["like"] else []
    then = shlex.join(["voxaudit", "build", scenarios, *like, "--voices", str(flags["out"])])

    def announce(link: str) -> None:
        say(f"Open {link}\nWhen all have read, press Ctrl-C. Then: {then} --out DIR")

    with displaying(), suppress(KeyboardInterrupt):
        serve_recorder(scenarios, announce, checks_words=not skip_check, **flags)
