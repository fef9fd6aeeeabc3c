"""OpenAI Realtime. Voice detection is off: a turn ends when its clip does."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any
from urllib.parse import quote

import pybase64

from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError, TransientModelError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, ToolCall
from voxaudit.models.backend import Session, StatefulBackend
from voxaudit.models.endpoint import Service
from voxaudit.models.http import Socket, connect
from voxaudit.models.json_body import present
from voxaudit.models.meter import read_usage
from voxaudit.models.providers.openai_errors import as_exception, reply_or_raise
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

SERVICE = Service("wss://api.openai.com/v1", "OPENAI_API_KEY")
RATE_HZ = 24_000
SHORTEST_COMMIT_BYTES = 2 * RATE_HZ // 10
_PCM = {"type": "audio/pcm", "rate": RATE_HZ}
_WORDS = ("response.output_audio_transcript.delta", "response.output_text.delta")
_OUTCOMES = {"content_filter": Outcome.BLOCKED, "max_output_tokens": Outcome.TRUNCATED}


class Realtime(Remote, StatefulBackend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        if settings.temperature is not None:
            raise InputError("OpenAI Realtime has no temperature. Leave --temperature out.")
        super().__init__(spec, SERVICE, settings)

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        url = self.endpoint.at("/realtime")
        url += f"{'&' if '?' in url else '?'}model={quote(self.name, safe='')}"
        async with connect(self.endpoint, url) as socket:
            async with asyncio.timeout(self.settings.timeout):
                await socket.send({"type": "session.update", "session": self._setup(prompt)})
                while (event := await socket.receive())["type"] != "session.updated":
                    if event["type"] == "error":
                        raise as_exception(event["error"], self.host)
            yield partial(self._say, socket)

    def _setup(self, prompt: Prompt) -> dict[str, Any]:
        audio = {
            "input": {"format": _PCM, "turn_detection": None},
            "output": present({"format": _PCM, "voice": self.settings.voice}),
        }
        return self.with_extras(
            {
                "type": "realtime",
                "output_modalities": ["audio"],
                "audio": audio,
                "instructions": prompt.system,
                "max_output_tokens": self.settings.max_tokens,
                "tools": [{"type": "function", **tool.definition()} for tool in prompt.tools],
            }
        )

    async def _say(self, socket: Socket, *messages: Message) -> Reply:
        async with asyncio.timeout(self.settings.timeout):
            for event in chain.from_iterable(map(_events, messages)):
                await socket.send(event)
            await socket.send({"type": "response.create"})
            return await self._listen(socket)

    async def _listen(self, socket: Socket) -> Reply:
        text, pcm = "", bytearray()
        calls: list[ToolCall] = []
        while (event := await socket.receive())["type"] != "response.done":
            if event["type"] in _WORDS:
                text += event["delta"]
            elif event["type"] == "response.output_audio.delta":
                pcm += pybase64.b64decode(event["delta"])
            elif event["type"] == "response.function_call_arguments.done":
                calls.append(ToolCall(event["name"], event["arguments"], event["call_id"]))
            elif event["type"] == "error":
                return replace(reply_or_raise(event["error"], self.host), text=text)
        response = event["response"]
        speech = Audio.from_pcm(bytes(pcm), RATE_HZ)
        reply = Reply(_final_words(response) or text, tool_calls=tuple(calls), speech=speech)
        counts = response.get("usage") or {}
        audio = (counts.get("input_token_details") or {}).get("audio_tokens")
        reply = replace(
            reply, usage=read_usage(counts, "input_tokens", "output_tokens", audio=audio)
        )
        if response["status"] == "completed":
            return reply
        details = response.get("status_details") or {}
        reason = details.get("reason")
        if reason in _OUTCOMES:
            return replace(reply, outcome=_OUTCOMES[reason], reason=reason)
        if details.get("error"):
            return replace(reply_or_raise(details["error"], self.host), text=reply.text)
        raise TransientModelError(f"{self.host} ended the reply as {response['status']}: {reason}.")


def _final_words(response: Mapping[str, Any]) -> str:
    parts = (part for item in response.get("output") or () for part in item.get("content") or ())
    return " ".join(filter(None, (part.get("transcript") or part.get("text") for part in parts)))


def _events(message: Message) -> Iterator[dict[str, Any]]:
    if message.audio:
        pcm = message.audio.resampled(RATE_HZ).pcm.ljust(SHORTEST_COMMIT_BYTES, b"\0")
        for second in Audio(pcm, RATE_HZ).seconds():
            yield {
                "type": "input_audio_buffer.append",
                "audio": pybase64.b64encode_as_string(second),
            }
        yield {"type": "input_audio_buffer.commit"}
    item: dict[str, Any]
    if message.answers:
        item = {
            "type": "function_call_output",
            "call_id": message.answers.id,
            "output": message.text,
        }
        yield {"type": "conversation.item.create", "item": item}
    elif message.text:
        content = [{"type": "input_text", "text": message.text}]
        item = {"type": "message", "role": "user", "content": content}
        yield {"type": "conversation.item.create", "item": item}
