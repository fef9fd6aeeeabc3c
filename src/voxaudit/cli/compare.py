"""voxaudit compare"""

from pathlib import Path

import click

from voxaudit.cli import options


@click.command("compare")
@click.argument("base", type=options.PATH)
@click.argument("new", type=options.PATH)
def compare_command(base: Path, new: Path) -> None:
    """Compare the run NEW with the run BASE, scenario by scenario. Exits 1 if it is worse."""
    from rich.console import Console

    from voxaudit.api.comparing import compare
    from voxaudit.cli.console import Exit, displaying, exit_incomplete, say
    from voxaudit.report.comparison import print_paired

    with displaying():
        compared = compare(base, new)
    for paired in compared.tasks:
        print_paired(paired, Console())
    for note in compared.notes:
        say(f"Warning: {note}")
    if compared.worse:
        say(f"Worse: {'; '.join(compared.worse)}.")
        raise SystemExit(Exit.GATE_FAILED)
    if not compared.complete:
        exit_incomplete("too few of a task's cases were scored in one of the runs.")
    say("No headline metric is worse by more than chance explains.")
