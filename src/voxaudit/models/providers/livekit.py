"""A LiveKit agent, through LiveKit's own SDK. Each call is a new room."""

import asyncio
import os
import uuid
from collections.abc import AsyncIterator, Coroutine, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from voxaudit.core.audio import Audio
from voxaudit.core.errors import (
    InputError,
    ModelError,
    RunStoppedError,
    TransientModelError,
    require_extra,
)
from voxaudit.core.prompt import HUNG_UP
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.line import Event, Left, Line, Words
from voxaudit.models.live import LiveAgent
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

URL, KEY, SECRET = "LIVEKIT_URL", "LIVEKIT_API_KEY", "LIVEKIT_API_SECRET"
UNNAMED_AGENT = ("", "agent")


class LiveKit(LiveAgent):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        if not (url := spec.url or os.environ.get(URL)):
            raise InputError(f"Set {URL}, or write livekit:AGENT_NAME@wss://HOST.")
        located = replace(spec, name=spec.name or "agent", url=url)
        super().__init__(find_endpoint(located, Service(), settings), settings)
        self._name = spec.name

    def check(self) -> None:
        require_extra("livekit", "Calling a LiveKit agent")
        if missing := [name for name in (KEY, SECRET) if not os.environ.get(name)]:
            raise InputError(f"LiveKit needs its keys. Set {' and '.join(missing)}.")
        super().check()

    @asynccontextmanager
    async def connect(self, variables: Mapping[str, str]) -> AsyncIterator[Line]:
        from livekit import rtc

        line = Room(rtc.Room(), self.settings.sample_rate)
        try:
            await line.join(self.endpoint.url, self._token(variables), self.settings.timeout / 4)
            yield line
        except rtc.ConnectError as error:
            said = f"{self.endpoint.host} did not let us in: {error.message}."
            if "401" in said or "403" in said:
                raise RunStoppedError(f"{said} Check {KEY} and {SECRET}.") from error
            raise TransientModelError(said) from error
        finally:
            await line.leave()

    def _token(self, variables: Mapping[str, str]) -> str:
        from livekit import api

        grants = api.VideoGrants(room_join=True, room=f"voxaudit-{uuid.uuid4().hex}")
        token = api.AccessToken().with_grants(grants).with_identity(variables["household"])
        if self._name not in UNNAMED_AGENT:
            dispatch = api.RoomAgentDispatch(agent_name=self._name)
            token = token.with_room_config(api.RoomConfiguration(agents=[dispatch]))
        return str(token.with_attributes(dict(variables)).to_jwt())


class Room(Line):
    has_keypad = True

    def __init__(self, room: Any, rate_hz: int) -> None:
        from livekit import rtc

        self._room, self.rate_hz, self._microphone = room, rate_hz, rtc.AudioSource(rate_hz, 1)
        self._events: asyncio.Queue[Event | ModelError] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []
        self._answered, self._agents = asyncio.Event(), set[str]()

    async def join(self, url: str, token: str, patience_s: float) -> None:
        from livekit import rtc

        self._room.on("track_subscribed", self._subscribed)
        self._room.on("participant_disconnected", self._left)
        self._room.on("disconnected", self._closed)
        self._room.register_text_stream_handler(
            "lk.transcription", lambda reader, sender: self._start(self._read(reader, sender))
        )
        await self._room.connect(url, token)
        await self._room.local_participant.publish_track(
            rtc.LocalAudioTrack.create_audio_track("microphone", self._microphone),
            rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE),
        )
        try:
            await asyncio.wait_for(self._answered.wait(), patience_s)
        except TimeoutError:
            busy = f"The line is busy: no agent joined within {patience_s:g} s. Is its worker up?"
            raise TransientModelError(busy) from None

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._room.disconnect()
        await self._microphone.aclose()

    async def send(self, sound: Audio) -> None:
        from livekit import rtc

        frame = rtc.AudioFrame(sound.pcm, sound.rate_hz, 1, len(sound.pcm) // 2)
        await self._microphone.capture_frame(frame)

    async def press(self, key: str) -> None:
        await self._room.local_participant.publish_dtmf(code="0123456789*#".index(key), digit=key)

    async def events(self) -> AsyncIterator[Event]:
        while not isinstance(event := await self._events.get(), ModelError):
            yield event
        raise event

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def _subscribed(self, track: Any, publication: Any, participant: Any) -> None:
        from livekit import rtc

        # An agent's ambience is a second track, which would be played after its speech.
        if track.kind == rtc.TrackKind.KIND_AUDIO and track.name != "background_audio":
            self._agents.add(participant.identity)
            self._answered.set()
            self._start(self._play(rtc.AudioStream(track, sample_rate=self.rate_hz)))

    async def _play(self, stream: Any) -> None:
        try:
            async for event in stream:
                self._events.put_nowait(Audio(bytes(event.frame.data), self.rate_hz))
        finally:
            await stream.aclose()

    async def _read(self, reader: Any, sender: str) -> None:
        """Take a transcript, unless it is of our own speech, which comes under our own identity."""
        text = await reader.read_all()
        if sender in self._agents and text.strip():
            self._events.put_nowait(Words(text.strip()))

    def _left(self, participant: Any) -> None:
        if participant.identity in self._agents:
            self._closed(participant.disconnect_reason)

    def _closed(self, reason: int | None) -> None:
        from livekit.rtc import DisconnectReason as Why

        on_purpose = (Why.CLIENT_INITIATED, Why.ROOM_DELETED, Why.PARTICIPANT_REMOVED)
        lost = ModelError(f"The agent was lost ({Why.Name(reason or Why.UNKNOWN_REASON)}).")
        self._events.put_nowait(Left(HUNG_UP) if reason in on_purpose else lost)
