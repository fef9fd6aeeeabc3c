"""An agent behind Twilio's Media Streams. voxaudit plays Twilio's part, and needs no account."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from functools import partial
from itertools import count
from typing import Any

import pybase64

from voxaudit.audio.telephone import RATE_HZ, from_mu_law, to_mu_law
from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.line import Cleared, Due, Event, Line, SocketLine, json_in
from voxaudit.models.live import LiveAgent, socket_line
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


class Twilio(LiveAgent):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        if not spec.url:
            raise InputError("Give the URL of the agent's stream: twilio:ws://localhost:8765/ws.")
        super().__init__(find_endpoint(spec, Service(), settings), settings)

    def connect(self, variables: Mapping[str, str]) -> AbstractAsyncContextManager[Line]:
        return socket_line(MediaStream, self.endpoint, self.endpoint.url, RATE_HZ, variables)


class MediaStream(SocketLine):
    has_keypad = True

    async def begin(self, variables: Mapping[str, str]) -> None:
        self._stream, self._sequence, self._chunks = f"MZ{uuid.uuid4().hex}", count(1), 0
        self._call = {"accountSid": f"AC{'0' * 32}", "callSid": f"CA{uuid.uuid4().hex}"}
        await self.send_json({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        await self._send(
            "start",
            **self._call,
            streamSid=self._stream,
            tracks=["inbound"],
            customParameters=dict(variables),
            mediaFormat={"encoding": "audio/x-mulaw", "sampleRate": RATE_HZ, "channels": 1},
        )

    async def send(self, sound: Audio) -> None:
        self._chunks += 1
        await self._send(
            "media",
            track="inbound",
            chunk=str(self._chunks),
            timestamp=str(round(1000 * sound.duration_s * (self._chunks - 1))),
            payload=pybase64.b64encode_as_string(to_mu_law(sound)),
        )

    async def press(self, key: str) -> None:
        await self._send("dtmf", track="inbound_track", digit=key)

    async def end(self) -> None:
        await self._send("stop", **self._call)

    def read(self, frame: bytes | str) -> Iterator[Event]:
        message = json_in(frame)
        if not message:
            raise ValueError("a frame is not one of Media Streams")
        if message.get("event") == "media":
            yield from_mu_law(pybase64.b64decode(message["media"]["payload"]))
        elif message.get("event") == "mark":
            yield Due(partial(self._send, "mark", name=message["mark"]["name"]), when_played=True)
        elif message.get("event") == "clear":
            yield Cleared()

    async def _send(self, event: str, **fields: Any) -> None:
        numbered = {"event": event, "sequenceNumber": str(next(self._sequence))}
        await self.send_json(numbered | {"streamSid": self._stream, event: fields})
