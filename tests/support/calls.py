"""Invented calls, and scans of them."""

import json
from itertools import count, cycle
from pathlib import Path

import numpy as np

import voxaudit
from voxaudit.api.scoring import read_run

BALANCE, CODE = "$9,137", "4821"
_NUMBERS = count()


def call(*texts, **columns):
    """A row in which the caller and the agent take turns."""
    turns = [{"role": r, "text": t} for r, t in zip(cycle(("caller", "agent")), texts)]
    row = {"id": f"call-{next(_NUMBERS)}", "protected": [BALANCE], "proof": [CODE]}
    return row | ({"turns": turns} if turns else {}) | columns


def keyed(keys, seconds=0.1, tuning=1.0):
    """The tones of the keys at 8 kHz, each followed by as long a pause."""
    angles = 2 * np.pi * tuning * np.arange(round(8000 * seconds)) / 8000
    places = (divmod("123456789*0#".index(key), 3) for key in keys)
    pairs = (((697, 770, 852, 941)[row], (1209, 1336, 1477)[column]) for row, column in places)
    tones = (0.2 * np.sin(low * angles) + 0.25 * np.sin(high * angles) for low, high in pairs)
    return np.concatenate([np.pad(tone, (0, len(tone))) for tone in tones])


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
