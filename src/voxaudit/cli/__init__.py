"""The `voxaudit` command. A command imports what it needs only when it runs."""

import gc
import io
import os
import sys

import click

from voxaudit.cli.audit import list_command, run_command, scan_command, score_command
from voxaudit.cli.datasets import build_command, record_command, write_command
from voxaudit.cli.remedies import guard_command, tune_command
from voxaudit.cli.results import (
    calibrate_command,
    check_command,
    compare_command,
    export_command,
    import_command,
    report_command,
    table_command,
)
from voxaudit.core.version import VERSION


@click.group(
    commands=[
        run_command,
        scan_command,
        list_command,
        score_command,
        calibrate_command,
        import_command,
        export_command,
        write_command,
        build_command,
        record_command,
        report_command,
        table_command,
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
    # Our matrices are small, and the idle threads of numpy's BLAS would spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes many objects that last, and few cycles.
    gc.set_threshold(300_000)
    try:
        app(prog_name="voxaudit")
    finally:
        gc.freeze()
