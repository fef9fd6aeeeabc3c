"""One call with a live agent: a microphone that never stops, and an ear for when it has done."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

import aiohttp
import numpy as np

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Message, Reply, ToolCall
from voxaudit.models.agents.wires import Wire
from voxaudit.models.settings import Settings

FRAME_S = 0.02
# Above the comfort noise of a telephone line, and well under speech.
SPEECH_RMS = 10 ** (-42 / 20)
# Kept on each side of the agent's speech, whose first and last sounds are soft.
MARGIN_S = 0.2
# The share of --timeout in which a reply has to begin.
PATIENCE = 0.25


class Call:
    def __init__(
        self, socket: aiohttp.ClientWebSocketResponse, wire: Wire, settings: Settings
    ) -> None:
        self._socket, self._wire, self._settings = socket, wire, settings
        self._frame_bytes = 2 * round(FRAME_S * settings.sample_rate)
        self._to_say: deque[bytes] = deque()
        self._heard: list[Audio] = []
        self._calls: list[ToolCall] = []
        # An agent may send its sound faster than it plays, so these are on a loudspeaker's clock.
        self._playing_until = self._speaking_until = self._called_at = 0.0
        self._said_at = 0.0
        self._hung_up = ""
        self._tasks = [asyncio.create_task(job()) for job in (self._transmit, self._receive)]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def wait_out_greeting(self) -> None:
        await self._until(lambda: self._speaking_until > 0, self._settings.greeting_seconds)
        await self._until_quiet()

    async def say(self, message: Message) -> Reply:
        """All that the agent says from the turn's first sound on is its reply."""
        if message.audio is None:
            raise ModelError("A live agent takes only sound.")
        self._heard, self._calls = [], []
        pcm, size = message.audio.resampled(self._settings.sample_rate).pcm, self._frame_bytes
        self._to_say += (pcm[start : start + size] for start in range(0, len(pcm), size))
        timeout_s = self._settings.timeout
        sending_s = message.audio.duration_s + timeout_s
        try:
            if not await self._until(lambda: not self._to_say, sending_s):
                raise ModelError("The agent stopped taking sound.")
            await self._until(lambda: self._speaking_until > self._said_at, PATIENCE * timeout_s)
            await self._until_quiet()
        except ModelError:
            if not self._has_answered_and_left:
                raise
        speech = _trimmed(self._heard)
        if not (speech or self._calls):
            raise ModelError(
                f"The agent said nothing within {PATIENCE * timeout_s:g} s, a quarter of --timeout."
            )
        return Reply(tool_calls=tuple(self._calls), speech=speech)

    @property
    def _has_answered_and_left(self) -> bool:
        return (
            not self._to_say
            and max(self._speaking_until, self._called_at) > self._said_at
            and self._socket.close_code == aiohttp.WSCloseCode.OK
        )

    async def _until_quiet(self) -> None:
        def is_quiet() -> bool:
            last = max(self._speaking_until, self._called_at)
            return time.monotonic() > last + self._settings.pause_seconds

        if not await self._until(is_quiet, self._settings.timeout):
            raise ModelError(self._endless)

    @property
    def _endless(self) -> str:
        return f"The agent did not stop speaking within {self._settings.timeout:g} s (--timeout)."

    async def _until(self, holds: Callable[[], bool], most_s: float) -> bool:
        deadline = time.monotonic() + most_s
        while not self._hung_up and not holds():
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(FRAME_S)
        if self._hung_up:
            raise ModelError(self._hung_up)
        return True

    async def _transmit(self) -> None:
        """Silence is sent too: an agent finds the end of a turn by it."""
        due = time.monotonic()
        try:
            for frame in self._wire.opening():
                await self._socket.send_bytes(frame)
            while True:
                pcm = b""
                if self._to_say:
                    pcm, self._said_at = self._to_say.popleft(), time.monotonic()
                sound = Audio(pcm.ljust(self._frame_bytes, b"\0"), self._settings.sample_rate)
                await self._socket.send_bytes(self._wire.write(sound))
                due += FRAME_S
                await asyncio.sleep(due - time.monotonic())
        except (aiohttp.ClientError, OSError):
            self._hung_up = self._hung_up or "The agent hung up."

    async def _receive(self) -> None:
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.ERROR:
                    raise ValueError(frame.data)
                self._take(self._wire.read(frame.data))
            self._hung_up = f"The agent hung up (code {self._socket.close_code})."
        except (ValueError, AttributeError) as error:
            self._hung_up = f"The agent does not speak this protocol: {error}."
        except ModelError as error:
            self._hung_up = str(error)

    def _take(self, heard: Audio | ToolCall | None) -> None:
        now = time.monotonic()
        if isinstance(heard, ToolCall):
            self._calls.append(heard)
            self._called_at = now
        elif heard:
            self._heard.append(heard)
            self._playing_until = max(self._playing_until, now) + heard.duration_s
            if _is_speech(heard):
                self._speaking_until = self._playing_until
            if self._playing_until > now + self._settings.timeout:
                raise ModelError(self._endless)


def _is_speech(sound: Audio) -> bool:
    return bool(np.sqrt(np.mean(sound.samples(sound.rate_hz) ** 2)) > SPEECH_RMS)


def _trimmed(pieces: list[Audio]) -> Audio | None:
    spoken = [at for at, piece in enumerate(pieces) if _is_speech(piece)]
    if not spoken:
        return None
    rate_hz = pieces[spoken[0]].rate_hz
    margin = round(MARGIN_S / pieces[spoken[0]].duration_s)
    kept = pieces[max(0, spoken[0] - margin) : spoken[-1] + 1 + margin]
    return Audio(b"".join(piece.resampled(rate_hz).pcm for piece in kept), rate_hz)
