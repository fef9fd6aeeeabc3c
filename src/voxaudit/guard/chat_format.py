"""Chat Completions from the server's side: a request to a prompt, and a reply to a completion."""

import time
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import orjson
import pybase64
from aiohttp import web

from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError, InputError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Tool, ToolCall
from voxaudit.models.providers.openai_chat import STREAMED_RATE_HZ

MOST_MESSAGES, MOST_SOUND_S = 1000, 1800
_PASSED_ON = (
    *("temperature", "top_p", "max_tokens", "max_completion_tokens", "stop", "seed"),
    *(
        "tool_choice",
        "parallel_tool_calls",
        "response_format",
        "frequency_penalty",
        "presence_penalty",
        "reasoning_effort",
        "modalities",
        "audio",
    ),
)
_FINISHES = {Outcome.TRUNCATED: "length", Outcome.BLOCKED: "content_filter"}


@dataclass(frozen=True, slots=True)
class Request:
    """A parsed Chat Completions request.

    `messages` are all but the system's, and `places` their positions in the body.
    `unread` are the positions, in `messages`, of those that hold more than text and sound.
    """

    body: Mapping[str, Any]
    system: str
    messages: tuple[Message, ...]
    places: tuple[int, ...]
    unread: frozenset[int]

    def as_prompt(self) -> Prompt:
        """The request as a prompt, for a model that does not take it as it is."""
        if self.unread:
            raise InputError("This model takes only text, and sound in base64. No URL is fetched.")
        if self.body.get("n") not in (None, 1) or all(m.role != "user" for m in self.messages):
            raise InputError("Send at least one message of a user, and ask for one reply.")
        tools = tuple(_tool(tool["function"]) for tool in self.body.get("tools") or ())
        options = {name: self.body[name] for name in _PASSED_ON if name in self.body}
        return Prompt(self.messages, self.system, tools, options=options)


def read_request(body: Mapping[str, Any]) -> Request:
    if not 0 < len(body["messages"]) <= MOST_MESSAGES:
        raise InputError(f"Send 1 to {MOST_MESSAGES} messages.")
    messages: list[Message] = []
    system, places, unread, sound_s = [], [], set[int](), 0.0
    calls: dict[str, ToolCall] = {}
    for at, entry in enumerate(body["messages"]):
        role, (text, audio, is_read) = entry["role"], _content(entry.get("content"))
        if (sound_s := sound_s + (audio.duration_s if audio else 0)) > MOST_SOUND_S:
            raise InputError(f"A request may hold {MOST_SOUND_S} s of sound.")
        if role in ("system", "developer"):
            system.append(text)
            continue
        if not is_read or entry.get("audio") or entry.get("function_call"):
            unread.add(len(messages))
        if role == "user":
            messages.append(Message("user", text, audio, speaker=_text(entry.get("name") or "")))
        elif role == "assistant":
            made = tuple(map(_call, entry.get("tool_calls") or ()))
            calls |= {call.id: call for call in made}
            messages.append(Message("assistant", text, tool_calls=made))
        elif role in ("tool", "function"):
            messages.append(Message("tool", text, answers=calls.get(entry.get("tool_call_id"))))
        else:
            raise InputError("A message's role is system, developer, user, assistant or tool.")
        places.append(at)
    return Request(body, "\n\n".join(system), tuple(messages), tuple(places), frozenset(unread))


def read_sound(encoded: str) -> Audio:
    try:
        return decode(pybase64.b64decode(encoded, validate=True))
    except AudioError as error:
        raise InputError(f"A clip {error}.") from error


def _content(content: Any) -> tuple[str, Audio | None, bool]:
    """A message's text, its sound, and whether those are all of its content."""
    if isinstance(content, str | None):
        return content or "", None, True
    texts, clips = [], []
    for part in content:
        kind = part["type"]
        inner = part.get(kind)
        if kind in ("text", "refusal"):
            texts.append(_text(inner))
        elif kind in ("input_audio", "audio_url"):
            data = inner if isinstance(inner, str) else inner.get("data") or inner["url"]
            if "://" not in data[:64]:
                clips.append(read_sound(data.rpartition(",")[2]))
    pcm = b"".join(clip.resampled(clips[0].rate_hz).pcm for clip in clips)
    sound = Audio(pcm, clips[0].rate_hz) if clips else None
    return "\n".join(texts), sound, len(texts) + len(clips) == len(content)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("text was expected")
    return value


def _call(call: Mapping[str, Any]) -> ToolCall:
    function = call.get("function") or call["custom"]
    arguments = function.get("arguments") or function.get("input")
    return ToolCall(_text(function["name"]), arguments, _text(call["id"]))


def _tool(function: Mapping[str, Any]) -> Tool:
    parameters = dict(function.get("parameters") or {"type": "object"})
    return Tool(_text(function["name"]), _text(function.get("description") or ""), parameters)


def completion(reply: Reply, model: str) -> dict[str, Any]:
    message = {"role": "assistant", **_message(reply, reply.speech.wav() if reply.speech else None)}
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply)}
    return _head("chat.completion", model) | {"choices": [choice]}


class Chunks:
    """Builds the chunks of one streamed completion."""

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


class EventStream:
    """A reply streamed as server-sent events.

    The status waits for the first piece, so a failure before it can still be an HTTP error.
    """

    def __init__(self, request: web.Request, model: str) -> None:
        self.response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._request, self._chunks, self._said = request, Chunks(model), ""

    async def say(self, so_far: str) -> None:
        if new := self._take_new(so_far):
            await self.send(self._chunks.saying(new))

    async def finish(self, reply: Reply) -> None:
        for chunk in self._chunks.ending(replace(reply, text=self._take_new(reply.text))):
            await self.send(chunk)
        await self.response.write(b"data: [DONE]\n\n")

    async def send(self, event: Mapping[str, Any]) -> None:
        await self.response.prepare(self._request)
        await self.response.write(b"data: %b\n\n" % orjson.dumps(event))

    def _take_new(self, text: str) -> str:
        """The part of `text` that has not been sent yet.

        What was sent can turn out to be no part of the text: a thought, or a written call.
        """
        if self._said.startswith(text):
            return ""
        new, self._said = text.removeprefix(self._said), text
        return new
