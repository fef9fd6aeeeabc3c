"""Find the speech in the sound that a live agent sends."""

import asyncio
import time

import numpy as np

from voxaudit.audio.speech import FRAME, Span, SpeechDetector, joined, levels_db, only, spans_of
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples

# A longer wait for the next frame is a silence. A shorter one is the network's jitter.
GAP_S = 0.25
# The detector is run when there is this much new sound, with this much of the old before it.
STEP_S, CONTEXT_S = 0.3, 3.0
# Below this, in dB under full scale, there is nothing to listen to.
SILENCE_DB = -60
# An ambience may have voices in it. The agent's own stands this far above its quieter moments.
ABOVE_AMBIENCE_DB = 12
_LEVEL_FRAMES = 6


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
        self._clearings = 0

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

    def clear(self) -> None:
        """Drop the sound that has come and has not played yet. The caller never hears it."""
        now = time.monotonic()
        played_s = max(self._taken_s, self._length_s - max(0, self.playing_until - now))
        del self._pcm[2 * round(played_s * self._rate_hz) :]
        self._spans = [
            (start, min(end, played_s)) for start, end in self._spans if start < played_s
        ]
        self._examined_s = min(self._examined_s, played_s)
        self.playing_until, self.spoke_until = (
            min(moment, now) for moment in (self.playing_until, self.spoke_until)
        )
        self._clearings += 1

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
            clearings = self._clearings
            found = await asyncio.to_thread(self._speech_in, samples)
            if clearings != self._clearings:
                return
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
