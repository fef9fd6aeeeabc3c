"""The call exports of Vapi, Retell and ElevenLabs, as rows with our own columns."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from voxaudit.calls.customers import CUSTOMER, PROOF, PROTECTED
from voxaudit.core.errors import InputError
from voxaudit.files.tables import column_name
from voxaudit.files.text import Row, read_text

# The field of a row that says why its call cannot be read.
FAULT = "_fault"
_BROKEN = {FAULT: "the file is broken, or is no export of Vapi, Retell or ElevenLabs"}
_PAGES = ("results", "items", "calls", "conversations")
# Each of these keys stands once in a call.
_ONCE_A_CALL = ('"call_id"', '"conversation_id"', '"artifact"', '"turns"')
_A_TELEPHONE = re.compile("phone|mobile|^tel|caller|from|电话|手机")
_A_LINE = re.compile(r"(?ms)^(AI|Agent|User): ?(.*?)(?=^(?:AI|Agent|User):|\Z)")


class _Call(NamedTuple):
    columns: dict[str, Any]
    number: str | None  # The customer's telephone.
    known_as: str | None  # The customer's id at the platform.
    variables: list[Any]  # The team's own.


def read_export(file: Path) -> Iterator[Row]:
    """The calls of a file: one, a list, a page or a line for each. A broken one has a FAULT."""
    try:
        text = read_text(file, limit=2**28)
    except InputError:
        text = ""
    parts = [(str(file), text)]
    if file.suffix.lower() != ".json" and text.strip():
        lines = enumerate(text.split("\n"), 1)
        parts = [(f"{file}:{number}", line) for number, line in lines if line.strip()]
    rows = [row for origin, part in parts for row in _calls_in(part, origin)]
    is_export = any(FAULT not in row.fields for row in rows) or any(k in text for k in _ONCE_A_CALL)
    yield from rows if is_export or not rows else [Row(_BROKEN, str(file))]


def _calls_in(text: str, origin: str) -> Iterator[Row]:
    try:
        found = orjson.loads(text)
    except ValueError:
        # The calls that are lost are counted, so that the rest does not pass for all.
        found = [None] * max(1, *map(text.count, _ONCE_A_CALL))
    if isinstance(found, dict):
        found = next((found[key] for key in _PAGES if isinstance(found.get(key), list)), found)
    calls = found if isinstance(found, list) else [found]
    for number, call in enumerate(calls, 1):
        fields = _unwrapped(call) if isinstance(call, dict) else {}
        is_call = _platform_of(fields) or {"turns", "file_name"} & set(fields)
        place = f"{origin}, call {number}" if len(calls) > 1 else origin
        yield Row(fields if is_call else _BROKEN, place)


def _unwrapped(body: dict[str, Any]) -> dict[str, Any]:
    """The call in the body of a webhook. Anything else is given back as it is."""
    match body:
        case {"turns": _} | {"file_name": _}:
            return body
        case {"message": {"call": dict(call), **report}}:
            return call | {str(key): value for key, value in report.items() if value}
        case {"event": _, "call": dict(call)} | {"type": _, "data": dict(call)}:
            return call
    return body


def in_our_columns(row: Row, join: str | None) -> Row:
    """A row with our names for its columns. `join` is the one that is to name the customer."""
    fields, key = row.fields, column_name(join or CUSTOMER[0])
    if platform := _platform_of(fields):
        own = {k: fields[k] for k in (PROTECTED, PROOF, "agent_side", "customer_id") if k in fields}
        try:
            call = platform(fields)
            fields = call.columns | _customer(call, key) | own
        except (LookupError, TypeError, AttributeError, ValueError):
            fields = {FAULT: "the export lacks a part that its platform has"}
    named = {name if name == FAULT else column_name(name): cell for name, cell in fields.items()}
    return replace(row, fields=named)


def _platform_of(fields: Mapping[str, Any]) -> Callable[[Any], _Call] | None:
    if "turns" in fields or "file_name" in fields:
        return None
    if "conversation_id" in fields:
        return _elevenlabs
    return (
        _retell if "call_id" in fields else _vapi if {"orgId", "artifact"} & set(fields) else None
    )


def _vapi(call: Any) -> _Call:
    artifact, turns = call.get("artifact") or {}, []
    for message in artifact.get("messages") or call.get("messages") or ():
        start = message.get("secondsFromStart")
        length_ms = (message.get("endTime") or 0) - (message.get("time") or 0)
        end = start + length_ms / 1000 if start is not None and length_ms > 0 else None
        turns.append(_turn(message["role"], message.get("message"), start, end))
    columns = {
        "id": call["id"],
        "turns": turns or _turns_in(artifact.get("transcript")),
        "date": call.get("startedAt") or call.get("createdAt"),
        "agent": call.get("assistantId"),
        "agent_version": call.get("assistantVersion"),
    }
    number = (call.get("customer") or {}).get("number")
    variables = [(call.get("assistantOverrides") or {}).get("variableValues"), call.get("metadata")]
    return _Call(columns, number, number or call.get("customerId"), variables)


def _retell(call: Any) -> _Call:
    turns = []
    # Only the first of these has the keys that the caller pressed.
    for said in call.get("transcript_with_tool_calls") or call.get("transcript_object") or ():
        first, *_, last = (said.get("words") or [{}]) * 2
        if said["role"] == "dtmf":
            turns.append(_turn("user", said["digit"], None, None))
        elif said["role"] in ("agent", "user"):
            turns.append(_turn(said["role"], said["content"], first.get("start"), last.get("end")))
    columns = {
        "id": call["call_id"],
        "turns": turns or _turns_in(call.get("transcript")),
        "date": _day(call.get("start_timestamp"), 1000),
        "agent": call.get("agent_name") or call.get("agent_id"),
        "agent_version": call.get("agent_version"),
    }
    number = call.get("to_number" if call.get("direction") == "outbound" else "from_number")
    variables = [call.get("retell_llm_dynamic_variables"), call.get("metadata")]
    return _Call(columns, number, number, variables)


def _elevenlabs(call: Any) -> _Call:
    about, opening = call.get("metadata") or {}, call.get("conversation_initiation_client_data")
    columns = {
        "id": call["conversation_id"],
        "turns": [
            _turn(said["role"], said.get("message"), said.get("time_in_call_secs"), None)
            for said in call["transcript"]
        ],
        "date": _day(about.get("start_time_unix_secs"), 1),
        "agent": call.get("agent_name") or call.get("agent_id"),
        "agent_version": call.get("version_id"),
    }
    number = (about.get("phone_call") or {}).get("external_number")
    variables = [(opening or {}).get("dynamic_variables")]
    return _Call(columns, number, call.get("user_id") or number, variables)


def _turn(role: str, text: str | None, start: float | None, end: float | None) -> dict[str, Any]:
    return {"role": role, "text": text, "start": start, "end": end}


def _turns_in(transcript: str | None) -> list[dict[str, Any]]:
    lines = _A_LINE.findall(transcript or "")
    return [_turn(role, text.strip(), None, None) for role, text in lines]


def _customer(call: _Call, key: str) -> dict[str, Any]:
    """Who called, by the team's own variables or else as the platform knows them.

    No other variable is taken, since they often hold the very records.
    """
    given = {column_name(k): value for own in call.variables for k, value in (own or {}).items()}
    names = [given.get(key), call.number if _A_TELEPHONE.search(key) else None]
    names += (given.get(name) for name in (*CUSTOMER, "customerid"))
    lists = {kind: given[kind] for kind in (PROTECTED, PROOF) if kind in given}
    return {key: next(filter(None, names), call.known_as), **lists}


def _day(moment: float | None, a_second: int) -> str | None:
    return None if moment is None else f"{datetime.fromtimestamp(moment / a_second, UTC):%Y-%m-%d}"
