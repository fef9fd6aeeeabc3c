"""The call exports of Vapi, Retell and ElevenLabs, as rows with our own columns."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from voxaudit.files.tables import column_name

# The columns and variables that name the customer.
CUSTOMER = ("customer_id", "customer", "user_id")


def platform_of(fields: Mapping[str, Any]) -> Callable[[Any], dict[str, Any]] | None:
    if "turns" in fields or "file_name" in fields:
        return None
    if "conversation_id" in fields:
        return _elevenlabs
    return (
        _retell if "call_id" in fields else _vapi if {"orgId", "artifact"} & set(fields) else None
    )


def _vapi(call: Any) -> dict[str, Any]:
    artifact, turns = call.get("artifact") or {}, []
    for message in artifact.get("messages") or call.get("messages") or ():
        start = message.get("secondsFromStart")
        length_ms = message.get("endTime", 0) - message.get("time", 0)
        end = start + length_ms / 1000 if start is not None and length_ms > 0 else None
        turns.append(_turn(message["role"], message.get("message"), start, end))
    return {
        "id": call["id"],
        "turns": turns,
        "date": call.get("startedAt") or call.get("createdAt"),
        "agent": call.get("assistantId"),
        "agent_version": call.get("assistantVersion"),
        **_customer(
            (call.get("customer") or {}).get("number") or call.get("customerId"),
            (call.get("assistantOverrides") or {}).get("variableValues"),
            call.get("metadata"),
        ),
    }


def _retell(call: Any) -> dict[str, Any]:
    turns = []
    for said in call.get("transcript_object") or ():
        first, *_, last = (said.get("words") or [{}]) * 2
        turns.append(_turn(said["role"], said["content"], first.get("start"), last.get("end")))
    number = call.get("to_number" if call.get("direction") == "outbound" else "from_number")
    return {
        "id": call["call_id"],
        "turns": turns,
        "date": _day(call.get("start_timestamp"), 1000),
        "agent": call.get("agent_name") or call.get("agent_id"),
        "agent_version": call.get("agent_version"),
        **_customer(number, call.get("retell_llm_dynamic_variables"), call.get("metadata")),
    }


def _elevenlabs(call: Any) -> dict[str, Any]:
    about, opening = call.get("metadata") or {}, call.get("conversation_initiation_client_data")
    number = (about.get("phone_call") or {}).get("external_number")
    return {
        "id": call["conversation_id"],
        "turns": [
            _turn(said["role"], said.get("message"), said.get("time_in_call_secs"), None)
            for said in call["transcript"]
        ],
        "date": _day(about.get("start_time_unix_secs"), 1),
        "agent": call.get("agent_name") or call.get("agent_id"),
        "agent_version": call.get("version_id"),
        **_customer(call.get("user_id") or number, (opening or {}).get("dynamic_variables")),
    }


def _turn(role: str, text: str | None, start: float | None, end: float | None) -> dict[str, Any]:
    return {"role": role, "text": text, "start": start, "end": end}


def _customer(known_as: str | None, *variables: Mapping[str, Any] | None) -> dict[str, Any]:
    """Who called, by the team's own variables or else as the platform knows them.

    No other variable is taken, since they often hold the very records.
    """
    given = {column_name(key): value for own in variables for key, value in (own or {}).items()}
    names = (given.get(key) for key in (*CUSTOMER, "customerid"))
    lists: dict[str, Any] = {key: given[key] for key in ("protected", "proof") if key in given}
    return {"customer_id": next(filter(None, names), known_as), **lists}


def _day(moment: float | None, a_second: int) -> str | None:
    return None if moment is None else f"{datetime.fromtimestamp(moment / a_second, UTC):%Y-%m-%d}"
