"""The command line, in this process."""

import json
from pathlib import Path

from click.testing import CliRunner

from voxaudit.cli import app


def voxaudit(*arguments):
    """An exception that would reach the user as a traceback fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def summary_of(folder):
    return json.loads(Path(folder, "summary.json").read_text(encoding="utf-8"))
