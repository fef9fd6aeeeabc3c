"""voxaudit list"""

import click


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def list_command(as_json: bool) -> None:
    """List the tasks and suites."""
    import orjson

    from voxaudit.api.listing import list_tasks
    from voxaudit.cli.console import displaying
    from voxaudit.suites.catalog import SUITES, plugin_suites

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
