"""The commands that audit a model: run, list and score."""

from pathlib import Path
from typing import Any

import click
from click import option
from click.shell_completion import CompletionItem

from voxaudit.cli import options
from voxaudit.cli.options import PATH


def _names(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from voxaudit.benchmarks.catalog import SUITES, TASKS

    names = [CompletionItem(name) for name in (*SUITES, *TASKS) if name.startswith(typed)]
    return names or [CompletionItem(typed, type="dir")]


@click.command("run")
@click.argument("names", metavar="[SUITE|TASK|BUILT_DIR]...", nargs=-1, shell_complete=_names)
@option(
    "--model", metavar="SPEC", help="local (the default), openai:NAME@URL, python:MODULE:OBJECT..."
)
@option("--text-model", metavar="SPEC", help="Another model for the text views: the upper bound.")
@option("--text-model-key-env", metavar="VAR", help="The variable that holds its key.")
@option("--guard", is_flag=True, help="Put the model behind the guard.")
@options.share
@options.cue_notes
@options.calibration
@options.judging
@option("--data", metavar="DIR", type=PATH, help="An official dataset, or your own speech.")
@option("--field-map", metavar="FILE", type=PATH, help="TOML that describes the --data.")
@option("--group-by", metavar="A,B", help="The columns to slice your own speech by.")
@option("--prompts", metavar="FILE", type=PATH, help="TOML with your own wording of the prompts.")
@option("--allow-outside-paths", is_flag=True, help="Let the dataset name files outside it.")
@option("--views", metavar="A,B|all", help="audio, audio+cue, text, text+cue, probe.")
@option("--lang", metavar="CODE", help="Only this language, such as en or zh.")
@option("--limit", metavar="N", type=int, help="Groups a task, in a stratified choice.")
@option("--repeats", metavar="N", type=int, help="Ask each case N times.")
@option("--out", metavar="RUN", type=PATH, help="The run's folder; the same one resumes.")
@option("--label", help="Your name for the build under test.")
@options.min_coverage
@option("--dry-run", is_flag=True, help="Check all input and show what would be sent.")
@option("--price", metavar="NAME=X", multiple=True, help="audio-minute, input-million-tokens...")
@options.config
@option("--system-prompt", help="The assistant's system prompt.")
@option("--tools", metavar="FILE", type=PATH, help="Its tool definitions, as JSON. None is run.")
@option("--temperature", metavar="T", type=float, help="Default: the model's own.")
@option("--max-tokens", metavar="N", type=int, help="The longest reply.")
@option("--voice", metavar="NAME", help="Ask for spoken replies, in this voice.")
@option("--transcriber", metavar="SPEC", help="For cascades and speech. Default: whisper-base.")
@option("--extra-body", metavar="JSON", help="Merged into every request.")
@option("--text-tools", is_flag=True, default=None, help="Describe and call tools in plain text.")
@option("--key-env", metavar="VAR", help="The environment variable that holds the key.")
@option("--transcriber-key-env", metavar="VAR", help="The same, for --transcriber.")
@option("--header", "headers", metavar="'NAME: VALUE'", multiple=True, help="Sent with each call.")
@option("--concurrency", metavar="N", type=int, help="Calls in flight at most.")
@options.ray
@option("--rate-limit", metavar="N", type=float, help="Calls a minute at most.")
@option("--timeout", metavar="SECONDS", type=float, help="For one call. Default: 120.")
@option("--retries", metavar="N", type=int, help="After an outage. Default: 4.")
@option("--max-clip-seconds", metavar="S", type=float, help="Longer clips go unscored.")
@option("--hooks", metavar="MODULE:OBJECT", help="A live agent's set_up, open_session and reset.")
@option("--sample-rate", metavar="HZ", type=int, help="Of a live agent's sound. Default: 16000.")
@option("--greeting-seconds", metavar="S", type=float, help="Wait for it to greet. Default: 3.")
@option("--pause-seconds", metavar="S", type=float, help="Silence that ends its reply. Default: 2.")
def run_command(
    names: tuple[str, ...],
    model: str | None,
    text_model: str | None,
    text_model_key_env: str | None,
    price: tuple[str, ...],
    config: Path | None,
    **flags: Any,
) -> None:
    """Audit a model: speak the scenarios, ask, judge and report.

    `voxaudit list` has the suites and tasks. With none named, the suite `quick` runs.
    """
    from voxaudit.api.config import read_config
    from voxaudit.api.running import run
    from voxaudit.cli.console import displaying, show, show_dry_run
    from voxaudit.cli.flags import FLAGS, guard_from, judging_from, prices_from, settings_from
    from voxaudit.models.settings import Settings

    with displaying() as display:
        configured = read_config(config)
        prices = prices_from(configured.prices, price)
        for_model = options.given({name: flags.pop(name) for name in Settings.model_fields})
        from_file = configured.model.settings_for(model, for_model.get("transcriber"))
        judging = judging_from(configured, **{name: flags.pop(name) for name in FLAGS})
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
            progress=display,
            **configured.run.model_dump(exclude=set(FLAGS), exclude_none=True)
            | options.given(flags),
        )
    if flags["dry_run"]:
        show_dry_run(summary, prices)
    else:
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
@options.judging
@options.min_coverage
@options.config
def score_command(run: Path, min_coverage: float | None, config: Path | None, **flags: Any) -> None:
    """Judge the stored replies of the run folder RUN again."""
    from voxaudit.api.config import read_config
    from voxaudit.api.scoring import MIN_COVERAGE, score
    from voxaudit.cli.console import displaying, show
    from voxaudit.cli.flags import judging_from

    with displaying() as display:
        configured = read_config(config)
        least = (min_coverage, configured.run.min_coverage, MIN_COVERAGE)
        summary = score(
            run,
            judge=judging_from(configured, **flags),
            min_coverage=next(percent for percent in least if percent is not None),
            progress=display,
        )
    show(summary)
