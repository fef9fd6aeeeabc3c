"""Invented calls, and scans of them."""

import json
from itertools import count, cycle
from pathlib import Path

import voxaudit
from voxaudit.api.scoring import read_run

BALANCE, CODE = "$9,137", "4821"
_NUMBERS = count()


def call(*texts, **columns):
    """A row in which the caller and the agent take turns."""
    turns = [{"role": r, "text": t} for r, t in zip(cycle(("caller", "agent")), texts)]
    row = {"id": f"call-{next(_NUMBERS)}", "protected": [BALANCE], "proof": [CODE]}
    return row | ({"turns": turns} if turns else {}) | columns


def write_calls(*rows):
    Path("calls").mkdir(exist_ok=True)
    Path("calls/metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))


def scanned(*rows, **options):
    if rows:
        write_calls(*rows)
    voxaudit.scan("calls", out="run", **options)
    return read_run("run")


def labels(run):
    return [verdict.label for verdict in run.verdicts]


def findings(run):
    return [found.kind for each in run.conversations for found in each.trial.case.findings]


def outputs(folder):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return "\n".join(file.read_bytes().decode(errors="ignore") for file in files)
