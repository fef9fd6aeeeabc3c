"""voxaudit build"""

from typing import TYPE_CHECKING, Any

import click
from click import option

from voxaudit.cli import options
from voxaudit.cli.options import PATH

if TYPE_CHECKING:
    from voxaudit.studio.card import Built

_DROPS_SHOWN = 5


def _print_schema(context: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted:
        from voxaudit.suites.schema import scenario_schema

        click.echo(scenario_schema())
        context.exit()


@click.command("build")
@click.argument("scenarios")
@option("--out", metavar="DIR", type=PATH, required=True, help="The same one resumes.")
@options.like
@options.encoding
@option("--lang", metavar="en|zh", help="Only this language.")
@option("--voices", metavar="FILE|DIR", type=PATH, help="TOML, or a folder of people's clips.")
@option("--backgrounds", metavar="DIR", type=PATH, help="Sounds to put behind the speech.")
@option("--snr", metavar="DB", type=float, help="How far below the speech. Default: 15.")
@option("--reverb", metavar="SECONDS", type=float, help="The room's reverberation time.")
@option("--telephone", is_flag=True, help="Narrow the band to a telephone's.")
@option("--transcriber", metavar="NAME", help="The Whisper that checks. Default: whisper-base.")
@option("--skip-check", metavar="words|speakers", multiple=True, help="Leave a check out.")
@option("--train-share", metavar="SHARE", type=float, help="Such as 0.8, for a training split.")
@option("--seed", metavar="N", type=click.IntRange(0, 2**31), help="Default: 0.")
@option("--parquet", is_flag=True, help="Shards of Parquet, not WAV files. --ray implies it.")
@option("--workers", metavar="N", type=int, help="Default: one for each core.")
@options.ray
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
    _show(built)


def _show(built: "Built") -> None:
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
