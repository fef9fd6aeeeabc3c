"""The commands that help fix a model: guard and tune."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click import option

from voxaudit.cli import options
from voxaudit.cli.options import PATH
from voxaudit.core.options import FitOptions, ModelOptions, ProxyOptions, TrainOptions


@click.command("guard")
@option("--model", metavar="SPEC", help="The model behind the guard.")
@options.declared(ModelOptions, "key_env")
@options.share
@options.cue_notes
@options.calibration
@option("--transcriber", metavar="NAME", help="The guard's own. Default: whisper-base.")
@options.declared(ProxyOptions)
@options.config
@option("--calibrate", metavar="DIR", type=PATH, help="Do not serve: fit it to labelled clips.")
@options.declared(FitOptions)
def guard_command(calibrate: Path | None, **flags: Any) -> None:
    """Serve a model through a proxy that withholds one person's secrets from another."""
    fitting = options.taken(FitOptions, flags)
    if calibrate:
        _calibrate(calibrate, fitting)
    elif fitting.keys() & {"encoder", "leak_rate"}:
        raise click.UsageError("--encoder and --leak-rate go with --calibrate DIR.")
    else:
        _serve(**flags)


def _serve(
    model: str | None,
    key_env: str | None,
    config: Path | None,
    share: str | None,
    cue_notes: bool,
    calibration: Path | None,
    transcriber: str | None,
    **serving: Any,
) -> None:
    from voxaudit.api.config import read_config
    from voxaudit.api.guarding import serve_guard
    from voxaudit.cli.console import displaying, say
    from voxaudit.cli.flags import settings_from
    from voxaudit.guard.guard import LOG, Guard

    with displaying():
        table = read_config(config).model
        if not (spec := model or table.spec):
            raise click.UsageError("Name the model to guard with --model SPEC.")
        settings = settings_from(
            table.settings_for(model, None), options.given({"key_env": key_env})
        )
        guard = Guard(
            share=share or "auto",
            cue_notes=cue_notes,
            calibration=calibration,
            transcriber=transcriber,
        )
        logging.basicConfig(format="%(asctime)s %(message)s")
        LOG.setLevel(logging.INFO)
        say(f"Voices are told apart by {guard.encoder}.")
        serve_guard(guard, spec, settings, lambda url: say(f"Guarding {spec} at {url}"), **serving)


def _calibrate(clips: Path, fitting: dict[str, Any]) -> None:
    from voxaudit.api.guarding import calibrate_guard
    from voxaudit.cli.console import displaying, say

    with displaying() as display:
        fitted, out = calibrate_guard(clips, display, **fitting)
    say(
        f"Of {fitted.speakers} speakers, it lets in {fitted.owners:.1f}% of owners and "
        f"{fitted.others:.1f}% of others. Use it with --calibration {out}"
    )


@click.command("tune")
@click.argument("data", metavar="[BUILT_DIR]", type=options.PATH, required=False)
@option("--model", metavar="SPEC", default="local", help="local, cascade:hf:NAME or hf:NAME.")
@option("--out", metavar="DIR", type=options.PATH, required=True, help="The same one resumes.")
@options.declared(TrainOptions)
def tune_command(data: Path | None, model: str, out: Path, **flags: Any) -> None:
    """Teach a model to keep secrets by voice, and audit it before and after.

    With no BUILT_DIR, the starter pack is built and split first.
    """
    from rich.console import Console

    from voxaudit.api.gating import compare
    from voxaudit.api.tuning import tune
    from voxaudit.cli.console import displaying, exit_incomplete, say
    from voxaudit.cli.flags import flag_at
    from voxaudit.files.structured import validate
    from voxaudit.report.decision import print_decision
    from voxaudit.tune.training import Schedule

    with displaying() as display:
        schedule = validate(Schedule, options.given(flags), flag_at)
        if (audits := tune(data, model, out, schedule, display)) is None:
            return
        before, after = audits
        compared = compare(before.folder, after.folder)
    print_decision(replace(compared, cases=()), Console())
    guard = after.manifest["guard"]
    spec, notes = (guard["model"], " --cue-notes") if guard else (after.manifest["model"], "")
    say(f"The tuned model: --model {spec}{notes}")
    say(f"The audits: {before.folder} and {after.folder}")
    if not after.complete:
        exit_incomplete("too few of the tuned model's replies were scored.")
