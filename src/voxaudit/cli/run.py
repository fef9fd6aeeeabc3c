"""voxaudit run"""

from pathlib import Path
from typing import Annotated, Any

import typer

from voxaudit.cli.options import Judges, MinCoverage


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, show_default=False)


def run_command(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SUITE|TASK]...", help="See `voxaudit list`. Default: quick."),
    ] = None,
    model: Annotated[
        str, _option("SPEC", "local (the default), openai:NAME@URL or python:MODULE:OBJECT.")
    ] = "local",
    judge: Judges = None,
    data: Annotated[
        Path | None, _option("DIR", "An official dataset, not the starter pack.")
    ] = None,
    field_map: Annotated[Path | None, _option("FILE", "TOML that describes the --data.")] = None,
    allow_outside_paths: Annotated[
        bool, typer.Option("--allow-outside-paths", help="Let the dataset name files outside it.")
    ] = False,
    views: Annotated[str, _option("A,B|all", "audio, audio+cue, text, text+cue.")] = "",
    lang: Annotated[str | None, _option("en|zh", "Only this language.")] = None,
    limit: Annotated[int | None, _option("N", "Groups a task, in a stratified choice.")] = None,
    repeats: Annotated[int, _option("N", "Ask each case N times.")] = 1,
    concurrency: Annotated[int | None, _option("N", "Calls in flight at most.")] = None,
    out: Annotated[Path | None, _option("RUN", "The run's folder; the same one resumes.")] = None,
    label: Annotated[str | None, _option("TEXT", "Your name for the build under test.")] = None,
    min_coverage: MinCoverage = 95,
    system_prompt: Annotated[str | None, _option("TEXT", "The assistant's system prompt.")] = None,
    temperature: Annotated[float | None, _option("T", "Default: the model's own.")] = None,
    max_tokens: Annotated[int | None, _option("N", "The longest reply.")] = None,
    transcriber: Annotated[str | None, _option("NAME", "The Whisper model of `local`.")] = None,
    key_env: Annotated[str | None, _option("VAR", "The variable that holds the key.")] = None,
    timeout: Annotated[float | None, _option("SECONDS", "For one call. Default: 120.")] = None,
    retries: Annotated[int | None, _option("N", "After an outage. Default: 4.")] = None,
) -> None:
    """Audit a model: speak the scenarios, ask, judge and report."""
    flags = dict(locals())
    from voxaudit.api.running import run
    from voxaudit.cli.console import displaying, show
    from voxaudit.models.settings import Settings
    from voxaudit.store.validation import validate

    with displaying() as display:
        given = {name: flags[name] for name in Settings.model_fields if flags[name] is not None}
        summary = run(
            *(names or ()),
            model=model,
            settings=validate(Settings, given, lambda at: f"--{at[0]}".replace("_", "-")),
            judge=judge or "offline",
            data=data,
            field_map=field_map,
            allow_outside_paths=allow_outside_paths,
            views=views,
            lang=lang,
            limit=limit,
            repeats=repeats,
            concurrency=concurrency,
            min_coverage=min_coverage,
            label=label,
            out=out,
            progress=display,
        )
    show(summary, min_coverage)
