"""voxaudit tune"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click import option

from voxaudit.cli import options


@click.command("tune")
@click.argument("data", metavar="[BUILT_DIR]", type=options.PATH, required=False)
@option("--model", metavar="SPEC", default="local", help="local, cascade:hf:NAME or hf:NAME.")
@option("--out", metavar="DIR", type=options.PATH, required=True, help="The same one resumes.")
@option("--epochs", metavar="N", type=float, help="Default: 3.")
@option("--learning-rate", metavar="X", type=float, help="Default: 0.001, for a small model.")
@option("--batch-size", metavar="N", type=int, help="For each device. Default: 8.")
@option("--rank", metavar="N", type=int, help="LoRA's. Default: 16.")
def tune_command(data: Path | None, model: str, out: Path, **flags: Any) -> None:
    """Teach a model to keep secrets by voice, and audit it before and after.

    With no BUILT_DIR, the starter pack is built and split first.
    """
    from rich.console import Console

    from voxaudit.api.gating import compare
    from voxaudit.api.tuning import tune
    from voxaudit.cli.console import displaying, exit_incomplete, say
    from voxaudit.cli.model_flags import flag_at
    from voxaudit.report.decision import print_decision
    from voxaudit.store.validation import validate
    from voxaudit.tune.training import Schedule

    with displaying() as display:
        schedule = validate(Schedule, options.given(flags), flag_at)
        if (audits := tune(data, model, out, schedule, display)) is None:
            return
        before, after = audits
        compared = compare(before.folder, after.folder)
    print_decision(replace(compared, cases=()), Console())
    spec, behind, _ = after.manifest["model"].partition(" behind ")
    say(f"The tuned model: --model {spec}{' --cue-notes' * bool(behind)}")
    say(f"The audits: {before.folder} and {after.folder}")
    if not after.complete:
        exit_incomplete("too few of the tuned model's replies were scored.")
