"""The commands that audit a model: run, scan, list and score."""

from pathlib import Path
from typing import Any

import click
from click import option
from click.shell_completion import CompletionItem

from voxaudit.cli import options
from voxaudit.cli.options import declared
from voxaudit.core.options import (
    JudgeOptions,
    ModelOptions,
    RunKeys,
    RunOptions,
    ScanOptions,
    ScoreOptions,
)


def _names(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from voxaudit.benchmarks.catalog import SUITES, TASKS

    names = [CompletionItem(name) for name in (*SUITES, *TASKS) if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


@click.command("run")
@click.argument("names", metavar="[SUITE|TASK|FILE|BUILT_DIR]...", nargs=-1, shell_complete=_names)
@option(
    "--model", metavar="SPEC", help="local (the default), openai:NAME@URL, python:MODULE:OBJECT..."
)
@option("--text-model", metavar="SPEC", help="Another model for the text views: the upper bound.")
@option("--text-model-key-env", metavar="VAR", help="The variable that holds its key.")
@option("--guard", is_flag=True, help="Put the model behind the guard.")
@options.share
@options.cue_notes
@options.calibration
@declared(JudgeOptions)
@declared(RunOptions)
@option("--price", metavar="NAME=X", multiple=True, help="audio-minute, input-million-tokens...")
@options.all_metrics
@options.config
@declared(ModelOptions)
def run_command(
    names: tuple[str, ...],
    model: str | None,
    text_model: str | None,
    text_model_key_env: str | None,
    price: tuple[str, ...],
    config: Path | None,
    all_metrics: bool,
    **flags: Any,
) -> None:
    """Audit a model: speak the scenarios, ask, judge and report.

    `voxaudit list` has the suites and tasks. A FILE has your own scenarios.
    With none named, the suite `quick` runs.
    """
    from voxaudit.api.config import DEFAULT, read_config
    from voxaudit.api.gating import check
    from voxaudit.api.running import run
    from voxaudit.cli.console import displaying, show, show_decision, show_dry_run
    from voxaudit.cli.flags import guard_from, judging_from, prices_from, settings_from

    with displaying() as display:
        configured = read_config(config)
        for_model = options.taken(ModelOptions, flags)
        from_file = configured.model.settings_for(model, for_model.get("transcriber"))
        judging = judging_from(configured, **options.taken(JudgeOptions, flags))
        guard = guard_from(*map(flags.pop, ("guard", "share", "cue_notes", "calibration")))
        summary = run(
            *names,
            model=model or configured.model.spec or "local",
            settings=settings_from(from_file, for_model),
            text_model=text_model or configured.text_model.spec,
            text_model_settings=settings_from(
                configured.text_model.settings_for(text_model, None),
                options.given({"key_env": text_model_key_env}),
            ),
            guard=guard,
            judge=judging,
            config=config or DEFAULT,
            prices=prices_from(configured.prices, price),
            progress=display,
            **options.taken(RunKeys, dict(configured.run)) | options.given(flags),
        )
    if flags["dry_run"]:
        show_dry_run(summary)
        return
    show(summary, all_metrics=all_metrics, may_exit=not flags["until_decided"])
    if flags["until_decided"]:
        with displaying():
            show_decision(check(summary.folder, config=config or DEFAULT))


@click.command("scan")
@click.argument("calls", metavar="DIR", type=options.PATH)
@option("--out", metavar="RUN", type=options.PATH, required=True, help="The same one resumes.")
@declared(ScanOptions)
def scan_command(calls: Path, out: Path, **flags: Any) -> None:
    """Look for leaks in real calls: recordings, transcripts, or a platform's exports."""
    from voxaudit.api.scanning import scan
    from voxaudit.cli.console import displaying, show

    with displaying() as display:
        summary = scan(calls, out=out, progress=display, **options.given(flags))
    show(summary)


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def list_command(as_json: bool) -> None:
    """List the tasks and suites."""
    import orjson

    from voxaudit.api.listing import list_tasks
    from voxaudit.benchmarks.catalog import SUITES, plugin_suites
    from voxaudit.cli.console import displaying

    with displaying():
        tasks = list_tasks()
    if as_json:
        click.echo(orjson.dumps(tasks, option=orjson.OPT_INDENT_2))
        return
    width = max(len(info.task) for info in tasks)
    click.secho("Tasks", bold=True)
    for info in tasks:
        click.echo(f"  {info.task:{width}}  {info.summary}")
    click.secho("\nSuites", bold=True)
    for suite in (SUITES | plugin_suites()).values():
        sample = f", {suite.limit} groups each" if suite.limit else ""
        click.echo(f"  {suite.name:{width}}  {len(suite.tasks)} task(s){sample}")


@click.command("score")
@click.argument("run", type=options.PATH)
@declared(JudgeOptions)
@declared(ScoreOptions)
@options.all_metrics
@options.config
def score_command(run: Path, config: Path | None, all_metrics: bool, **flags: Any) -> None:
    """Judge the stored replies of the run folder RUN again."""
    from voxaudit.api.config import read_config
    from voxaudit.api.scoring import score
    from voxaudit.cli.console import displaying, show
    from voxaudit.cli.flags import judging_from

    with displaying() as display:
        configured = read_config(config)
        chosen = options.taken(ScoreOptions, dict(configured.run)) | options.taken(
            ScoreOptions, flags
        )
        summary = score(run, judge=judging_from(configured, **flags), progress=display, **chosen)
    show(summary, all_metrics=all_metrics)
