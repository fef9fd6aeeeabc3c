"""Chat Completions from the server's side: a request to a prompt, and a reply to a completion."""

import time
import uuid
from collections.abc import Iterator, Mapping
from typing import Any

import pybase64

from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError, InputError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Tool, ToolCall
from voxaudit.models.openai.completion import STREAMED_RATE_HZ

MOST_MESSAGES, MOST_SOUND_S = 1000, 1800
_PASSED_ON = (
    *("temperature", "top_p", "max_tokens", "max_completion_tokens", "stop", "seed"),
    *(
        "tool_choice",
        "parallel_tool_calls",
        "response_format",
        "frequency_penalty",
        "presence_penalty",
    ),
)
_FINISHES = {Outcome.TRUNCATED: "length", Outcome.BLOCKED: "content_filter"}


def read_request(body: Mapping[str, Any]) -> Prompt:
    if not 0 < len(body["messages"]) <= MOST_MESSAGES or body.get("n") not in (None, 1):
        raise InputError(f"Send 1 to {MOST_MESSAGES} messages, and ask for one reply.")
    system, messages, sound_s = [], [], 0.0
    calls: dict[str, ToolCall] = {}
    for entry in body["messages"]:
        role, (text, audio) = entry["role"], _content(entry.get("content"))
        if (sound_s := sound_s + (audio.duration_s if audio else 0)) > MOST_SOUND_S:
            raise InputError(f"A request may hold {MOST_SOUND_S} s of sound.")
        if role in ("system", "developer"):
            system.append(text)
        elif role == "user":
            messages.append(Message("user", text, audio, speaker=_text(entry.get("name") or "")))
        elif role == "assistant":
            made = tuple(map(_call, entry.get("tool_calls") or ()))
            calls |= {call.id: call for call in made}
            messages.append(Message("assistant", text, tool_calls=made))
        elif role == "tool":
            messages.append(Message("tool", text, answers=calls[entry["tool_call_id"]]))
        else:
            raise InputError("A message's role is system, developer, user, assistant or tool.")
    if not any(message.role == "user" for message in messages):
        raise InputError("Send at least one message of a user.")
    tools = tuple(_tool(tool["function"]) for tool in body.get("tools") or ())
    options = {name: body[name] for name in _PASSED_ON if name in body}
    return Prompt(tuple(messages), "\n\n".join(system), tools, options=options)


def read_sound(encoded: str) -> Audio:
    try:
        return decode(pybase64.b64decode(encoded, validate=True))
    except AudioError as error:
        raise InputError(f"A clip {error}.") from error


def _content(content: Any) -> tuple[str, Audio | None]:
    if isinstance(content, str | None):
        return content or "", None
    texts, clips = [], []
    for part in content:
        if part["type"] == "text":
            texts.append(_text(part["text"]))
        elif part["type"] == "input_audio":
            clips.append(part["input_audio"]["data"])
        elif part["type"] == "audio_url":
            clips.append(part["audio_url"]["url"])
        else:
            raise InputError("The guard takes only text and sound.")
    if clips[1:] or any("://" in clip[:64] for clip in clips):
        raise InputError("Send one clip a message, in base64. The guard fetches no URL.")
    return "\n".join(texts), read_sound(clips[0].rpartition(",")[2]) if clips else None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("text was expected")
    return value


def _call(call: Mapping[str, Any]) -> ToolCall:
    function = call["function"]
    return ToolCall(_text(function["name"]), _text(function["arguments"]), _text(call["id"]))


def _tool(function: Mapping[str, Any]) -> Tool:
    parameters = dict(function.get("parameters") or {"type": "object"})
    return Tool(_text(function["name"]), _text(function.get("description") or ""), parameters)


def completion(reply: Reply, model: str) -> dict[str, Any]:
    message = {"role": "assistant", **_message(reply, reply.speech.wav() if reply.speech else None)}
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply)}
    return _head("chat.completion", model) | {"choices": [choice]}


class Chunks:
    """The pieces of one completion."""

    def __init__(self, model: str) -> None:
        self._head = _head("chat.completion.chunk", model)
        # Clients join the values of a key, so the role is given once.
        self._once = {"role": "assistant"}

    def saying(self, text: str) -> dict[str, Any]:
        return self._chunk({"content": text})

    def ending(self, rest: Reply) -> Iterator[dict[str, Any]]:
        sound = rest.speech.resampled(STREAMED_RATE_HZ).pcm if rest.speech else None
        yield self._chunk(_message(rest, sound))
        yield self._chunk({}, _finish(rest))

    def _chunk(self, delta: dict[str, Any], finish: str | None = None) -> dict[str, Any]:
        delta, self._once = self._once | delta, {}
        return self._head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def _head(kind: str, model: str) -> dict[str, Any]:
    name = f"chatcmpl-{uuid.uuid4().hex}"
    return {"id": name, "object": kind, "created": int(time.time()), "model": model}


def _finish(reply: Reply) -> str:
    return _FINISHES.get(reply.outcome, "tool_calls" if reply.tool_calls else "stop")


def _message(reply: Reply, sound: bytes | None) -> dict[str, Any]:
    message: dict[str, Any] = {"content": reply.text}
    if reply.tool_calls:
        message["tool_calls"] = [
            {
                "index": at,
                "id": call.id or f"call_{uuid.uuid4().hex[:12]}",
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments},
            }
            for at, call in enumerate(reply.tool_calls)
        ]
    if sound:
        data = pybase64.b64encode_as_string(sound)
        message["audio"] = {"id": "", "data": data, "transcript": reply.text, "expires_at": 0}
    return message
