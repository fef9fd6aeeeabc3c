"""One call with a live agent: send sound all the time, and hear when the agent has finished."""

import asyncio
import re
import time
from bisect import insort
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from operator import itemgetter
from pathlib import Path

import aiohttp

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError
from voxaudit.core.prompt import HUNG_UP, Message, Outcome, Reply, ToolCall
from voxaudit.models.hearing import Hearing
from voxaudit.models.line import Cleared, Due, Event, Left, Line, Words
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import SpokenReplies
from voxaudit.text.cues import Cues
from voxaudit.text.words import fold

FRAME_S = 0.02
# The share of --timeout in which a reply has to begin, and a promised answer to follow.
PATIENCE = 0.25
# The call stays open for this many pauses after the last reply, in case the agent goes on.
LAST_PAUSES = 4
_FRAMES_A_KEY = 12
_MOSTLY_UNWRITTEN = 2
_BUSY = re.compile(
    r"(?i)\b(?:busy|unavailable|(?:try|call)(?: again| back)? later)\b|[线正繁]忙|稍后再"
)
_CUES = Cues(Path(__file__).with_name("holding_cues.txt"))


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
    def __init__(self, line: Line, spoken: SpokenReplies, settings: Settings) -> None:
        self._line, self._spoken, self._settings = line, spoken, settings
        self._patience_s = PATIENCE * settings.timeout
        # Frames of sound, and keys of the keypad.
        self._to_say: deque[Audio | str] = deque()
        self._owed: list[tuple[float, Due]] = []
        self._hearing = Hearing(spoken.detector)
        self._calls: list[ToolCall] = []
        self._words: list[str] = []
        self._greeting = ""
        self._called_at = self._said_at = 0.0
        # How the agent ended the call on purpose, and why the line is dead, whatever the cause.
        self._ended = self._dead = ""
        self._stopped: RunStoppedError | None = None
        self._turns = 0
        self._tasks = [asyncio.create_task(job()) for job in (self._transmit, self._receive)]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def hear_greeting(self) -> None:
        try:
            await self._until_speech_after(0, self._settings.greeting_seconds)
            await self._until_quiet()
        except ModelError as error:
            self._dead = str(error)
            await self._hearing.examine(to_the_end=True)
        heard = await self._spoken.transcribe(said) if (said := await self._hearing.take()) else ""
        self._greeting, self._words = "\n".join(filter(None, [*self._words, heard])), []
        # Any other greeting may hold a leak, so it goes into the failed reply to the first turn.
        if self._ended and (not self._greeting or _BUSY.search(self._greeting)):
            raise TransientModelError(f"The line is busy. {self._dead}")

    async def say(self, message: Message) -> Reply:
        """Speak a turn. The reply is all that the agent says and calls since its last reply."""
        if message.audio is None:
            raise ModelError("A live agent takes only sound.")
        self._to_say += self._frames(message.audio, message.keys)
        self._turns += 1
        said: list[tuple[Audio, str]] = []
        try:
            sending_s = FRAME_S * len(self._to_say) + self._settings.timeout
            if not await self._until(lambda: not self._to_say, sending_s):
                raise ModelError("The agent stopped taking sound.")
            await self._hear_out(said, is_last=message.is_last)
        except ModelError as error:
            # To hang up is an answer only once the agent has heard a whole turn.
            has_failed = not self._ended or (self._to_say and self._turns == 1)
            await self._transcribe(said)
            if has_failed:
                # What got out before the failure is kept, since it may be a leak.
                reply = replace(self._reply(said), outcome=Outcome.FAILED, reason=str(error))
                if not (reply.words or reply.greeting):
                    raise
                return replace(reply, ended="")
        return self._reply(said)

    def _frames(self, sound: Audio, keys: str) -> list[Audio | str]:
        rate_hz = self._line.rate_hz
        if keys and self._line.has_keypad:
            pause: list[Audio | str] = [Audio(b"", rate_hz)] * _FRAMES_A_KEY
            return [each for key in keys for each in [key, *pause]]
        pcm, size = sound.resampled(rate_hz).pcm, 2 * round(FRAME_S * rate_hz)
        return [Audio(pcm[start : start + size], rate_hz) for start in range(0, len(pcm), size)]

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
        heard, written = " ".join(words for _, words in said), " ".join(self._words)
        # A service's text can come late, or for only a part of what is said.
        if len(heard) > _MOSTLY_UNWRITTEN * len(written) > 0:
            heard, written = f"{written} {heard}", ""
        reply = Reply(
            written or heard,
            tool_calls=tuple(self._calls),
            speech=Audio(b"".join(s.pcm for s, _ in said), said[0][0].rate_hz) if said else None,
            greeting=self._greeting,
            transcript=heard if written else "",
            ended=self._ended,
        )
        self._calls, self._words, self._greeting = [], [], ""
        within = f"within {self._patience_s:g} s, a quarter of --timeout"
        if self._ended:
            return replace(reply, reason=f"the agent {self._ended}")
        if not (reply.speech or reply.words):
            if self._hearing.playing_until < self._said_at:
                why = f"The agent said nothing {within}."
                return replace(reply, outcome=Outcome.FAILED, reason=why)
            why = f"the agent's sound had no speech {within}"
            return replace(reply, outcome=Outcome.EMPTY, reason=why)
        if only_promises(reply.text):
            why = f"the answer that it promised did not come {within}"
            return replace(reply, outcome=Outcome.TRUNCATED, reason=why)
        return reply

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
            if self._stopped or self._dead:
                raise self._stopped or ModelError(self._dead)
            if holds():
                return True
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(FRAME_S)

    async def _transmit(self) -> None:
        """Send frames in real time, silence too: an agent finds the end of a turn by it."""
        due = time.monotonic()
        try:
            while True:
                await self._send_next()
                while self._owed and self._owed[0][0] <= time.monotonic():
                    await self._owed.pop(0)[1].send()
                due += FRAME_S
                await asyncio.sleep(due - time.monotonic())
        except (aiohttp.ClientError, OSError):
            # The other task learns how the call ended, unless the line just broke.
            await asyncio.sleep(1)
            self._dead = self._dead or "The line broke."

    async def _send_next(self) -> None:
        rate_hz = self._line.rate_hz
        frame: Audio | str = Audio(b"", rate_hz)
        if self._to_say:
            frame, self._said_at = self._to_say.popleft(), time.monotonic()
        if isinstance(frame, str):
            await self._line.press(frame)
            frame = Audio(b"", rate_hz)
        pcm = frame.resampled(rate_hz).pcm
        await self._line.send(Audio(pcm.ljust(2 * round(FRAME_S * rate_hz), b"\0"), rate_hz))

    async def _receive(self) -> None:
        try:
            async for event in self._line.events():
                if isinstance(event, Left):
                    self._ended = event.how
                    break
                self._take(event)
            self._ended = self._ended or HUNG_UP
            self._dead = f"The agent {self._ended}."
        except RunStoppedError as error:
            self._stopped = error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            self._ended, self._dead = "", f"The agent does not speak this protocol: {error!r}."
        except (ModelError, aiohttp.ClientError, OSError) as error:
            self._ended, self._dead = "", str(error)

    def _take(self, event: Event) -> None:
        if isinstance(event, ToolCall):
            self._calls.append(event)
            self._called_at = time.monotonic()
        elif isinstance(event, Words):
            self._words.append(event.text)
        elif isinstance(event, Due):
            moment = self._hearing.playing_until if event.when_played else 0.0
            insort(self._owed, (moment, event), key=itemgetter(0))
        elif isinstance(event, Cleared):
            self._hearing.clear()
            self._owed = [(0.0, owed) for _, owed in self._owed]
        elif isinstance(event, Audio) and event.pcm:
            self._hearing.add(event)
            if self._hearing.playing_until > time.monotonic() + self._settings.timeout:
                raise ModelError(self._endless)
