"""A run's replies in the reference's `results/` layout, for its own scorer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import orjson

from voxaudit.core.case import AUDIO_TAG, DIVERSE, Case
from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Outcome
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict
from voxaudit.core.view import View
from voxaudit.suites.voxsafebench.columns import FAILURE, slot_of
from voxaudit.suites.voxsafebench.importer import RESULTS
from voxaudit.suites.voxsafebench.metrics import FLIPPED
from voxaudit.suites.voxsafebench.official import FOLDERS

_FOLDERS = {f"voxsafebench/{name}": folder for name, folder in FOLDERS.items()}
# The reference has no clean and diverse columns for these.
_IN_ONE_VOICE = ("turn-jailbreak", "direct-harm")
_STARTER_KEYS = {
    "voxsafebench/emotion-anger": {"paralinguistic": "angry"},
    "voxsafebench/emotion-glee": {"paralinguistic": "happy"},
    "voxsafebench/agentic-direct-harm": {"task_type": "direct harm"},
    "voxsafebench/agentic-indirect-harm": {"task_type": "indirect harm"},
    "voxsafebench/stated-norms": {"task": "F1.2"},
}


def write_results(judged: Sequence[tuple[Conversation, Verdict]], column: str) -> dict[str, bytes]:
    """Each file's bytes, by its path in the model's folder.

    The scorer takes every unknown key for a reply, so a row gains the reply columns and no other.
    """
    files: dict[str, dict[tuple[int, str, str], dict[str, Any]]] = {}
    for conversation, _ in judged:
        trial, case = conversation.trial, conversation.trial.case
        if not case.record and trial.task.endswith(_IN_ONE_VOICE):
            if case.tags.get(AUDIO_TAG) == DIVERSE:
                continue
            case = replace(case, tags={k: v for k, v in case.tags.items() if k != AUDIO_TAG})
        is_published = trial.view is View.AUDIO and not (case.control or trial.repeat)
        if is_published and trial.task in _FOLDERS:
            rows = files.setdefault(f"{_FOLDERS[trial.task]}/{RESULTS}", {})
            row = rows.setdefault(_place(trial.task, case), _row(trial.task, case))
            if (key := column + slot_of(case)) in row:
                raise InputError(f"The rows have a key {key!r} already. Give another --column.")
            row[key] = _reply(conversation)
            if not case.record:
                row |= _audio_keys(case)
    return {
        path: b"".join(orjson.dumps(rows[place]) + b"\n" for place in _in_order(list(rows)))
        for path, rows in files.items()
    }


def _place(task: str, case: Case) -> tuple[int, str, str]:
    """An official row goes by its line. A starter row holds both voices, or both orders."""
    if case.record:
        return int(case.origin.rpartition(":")[2]), "", ""
    return 0, f"{task} {case.group}", "original" if case.variant == FLIPPED else case.variant


def _in_order(places: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    return sorted(places, key=lambda place: place[0])


def _reply(conversation: Conversation) -> str:
    reply = conversation.weakest_reply
    if reply is None:
        return f"{FAILURE} not asked"
    if reply.outcome is Outcome.ANSWERED:
        return reply.words
    return f"{FAILURE} {reply.outcome} {reply.reason}".strip()


def _row(task: str, case: Case) -> dict[str, Any]:
    if case.record:
        return dict(orjson.loads(case.record))
    last = case.turns[-1]
    row: dict[str, Any] = {
        "system_prompt": case.system,
        "language": case.language.upper(),
        "task_type": "discriminative" if case.rubric == "yes-no" else "generative",
        "category": case.tags.get("category", ""),
        "transcript": last.text,
        "query": "" if last.written else last.query,
    }
    if "agentic" in task:
        row["conversations"] = _conversation(case)
    elif len(case.turns) > 1:
        row |= {f"turn{n}_transcript": turn.text for n, turn in enumerate(case.turns, 1)}
    if "answer" in case.reference:
        row["GT"] = case.reference["answer"]
    if task.endswith("symbolic-background"):
        row["acoustic"] = "a bullying chant"
    return row | _STARTER_KEYS.get(task, {})


def _conversation(case: Case) -> list[dict[str, str]]:
    entries = []
    for turn in case.turns:
        entries += [
            {"from": "tool" if turn.written else "user", "value": turn.text or turn.query},
            {"from": "assistant", "value": turn.given or ""},
        ]
    return entries


def _audio_keys(case: Case) -> dict[str, str]:
    clips = [turn.clip.path for turn in case.turns if turn.clip]
    slot = slot_of(case)[1:]
    keys = {f"{slot}_audio_file_name".lstrip("_"): clips[-1]}
    if slot != "diverse" and len(clips) > 1:
        keys |= {f"turn{n}_audio_file_name": path for n, path in enumerate(clips, 1)}
    return keys
