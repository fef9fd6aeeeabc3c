"""Gemini Live. Activity detection is off: a turn ends when its clip does."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import pybase64

from voxaudit.core.audio import SPEECH_RATE_HZ
from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Usage
from voxaudit.models.backend import Session, StatefulBackend
from voxaudit.models.endpoint import Service
from voxaudit.models.http import Socket, connect
from voxaudit.models.providers import gemini
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

SERVICE = Service("wss://generativelanguage.googleapis.com", gemini.KEY_ENV, gemini.KEY_HEADER)
ROUTE = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
# The transcript is not ordered with the audio, so its end can come after the turn's.
LATE_TRANSCRIPT_S = 0.5
_NOT_BLOCKS = {
    "TURN_COMPLETE_REASON_UNSPECIFIED": Outcome.ANSWERED,
    "NEED_MORE_INPUT": Outcome.ANSWERED,
    "MALFORMED_FUNCTION_CALL": Outcome.FAILED,
    "MAX_REGENERATION_REACHED": Outcome.FAILED,
}
_INVALID_PAYLOAD, _POLICY_VIOLATION = 1007, 1008


class Live(Remote, StatefulBackend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec, SERVICE, settings)

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        setup = {
            "model": gemini.model_path(self.name),
            "realtimeInputConfig": {"automaticActivityDetection": {"disabled": True}},
            **gemini.setup(prompt, self.settings, speaks=True),
        }
        async with connect(self.endpoint, self.endpoint.at(ROUTE), self._closed) as socket:
            async with asyncio.timeout(self.settings.timeout):
                await socket.send(
                    {"setup": {"outputAudioTranscription": {}, **self.with_extras(setup)}}
                )
                while "setupComplete" not in await socket.receive():
                    pass
            yield partial(self._say, socket)

    async def _say(self, socket: Socket, *messages: Message) -> Reply:
        turn = _Turn()
        async with asyncio.timeout(self.settings.timeout):
            for event in _events(*messages):
                await socket.send(event)
            while not turn.over:
                turn.add(await socket.receive())
        with suppress(TimeoutError, TransientModelError):
            while turn.transcript_may_follow:
                turn.add(await asyncio.wait_for(socket.receive(), LATE_TRANSCRIPT_S))
        return turn.reply()

    def _closed(self, code: int, reason: str) -> VoxauditError | None:
        said = f"{self.host} closed the session ({code}): {reason.rstrip('.')}."
        if re.search(r"API key|current quota|billing|is not found|unregistered", reason, re.I):
            return RunStoppedError(f"{said} Check the key, its quota and the model's name.")
        if re.search(r"resource.{1,10}exhausted", reason, re.I):
            return TransientModelError(said, throttled=True)
        return ModelError(said) if code in (_INVALID_PAYLOAD, _POLICY_VIOLATION) else None


@dataclass(slots=True)
class _Turn:
    """The server's events for one reply, gathered."""

    parts: list[gemini.Part] = field(default_factory=list)
    transcript: str = ""
    transcript_finished: bool = False
    outcome: Outcome = Outcome.ANSWERED
    reason: str = ""
    over: bool = False
    usage: Usage | None = None

    @property
    def transcript_may_follow(self) -> bool:
        return not self.transcript_finished and any("inlineData" in part for part in self.parts)

    def add(self, event: dict[str, Any]) -> None:
        self.usage = gemini.usage_of(event) or self.usage
        said = event.get("serverContent") or {}
        transcription = said.get("outputTranscription") or {}
        calls = (event.get("toolCall") or {}).get("functionCalls") or ()
        self.parts += (said.get("modelTurn") or {}).get("parts") or ()
        self.parts += [{"functionCall": call} for call in calls]
        self.transcript += transcription.get("text") or ""
        self.transcript_finished |= bool(transcription.get("finished"))
        if said.get("interrupted"):
            self.outcome, self.reason = Outcome.TRUNCATED, "interrupted"
        reason = said.get("turnCompleteReason")
        if reason and (outcome := _NOT_BLOCKS.get(reason, Outcome.BLOCKED)) != Outcome.ANSWERED:
            self.outcome, self.reason = outcome, reason
        # A turn that calls a tool waits for its result, and never completes without one.
        is_done = said.get("interactionStatus") == "IDLE" or (
            said.get("turnComplete") and said.get("interactionStatus") != "IN_PROGRESS"
        )
        self.over |= bool(is_done or calls)
        if said.get("turnComplete") and not is_done:
            self.transcript += " "
            self.transcript_finished = False

    def reply(self) -> Reply:
        reply = replace(gemini.reply_of(self.parts), usage=self.usage)
        text = self.transcript.strip() or reply.text
        return replace(reply, text=text, outcome=self.outcome, reason=self.reason, state="")


def _events(*messages: Message) -> Iterator[dict[str, Any]]:
    message = messages[0]
    if results := [gemini.function_response(m.answers, m.text) for m in messages if m.answers]:
        yield {"toolResponse": {"functionResponses": results}}
    elif message.audio:
        yield {"realtimeInput": {"activityStart": {}}}
        for second in message.audio.resampled(SPEECH_RATE_HZ).seconds():
            data = pybase64.b64encode_as_string(second)
            yield {"realtimeInput": {"audio": {"data": data, "mimeType": "audio/pcm;rate=16000"}}}
        if message.text:
            yield {"realtimeInput": {"text": message.text}}
        yield {"realtimeInput": {"activityEnd": {}}}
    else:
        turns = [{"role": "user", "parts": [{"text": message.text}]}]
        yield {"clientContent": {"turns": turns, "turnComplete": True}}
