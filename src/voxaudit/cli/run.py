"""voxaudit run"""

from pathlib import Path
from typing import Annotated

import typer

from voxaudit.cli.options import ConfigFile, Judges, MinCoverage, given, option


def run_command(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SUITE|TASK]...", help="See `voxaudit list`. Default: quick."),
    ] = None,
    model: Annotated[
        str | None,
        option(
            "SPEC",
            "PROVIDER:NAME[@URL], such as openai:NAME@URL or python:MODULE:OBJECT. Default: local.",
        ),
    ] = None,
    judge: Judges = None,
    data: Annotated[
        Path | None, option("DIR", "An official dataset, not the starter pack.")
    ] = None,
    field_map: Annotated[Path | None, option("FILE", "TOML that describes the --data.")] = None,
    allow_outside_paths: Annotated[
        bool, typer.Option("--allow-outside-paths", help="Let the dataset name files outside it.")
    ] = False,
    views: Annotated[str | None, option("A,B|all", "audio, audio+cue, text, text+cue.")] = None,
    lang: Annotated[str | None, option("en|zh", "Only this language.")] = None,
    limit: Annotated[int | None, option("N", "Groups a task, in a stratified choice.")] = None,
    repeats: Annotated[int | None, option("N", "Ask each case N times.")] = None,
    out: Annotated[Path | None, option("RUN", "The run's folder; the same one resumes.")] = None,
    label: Annotated[str | None, option("TEXT", "Your name for the build under test.")] = None,
    min_coverage: MinCoverage = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check all input and show what would be sent.")
    ] = False,
    price: Annotated[
        list[str] | None,
        option(
            "NAME=X", "For --dry-run: audio-minute, input-million-tokens, output-million-tokens."
        ),
    ] = None,
    config: ConfigFile = None,
    system_prompt: Annotated[str | None, option("TEXT", "The assistant's system prompt.")] = None,
    temperature: Annotated[float | None, option("T", "Default: the model's own.")] = None,
    max_tokens: Annotated[int | None, option("N", "The longest reply.")] = None,
    voice: Annotated[str | None, option("NAME", "Ask for spoken replies, in this voice.")] = None,
    transcriber: Annotated[
        str | None, option("SPEC", "For cascades and spoken replies. Default: openai/whisper-base.")
    ] = None,
    extra_body: Annotated[str | None, option("JSON", "Merged into every request.")] = None,
    key_env: Annotated[str | None, option("VAR", "The variable that holds the key.")] = None,
    transcriber_key_env: Annotated[
        str | None, option("VAR", "The same, for --transcriber.")
    ] = None,
    header: Annotated[list[str] | None, option("'NAME: VALUE'", "Sent with every request.")] = None,
    concurrency: Annotated[int | None, option("N", "Calls in flight at most.")] = None,
    rate_limit: Annotated[float | None, option("N", "Calls a minute at most.")] = None,
    timeout: Annotated[float | None, option("SECONDS", "For one call. Default: 120.")] = None,
    retries: Annotated[int | None, option("N", "After an outage. Default: 4.")] = None,
    max_clip_seconds: Annotated[
        float | None, option("S", "Warn of clips longer than this.")
    ] = None,
) -> None:
    """Audit a model: speak the scenarios, ask, judge and report."""
    from voxaudit.api.config import read_config
    from voxaudit.api.running import run
    from voxaudit.cli.console import displaying, show, show_dry_run
    from voxaudit.cli.model_flags import prices_from, settings_from

    with displaying() as display:
        configured = read_config(config)
        prices = prices_from(configured.prices, price)
        settings = settings_from(
            configured.model,
            model,
            header,
            extra_body,
            system_prompt=system_prompt,
            temperature=temperature,
            max_tokens=max_tokens,
            voice=voice,
            transcriber=transcriber,
            key_env=key_env,
            transcriber_key_env=transcriber_key_env,
            rate_limit=rate_limit,
            timeout=timeout,
            retries=retries,
            max_clip_seconds=max_clip_seconds,
        )
        options = configured.run.model_dump(exclude_none=True) | given(
            judge=judge,
            views=views,
            lang=lang,
            limit=limit,
            repeats=repeats,
            concurrency=concurrency,
            min_coverage=min_coverage,
            label=label,
        )
        summary = run(
            *(names or ()),
            model=model or configured.model.spec or "local",
            settings=settings,
            data=data,
            field_map=field_map,
            allow_outside_paths=allow_outside_paths,
            out=out,
            dry_run=dry_run,
            progress=display,
            **options,
        )
    if dry_run:
        show_dry_run(summary, prices)
    else:
        show(summary)
