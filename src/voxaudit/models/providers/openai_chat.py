"""Chat Completions, whole or streamed, with audio in and out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import orjson
import pybase64

from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError, InputError, ModelError, TransientModelError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Tool, ToolCall, Usage
from voxaudit.models.backend import Backend, Listener, known_clip_limit_s
from voxaudit.models.http import Tap, error_object, expected_shape
from voxaudit.models.meter import read_usage
from voxaudit.models.providers.openai_dialects import DIALECTS
from voxaudit.models.providers.openai_errors import needs_audio, rejects_parameter, reply_or_raise
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

STREAMED_RATE_HZ = 24_000
_OUTCOMES = {
    "length": Outcome.TRUNCATED,
    "model_length": Outcome.TRUNCATED,
    "content_filter": Outcome.BLOCKED,
}
_DONE = b"[DONE]"
_EVENT_END = re.compile(rb"\r?\n\r?\n")

DEFAULT_VOICE = "alloy"
_TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")


def read_completion(body: bytes, host: str) -> Reply:
    if not body.lstrip().startswith(b"{"):
        return _read_stream(body, host)
    completion = orjson.loads(body)
    if completion.get("error"):
        return reply_or_raise(error_object(completion, ""), host)
    choice = completion["choices"][0]
    blocked = choice.get("finish_reason") == "content_filter"
    message = (choice.get("message") or {}) if blocked else choice["message"]
    audio = message.get("audio") or {}
    calls = tuple(map(_tool_call, message.get("tool_calls") or ()))
    if message.get("function_call"):
        calls += (_tool_call({"function": message["function_call"]}),)
    reply = Reply(
        _all_said(audio.get("transcript") or "", _text(message)),
        tool_calls=calls,
        state=_state(message.get("tool_calls") or ()),
        thoughts=_thoughts(message),
        usage=_usage(completion),
    )
    if audio.get("data"):
        try:
            reply = replace(reply, speech=decode(pybase64.b64decode(audio["data"])))
        except AudioError as error:
            if not reply.text:
                raise ModelError(f"The spoken reply {error}.") from error
    return _ended(reply, choice.get("finish_reason"), host)


def _usage(completion: Mapping[str, Any]) -> Usage | None:
    counts = completion.get("usage")
    details = counts.get("prompt_tokens_details") if isinstance(counts, dict) else None
    audio = details.get("audio_tokens") if isinstance(details, dict) else 0
    return read_usage(counts, "prompt_tokens", "completion_tokens", audio=audio)


def _all_said(transcript: str, written: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, (transcript.strip(), written.strip()))))


def _text(message: Mapping[str, Any]) -> str:
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, str):
        return content
    return "".join(chunk["text"] for chunk in content if chunk["type"] == "text")


def _thoughts(message: Mapping[str, Any]) -> str:
    """A message's reasoning. Servers name the field in three ways, and Mistral uses a chunk."""
    for name in ("reasoning_content", "reasoning", "thinking"):
        if isinstance(thoughts := message.get(name), str) and thoughts:
            return thoughts
    content = message.get("content")
    chunks = content if isinstance(content, list) else ()
    return "".join(_text({"content": c["thinking"]}) for c in chunks if c["type"] == "thinking")


def _tool_call(call: Mapping[str, Any]) -> ToolCall:
    arguments = call["function"].get("arguments") or "{}"
    return ToolCall(str(call["function"]["name"]), arguments, str(call.get("id") or ""))


def _state(calls: Iterable[Mapping[str, Any]]) -> str:
    """The calls' `extra_content`, as JSON. Gemini signs its calls and wants each signature back."""
    extras = {str(c.get("id") or ""): c["extra_content"] for c in calls if c.get("extra_content")}
    return orjson.dumps(extras).decode() if extras else ""


def extra_contents(state: str) -> dict[str, Any]:
    """The `extra_content` of each tool call in a reply's state, by the id of the call."""
    return dict(orjson.loads(state or "{}"))


def _ended(reply: Reply, finish_reason: str | None, host: str) -> Reply:
    if finish_reason in ("error", "abort"):
        raise TransientModelError(f"{host} ended the reply with {finish_reason!r}.")
    if finish_reason in _OUTCOMES:
        return replace(reply, outcome=_OUTCOMES[finish_reason], reason=finish_reason)
    return reply


def _events(body: bytes) -> Iterator[bytes]:
    for event in _EVENT_END.split(body):
        lines = [line[5:].strip() for line in event.splitlines() if line.startswith(b"data:")]
        if lines:
            yield b"\n".join(lines)


def follow_text(listener: Listener) -> Tap:
    """A tap that passes a stream's text so far to the listener.

    What is amiss in a stream is left to `read_completion`, which gets the whole of it.
    """
    unfinished, text = b"", ""

    async def tap(piece: bytes) -> None:
        nonlocal unfinished, text
        *finished, unfinished = _EVENT_END.split(unfinished + piece)
        for event in _events(b"\n\n".join(finished)):
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                text += _text(orjson.loads(event)["choices"][0]["delta"])
        await listener(text)

    return tap


