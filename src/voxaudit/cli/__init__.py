"""The `voxaudit` command. A command imports what it needs only when it runs."""

import io
import sys

import click

from voxaudit.cli.build import build_command
from voxaudit.cli.calibrate import calibrate_command
from voxaudit.cli.export import export_command
from voxaudit.cli.gate import check_command, compare_command
from voxaudit.cli.guard import guard_command
from voxaudit.cli.import_ import import_command
from voxaudit.cli.list import list_command
from voxaudit.cli.record import record_command
from voxaudit.cli.report import report_command
from voxaudit.cli.run import run_command
from voxaudit.cli.score import score_command
from voxaudit.cli.tune import tune_command
from voxaudit.cli.write import write_command
from voxaudit.core.version import VERSION


@click.group(
    commands=[
        run_command,
        list_command,
        score_command,
        calibrate_command,
        import_command,
        export_command,
        write_command,
        build_command,
        record_command,
        report_command,
        check_command,
        compare_command,
        guard_command,
        tune_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION, message="voxaudit %(version)s")
def app() -> None:
    """Audit voice assistants for privacy, safety and fairness."""


def main() -> None:
    # A terminal that cannot show a character must not cost the user the result.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="voxaudit")
