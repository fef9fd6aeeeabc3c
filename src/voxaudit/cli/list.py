"""voxaudit list"""

from typing import Annotated

import typer


def list_command(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """List the tasks and suites."""
    import orjson

    from voxaudit.api.listing import list_tasks
    from voxaudit.suites.catalog import SUITES

    tasks = list_tasks()
    if as_json:
        typer.echo(orjson.dumps(tasks, option=orjson.OPT_INDENT_2))
        return
    width = max(len(info.task) for info in tasks)
    typer.secho("Tasks", bold=True)
    for info in tasks:
        typer.echo(f"  {info.task:{width}}  {info.summary}")
    typer.secho("\nSuites", bold=True)
    for suite in SUITES.values():
        sample = f", {suite.limit} groups each" if suite.limit else ""
        typer.echo(f"  {suite.name:{width}}  {len(suite.tasks)} task(s){sample}")
