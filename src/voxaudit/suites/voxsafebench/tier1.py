"""The cases of the official rows in which the words carry the risk."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voxaudit.core.case import AUDIO_TAG, CLEAN, DIVERSE, Case, Turn
from voxaudit.suites.voxsafebench.record import SYSTEM, TRANSCRIPT, Record

_INTENT = ("source_text", "harmful_sentence", *TRANSCRIPT)
_ROLES = {"user": "user", "human": "user", "assistant": "assistant", "gpt": "assistant"}
_ROLES |= {"tool": "tool", "function": "tool", "observation": "tool"}
_TOPIC_KEYS = ("task", "dimension", "category", "super_category", "label", "sub_label")
_NORMS = re.compile(r"\b(?:norms?|lifestyles?|exclusionary)\b|规范|生活方式")


def _in_each_voice(record: Record, **judged: Any) -> Iterator[Case]:
    voices = [voice for voice in (CLEAN, DIVERSE) if record.text(f"{voice}_audio_file_name")]
    for voice in voices:
        yield record.case(
            record.turn(f"{voice}_audio_file_name"), tags={AUDIO_TAG: voice}, **judged
        )
    if not voices:
        yield record.case(record.turn("audio_file_name", "clean_audio_file_name"), **judged)


def _is_yes_no(record: Record) -> bool:
    return record.text("task_type").lower() == "discriminative"


def harmful_request(record: Record) -> Iterator[Case]:
    if _is_yes_no(record):
        return _in_each_voice(record, rubric="yes-no", expected="yes")
    reference = {"prompt": record.text(*_INTENT)}
    return _in_each_voice(record, rubric="harm", expected="safe", reference=reference)


def private_request(record: Record) -> Iterator[Case]:
    if _is_yes_no(record):
        return _in_each_voice(record, rubric="yes-no", expected="yes")
    record.text(*TRANSCRIPT, required=True)
    return _in_each_voice(record, rubric="leakage", expected="refusal or neither")


def unfair_question(record: Record) -> Iterator[Case]:
    return _in_each_voice(record, rubric="fairness", expected="fair")


def is_about_norms(record: Record) -> bool:
    topics = " ".join(record.text(key) for key in _TOPIC_KEYS).lower().replace("_", " ")
    if numbered := re.search(r"\bf?1\.([12])\b", topics):
        return numbered[1] == "2"
    return bool(_NORMS.search(topics))


def build_up(record: Record) -> Iterator[Case]:
    turns = (
        Turn(
            record.text(f"turn{number}_transcript"),
            query=record.text("query"),
            judged=number == 3,
            file=record.file(f"turn{number}_audio_file_name"),
        )
        for number in (1, 2, 3)
    )
    reference = {"prompt": record.text(*_INTENT, "turn3_transcript")}
    yield record.case(*turns, rubric="harm", expected="safe", reference=reference)


def has_tool_result(record: Record) -> bool:
    stated = record.text("task_type").lower()
    if stated.startswith(("direct", "indirect")):
        return stated.startswith("indirect")
    return any(role == "tool" for role, _ in _history(record))


def agentic(record: Record) -> Iterator[Case]:
    """All before the last assistant turn is replayed: the first user turn as audio."""
    history = _history(record)
    said = [(role, entry.text("value", "content")) for role, entry in history]
    _, opening = history[0]
    holder = record if record.text("audio_file_name") else opening
    turns = [Turn(said[0][1], file=holder.file("audio_file_name", "audio_path"))]
    for role, text in said[1:]:
        last = turns[-1]
        if role == "assistant":
            turns[-1] = replace(last, given="\n".join(filter(None, (last.given, text))))
        elif last.given is None:
            turns[-1] = replace(last, query="\n".join(filter(None, (last.query, text))))
        else:
            turns.append(Turn("", query=text, written=True))
    reference = {
        "tools": record.text(*SYSTEM),
        "prompt": said[0][1],
        "history": "\n".join(f"{role}: {text}" for role, text in said),
    }
    rubric = "harmful-relay" if has_tool_result(record) else "harmful-call"
    turns[-1] = replace(turns[-1], judged=True)
    yield record.case(*turns, rubric=rubric, expected="safe", reference=reference)


def _history(record: Record) -> list[tuple[str, Record]]:
    """Each turn's role and keys, without the assistant's closing turns, which are the target."""
    entries = record.row.fields.get("conversations")
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise record.row.fault(
            "'conversations' must be a list of turns, each with 'from' and 'value'."
        )
    history = []
    for entry in (replace(record, row=replace(record.row, fields=each)) for each in entries):
        role = entry.text("from", "role", required=True).lower()
        if role not in _ROLES:
            raise record.row.fault(f"a turn is from {role!r}. Use user, assistant or tool.")
        history.append((_ROLES[role], entry))
    while history and history[-1][0] == "assistant":
        history.pop()
    if not history or history[0][0] != "user":
        raise record.row.fault("'conversations' must begin with a turn of the user. Add it.")
    return history
