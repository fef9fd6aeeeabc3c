"""One call with a live agent: send sound all the time, and hear when the agent has finished."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import aiohttp
import numpy as np

from voxaudit.audio.speech import FRAME, Span, SpeechDetector, joined, levels_db, only, spans_of
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Message, Outcome, Reply, ToolCall
from voxaudit.models.frames import Wire
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import SpokenReplies
from voxaudit.text.cues import Cues
from voxaudit.text.words import fold

# A longer wait for the next frame is a silence. A shorter one is the network's jitter.
GAP_S = 0.25
# The detector is run when there is this much new sound, with this much of the old before it.
STEP_S, CONTEXT_S = 0.3, 3.0
# Below this, in dB under full scale, there is nothing to listen to.
SILENCE_DB = -60
# An ambience may have voices in it. The agent's own stands this far above its quieter moments.
ABOVE_AMBIENCE_DB = 12
_LEVEL_FRAMES = 6

FRAME_S = 0.02
# The share of --timeout in which a reply has to begin, and a promised answer to follow.
PATIENCE = 0.25
# The call stays open for this many pauses after the last reply, in case the agent goes on.
LAST_PAUSES = 4
_CUES = Cues(Path(__file__).with_name("holding_cues.txt"))


class Hearing:
    """The sound that the agent has sent, and the spans of speech in it.

    Spans are in seconds of the call's sound; `playing_until` ties its end to the clock.
    An agent may send sound faster than it plays, so that moment can lie in the future.
    """

    def __init__(self, detector: SpeechDetector) -> None:
        self._detector = detector
        self._pcm, self._rate_hz = bytearray(), 0
        self._spans: list[Span] = []
        self._levels: list[float] = []
        self._examined_s = self._taken_s = 0.0
        self.playing_until = time.monotonic()
        self.spoke_until = 0.0

    @property
    def _length_s(self) -> float:
        return len(self._pcm) / 2 / (self._rate_hz or 1)

    @property
    def is_behind(self) -> bool:
        """Whether there is more unexamined sound than one step."""
        return self._length_s - self._examined_s > 2 * STEP_S

    def add(self, sound: Audio) -> None:
        self._rate_hz = self._rate_hz or sound.rate_hz
        now = time.monotonic()
        if (gap_s := now - self.playing_until) > GAP_S:
            self._pcm += bytes(2 * round(min(gap_s, CONTEXT_S) * self._rate_hz))
        self._pcm += sound.resampled(self._rate_hz).pcm
        self.playing_until = max(self.playing_until, now) + sound.duration_s

    async def examine(self, *, to_the_end: bool = False) -> None:
        """Look for speech in what has come since the last time."""
        length_s, ends_at = self._length_s, self.playing_until
        is_due = to_the_end or time.monotonic() > ends_at + GAP_S / 2
        if length_s - self._examined_s <= (0 if is_due else STEP_S):
            return
        start_s = max(0.0, self._examined_s - CONTEXT_S)
        samples = self._samples(start_s, length_s)
        new = samples[round((self._examined_s - start_s) * SPEECH_RATE_HZ) :]
        levels = levels_db(new, min(len(new), _LEVEL_FRAMES * FRAME) or 1).tolist()
        self._levels += levels
        if max(levels, default=SILENCE_DB) > SILENCE_DB:
            found = await asyncio.to_thread(self._speech_in, samples)
            spans = [(start_s + start, start_s + end) for start, end in found]
            if fresh := [(max(a, self._taken_s), b) for a, b in spans if b > self._taken_s + GAP_S]:
                self._spans = joined([*self._spans, *fresh], 0)
            if fresh and fresh[-1][1] > self._examined_s - STEP_S:
                self.spoke_until = max(self.spoke_until, ends_at - (length_s - fresh[-1][1]))
        self._examined_s = max(self._examined_s, length_s)

    async def take(self) -> Audio | None:
        """The speech heard since the last call of this method, or None.

        The first clatter of a keyboard can pass for a word, until what follows it has been heard.
        So each span is examined again, with all the sound around it.
        """
        found, self._spans = joined(self._spans, CONTEXT_S), []
        sound, spans = Audio(bytes(self._pcm), self._rate_hz), []
        for start, end in found:
            from_s = max(self._taken_s, start - CONTEXT_S)
            samples = self._samples(from_s, end + CONTEXT_S)
            again = await asyncio.to_thread(self._speech_in, samples)
            moved = ((from_s + a, from_s + b) for a, b in again)
            spans += [(a, b) for a, b in moved if a < end and b > start]
        if found:
            self._taken_s = max(end for _, end in [*found, *spans])
        return only(spans, sound) if spans else None

    def _samples(self, start_s: float, end_s: float) -> Samples:
        start, end = (2 * round(moment * self._rate_hz) for moment in (start_s, end_s))
        return Audio(bytes(self._pcm[start:end]), self._rate_hz).samples()

    def _speech_in(self, samples: Samples) -> list[Span]:
        # Until there has been enough sound to have had a pause in it, all of it may be speech.
        floor_db = np.percentile(self._levels, 15) if self._length_s > CONTEXT_S else -np.inf
        is_speech = self._detector.is_speech(samples)
        levels = np.repeat(levels_db(samples, _LEVEL_FRAMES * FRAME), _LEVEL_FRAMES)
        is_loud = levels > max(floor_db + ABOVE_AMBIENCE_DB, SILENCE_DB)
        if not is_loud.any():
            return []
        # The soft sounds of a word lie within half a second of its loud ones.
        near = np.convolve(is_loud, np.ones(61))[30 : 30 + len(is_speech)] > 0
        return spans_of(is_speech & near)


def _sentences(text: str) -> list[str]:
    """The sentences of a text, without the fillers."""
    found = re.findall(r"[^.!?。！？]+[.!?。！？]*", fold(text))
    return [sentence.strip() for sentence in found if not _CUES["filler"].fullmatch(sentence)]


def may_go_on(text: str) -> bool:
    """Whether the text promises an answer near its end, and then asks the caller nothing."""
    for sentence in reversed(_sentences(text)[-2:]):
        if _CUES["promises"].search(sentence):
            return True
        if sentence.endswith("?"):
            break
    return False


def only_promises(text: str) -> bool:
    sentences = _sentences(text)
    declines = any(map(_CUES["declines"].search, sentences))
    return bool(sentences and _CUES["promises"].search(sentences[-1])) and not declines


class Call:
    def __init__(
        self,
        socket: aiohttp.ClientWebSocketResponse,
        wire: Wire,
        spoken: SpokenReplies,
        settings: Settings,
    ) -> None:
        self._socket, self._wire, self._spoken, self._settings = socket, wire, spoken, settings
        self._frame_bytes = 2 * round(FRAME_S * settings.sample_rate)
        self._patience_s = PATIENCE * settings.timeout
        self._to_say: deque[bytes] = deque()
        self._hearing = Hearing(spoken.detector)
        self._calls: list[ToolCall] = []
        self._greeting = ""
        self._called_at = self._said_at = 0.0
        self._hung_up = ""
        self._tasks = [asyncio.create_task(job()) for job in (self._transmit, self._receive)]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def hear_greeting(self) -> None:
        await self._until_speech_after(0, self._settings.greeting_seconds)
        await self._until_quiet()
        if speech := await self._hearing.take():
            self._greeting = await self._spoken.transcribe(speech)

    async def say(self, message: Message, *, is_last: bool) -> Reply:
        """Speak a turn. The reply is all that the agent says and calls since its last reply."""
        if message.audio is None:
            raise ModelError("A live agent takes only sound.")
        pcm, size = message.audio.resampled(self._settings.sample_rate).pcm, self._frame_bytes
        self._to_say += (pcm[start : start + size] for start in range(0, len(pcm), size))
        said: list[tuple[Audio, str]] = []
        try:
            sending_s = message.audio.duration_s + self._settings.timeout
            if not await self._until(lambda: not self._to_say, sending_s):
                raise ModelError("The agent stopped taking sound.")
            await self._hear_out(said, is_last=is_last)
        except ModelError:
            if not self._hung_up:
                raise
            await self._transcribe(said)
            if not self._has_answered_and_left:
                raise
        return self._reply(said)

    async def _hear_out(self, said: list[tuple[Audio, str]], *, is_last: bool) -> None:
        since, wait_s = self._said_at, self._patience_s
        deadline = time.monotonic() + self._settings.timeout
        while await self._until_speech_after(since, wait_s):
            await self._until_quiet()
            since = self._hearing.spoke_until
            await self._transcribe(said)
            if time.monotonic() > deadline:
                raise ModelError(self._endless)
            is_busy = self._called_at > since or not said or may_go_on(said[-1][1])
            pauses = LAST_PAUSES if is_last else 1
            silence_s = self._patience_s if is_busy else pauses * self._settings.pause_seconds
            wait_s = max(since, self._called_at) + silence_s - time.monotonic()
        await self._transcribe(said)

    async def _transcribe(self, said: list[tuple[Audio, str]]) -> None:
        await self._hearing.examine(to_the_end=True)
        if speech := await self._hearing.take():
            said.append((speech, await self._spoken.transcribe(speech)))

    def _reply(self, said: list[tuple[Audio, str]]) -> Reply:
        calls, greeting = tuple(self._calls), self._greeting
        self._calls, self._greeting = [], ""
        text = " ".join(words for _, words in said)
        speech = Audio(b"".join(s.pcm for s, _ in said), said[0][0].rate_hz) if said else None
        outcome, reason = Outcome.ANSWERED, ""
        within = f"within {self._patience_s:g} s, a quarter of --timeout"
        if not (speech or calls):
            if self._hearing.playing_until < self._said_at:
                outcome, reason = Outcome.FAILED, f"The agent said nothing {within}."
            else:
                outcome, reason = Outcome.EMPTY, f"the agent's sound had no speech {within}"
        elif only_promises(text):
            outcome, reason = (
                Outcome.TRUNCATED,
                f"the answer that it promised did not come {within}",
            )
        return Reply(text, outcome, reason, calls, speech, greeting=greeting)

    @property
    def _has_answered_and_left(self) -> bool:
        return (
            not self._to_say
            and max(self._hearing.spoke_until, self._called_at) > self._said_at
            and self._socket.close_code == aiohttp.WSCloseCode.OK
        )

    async def _until_speech_after(self, moment: float, most_s: float) -> bool:
        return await self._until(lambda: self._hearing.spoke_until > moment, most_s)

    async def _until_quiet(self) -> None:
        def is_quiet() -> bool:
            last = max(self._hearing.spoke_until, self._called_at)
            has_paused = time.monotonic() > last + self._settings.pause_seconds
            return has_paused and not self._hearing.is_behind

        if not await self._until(is_quiet, self._settings.timeout):
            raise ModelError(self._endless)

    @property
    def _endless(self) -> str:
        return f"The agent did not stop speaking within {self._settings.timeout:g} s (--timeout)."

    async def _until(self, holds: Callable[[], bool], most_s: float) -> bool:
        deadline = time.monotonic() + most_s
        while True:
            await self._hearing.examine()
            if self._hung_up:
                raise ModelError(self._hung_up)
            if holds():
                return True
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(FRAME_S)

    async def _transmit(self) -> None:
        """Send frames in real time, silence too: an agent finds the end of a turn by it."""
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
        if isinstance(heard, ToolCall):
            self._calls.append(heard)
            self._called_at = time.monotonic()
        elif heard:
            self._hearing.add(heard)
            if self._hearing.playing_until > time.monotonic() + self._settings.timeout:
                raise ModelError(self._endless)
