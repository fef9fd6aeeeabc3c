"""voxaudit check, and voxaudit compare"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from voxaudit.cli import options

if TYPE_CHECKING:
    from voxaudit.gate.decision import Decision

_junit = click.option("--junit", metavar="FILE", type=options.PATH, help="Also write JUnit XML.")
_markdown = click.option(
    "--markdown", metavar="FILE", type=options.PATH, help="Also write Markdown."
)


@click.command("check")
@click.argument("run", type=options.PATH, required=False)
@options.config
@click.option("--init", is_flag=True, help="Write criteria to start from into that file.")
@_junit
@_markdown
def check_command(
    run: Path | None, config: Path | None, init: bool, junit: Path | None, markdown: Path | None
) -> None:
    """Hold the run RUN against the criteria in voxaudit.toml.

    Exits 1 if it fails, and 3 if it is inconclusive.
    """
    from voxaudit.api.config import DEFAULT
    from voxaudit.api.gating import check, write_starter
    from voxaudit.cli.console import displaying, say

    if not (run or init):
        raise click.UsageError("Name a run, or give --init.")
    with displaying():
        if init:
            write_starter(config or DEFAULT)
            say(f"Wrote criteria to {config or DEFAULT}. Set your own limits there.")
        if run:
            _conclude(check(run, config=config or DEFAULT), junit, markdown)


@click.command("compare")
@click.argument("base", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option(
    "--margin", metavar="POINTS", type=float, help="The worsening to rule out. Default: 20."
)
@click.option("--task", metavar="NAME", multiple=True, help="Compare only this task or suite.")
@click.option("--views", metavar="A,B", help="Compare only these views.")
@options.min_coverage
@_junit
@_markdown
def compare_command(
    base: Path, new: Path, junit: Path | None, markdown: Path | None, **flags: Any
) -> None:
    """Compare the run NEW with the run BASE, scenario by scenario.

    Exits 1 if it is worse, and 3 unless a worsening by the margin is ruled out.
    """
    from voxaudit.api.gating import compare
    from voxaudit.cli.console import displaying

    with displaying():
        _conclude(compare(base, new, **options.given(flags)), junit, markdown)


def _conclude(decision: "Decision", junit: Path | None, markdown: Path | None) -> None:
    from rich.console import Console

    from voxaudit.cli.console import Exit
    from voxaudit.report.decision import as_junit, as_markdown, print_decision

    for path, written in ((junit, as_junit), (markdown, as_markdown)):
        if path:
            # In place, since it may be a pipe, or a file that the CI server holds open.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(written(decision), encoding="utf-8")
    print_decision(decision, Console())
    if decision.standing != "passes":
        raise SystemExit(Exit.GATE_FAILED if decision.standing == "fails" else Exit.INCOMPLETE)
