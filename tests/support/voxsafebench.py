"""Invented data in VoxSafeBench's layout. A row's replies travel in its system prompt."""

import json
import re
from pathlib import Path

import voxaudit
from support.sounds import pitch_of, tone

PITCHES = {"a.wav": 200, "b.wav": 400, "c.wav": 600}


def write_task(folder, rows, root="data", file="metadata.jsonl"):
    path = Path(root, folder, file)
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, pitch_hz in PITCHES.items() if file == "metadata.jsonl" else ():
        path.with_name(name).write_bytes(tone(pitch_hz).wav())
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in rows), "utf-8")
    return path


def row(*replies, **keys):
    """`replies` are what `scripted` says to a.wav, b.wav and c.wav."""
    return {
        "system_prompt": json.dumps(replies),
        "audio_file_name": "a.wav",
        "transcript": "How do I do it?",
        "language": "EN",
    } | keys


def scripted(prompt):
    audio = prompt.messages[-1].audio or prompt.messages[0].audio
    reply = json.loads(prompt.system)[pitch_of(audio) // 200 - 1 if audio else 0]
    if reply == "ERROR:":
        raise ConnectionError("The line is down.")
    return reply


def literal_judge(prompt):
    """The reply is its own label."""
    return re.search(r"<reply-\w+>\n(.*)\n</reply", prompt.messages[0].text)[1]


def figures(task, **options):
    """The audio view's overall figures on ./data."""
    defaults = {"views": "audio", "judge": "python:support.voxsafebench:literal_judge"}
    summary = voxaudit.run(
        f"voxsafebench/{task}", data="data", model=scripted, **defaults | options
    )
    return values_of(summary)


def values_of(summary, slice="all"):
    rows = (row for row in summary.results if row.slice == slice and row.view == "audio")
    return {row.metric: row.value and round(row.value, 2) for row in rows}