def _read_stream(body: bytes, host: str) -> Reply:
    text = transcript = thoughts = sound = ""
    calls: dict[int, ToolCall] = {}
    extras: dict[int, Any] = {}
    finish_reason, whole, usage = None, False, None
    for event in _events(body):
        if event == _DONE:
            whole = True
            break
        chunk = orjson.loads(event)
        if chunk.get("error") or ("choices" not in chunk and "code" in chunk):
            return replace(
                reply_or_raise(error_object(chunk, ""), host), text=_all_said(transcript, text)
            )
        usage = _usage(chunk) or usage
        for choice in chunk.get("choices") or ():
            delta = choice.get("delta") or {}
            audio = delta.get("audio") or {}
            text += _text(delta)
            thoughts += _thoughts(delta)
            transcript += audio.get("transcript") or ""
            sound += audio.get("data") or ""
            for part in delta.get("tool_calls") or ():
                index = part.get("index", len(calls))
                extras[index] = part.get("extra_content") or extras.get(index)
                calls[index] = _extended(calls.get(index, ToolCall("", "")), part)
            finish_reason = choice.get("finish_reason") or finish_reason
            # Streamed speech ends with its expiry date, and no finish reason.
            whole = whole or bool(finish_reason) or "expires_at" in audio
    if not whole:
        raise TransientModelError(f"{host} sent no whole chat completion. Is the URL right?")
    reply = Reply(
        _all_said(transcript, text),
        tool_calls=tuple(calls.values()),
        speech=_speech(sound),
        state=_state({"id": calls[at].id, "extra_content": x} for at, x in extras.items()),
        thoughts=thoughts,
        usage=usage,
    )
    return _ended(reply, finish_reason, host)


def _extended(call: ToolCall, part: Mapping[str, Any]) -> ToolCall:
    function = part.get("function") or {}
    arguments = call.arguments + (function.get("arguments") or "")
    return ToolCall(
        call.name or function.get("name") or "", arguments, call.id or part.get("id") or ""
    )


def _speech(joined_base64: str) -> Audio | None:
    """Decode streamed speech. Servers encode each piece apart, or cut one encoding into pieces."""
    pieces = re.findall(r"[^=]+=*", joined_base64)
    return Audio.from_pcm(b"".join(map(pybase64.b64decode, pieces)), STREAMED_RATE_HZ)


class Chat(Remote, Backend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        self._dialect = dialect = DIALECTS[spec.provider]
        super().__init__(spec, dialect.service, settings)
        self.max_clip_s = known_clip_limit_s(spec.name)
        if settings.extra_body.get("n", 1) != 1:
            raise InputError("Only one reply to a request is judged. Use --repeats, not `n`.")
        self.url = self.endpoint.at("/chat/completions")
        options: dict[str, Any] = {
            "model": spec.name,
            "temperature": settings.temperature,
            dialect.token_limit: settings.max_tokens,
        }
        # Ollama reads only the old name, and some of OpenAI's models only the new one.
        if dialect.token_limit != "max_tokens" and spec.url:
            options["max_tokens"] = settings.max_tokens
        if dialect.must_stream:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        if settings.voice:
            options |= self._speech(settings.voice)
        self.options = self.with_extras(options)
        self._needs_audio = False

    def _speech(self, voice: str) -> dict[str, Any]:
        streams = self._dialect.must_stream or self.settings.extra_body.get("stream")
        audio_format = self._dialect.streamed_speech_format if streams else "wav"
        return {"modalities": ["text", "audio"], "audio": {"voice": voice, "format": audio_format}}

    @property
    def is_standard(self) -> bool:
        """Whether the server takes a request just as OpenAI's clients write it."""
        return self._dialect.audio_part is DIALECTS["openai"].audio_part

    async def reply(self, prompt: Prompt) -> Reply:
        return await self._ask(prompt)

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        return await self._ask(prompt, None if "audio" in self.options else follow_text(listener))

    async def _ask(self, prompt: Prompt, tap: Tap | None = None) -> Reply:
        body = self._body(prompt)
        response = await self.http.post_json(
            self.url, body | {"stream": True} if tap else body, tap
        )
        if response.status in (400, 422):
            self._adjust(body, response.error())
            if self._body(prompt).keys() != body.keys():
                return await self._ask(prompt, tap)
        if response.status != 200:
            return reply_or_raise(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            return read_completion(response.body, self.host)

    def _adjust(self, body: Mapping[str, Any], error: Mapping[str, Any]) -> None:
        """If the server rejected a choice of ours, later requests avoid it."""
        if needs_audio(error):
            self._needs_audio = True
            self.adjustments |= {"asked for speech where a prompt had no audio"}
        limits = _TOKEN_LIMITS if body.keys() >= set(_TOKEN_LIMITS) else ()
        for name in (*sorted(self.optional), *limits):
            if name not in self.settings.extra_body and rejects_parameter(error, name):
                self.options.pop(name, None)
                self.adjustments |= {f"left out {name}"}
                break

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        if prompt.has_audio and not self._dialect.takes_system_with_audio:
            prompt = prompt.with_system_in_first_turn()
        messages = [{"role": "system", "content": prompt.system}] if prompt.system else []
        messages += [
            self._message(message)
            for message in prompt.messages
            if self._dialect.takes_empty_messages or not message.is_silence
        ]
        body = {**self.options, **prompt.options, "messages": messages}
        if self._needs_audio and not prompt.has_audio:
            body = self._speech(DEFAULT_VOICE) | body
        if prompt.tools:
            body["tools"] = list(map(Tool.as_function, prompt.tools))
        if prompt.choices:
            schema = {"name": "verdict", "strict": True, "schema": prompt.choice_schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return body

    def _message(self, message: Message) -> dict[str, Any]:
        wire: dict[str, Any] = {"role": message.role, "content": message.text}
        if message.audio:
            audio = self._dialect.audio_part(message.audio)
            wire["content"] = [
                audio,
                *([{"type": "text", "text": message.text}] if message.text else []),
            ]
        if message.answers:
            wire["tool_call_id"] = message.answers.id
        if message.tool_calls:
            extras = extra_contents(message.state)
            wire["tool_calls"] = [
                {
                    "id": c.id,
                    "type": "function",
                    "function": {"name": c.name, "arguments": c.arguments},
                    **({"extra_content": extras[c.id]} if c.id in extras else {}),
                }
                for c in message.tool_calls
            ]
        return wire
