"""Turn a recording into stretches of speech, each with its words and its voiceprint.

It is read two minutes at a time, so a call of any length takes the same memory.
"""

import asyncio
import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import soxr

from voxaudit.audio.decode import check_whole, open_sound
from voxaudit.audio.keypad import Press, presses_in
from voxaudit.audio.mix import sounding
from voxaudit.audio.speech import (
    FRAME,
    FRAME_S,
    SHORTEST_S,
    WINDOW,
    Span,
    SpeechDetector,
    cut_in_pauses,
    joined,
)
from voxaudit.audio.whisper import Whisper, whisper_for
from voxaudit.calls.voices import LIKENESS, cluster
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.errors import AudioError
from voxaudit.files.hub import loaded_once, model_folder
from voxaudit.files.paths import cache_folder
from voxaudit.guard import voices
from voxaudit.models import transcribers
from voxaudit.models.registry import open_transcriber
from voxaudit.models.settings import Settings

CHUNK = 120 * SPEECH_RATE_HZ
# One party's speech is one stretch across a pause of this length.
PAUSE_S, MARGIN_S = 1.0, 0.25
# The keys of one entry are no further apart than this.
KEYING_S = 4.0
# Speech this far below the other channel's is that party's echo.
ECHO_DB = 20
LONGEST_PRINT = 5 * SPEECH_RATE_HZ
# A second voice has to be heard for this long. It is more than in a clip: a call has many.
COMPANY_S = 0.9
_TWO_AT_ONCE, _FOR_SHORT_SPEECH, _SCRAP_S = 4, 0.1, 1.0
# Speech has some 14 bytes a second. With far fewer, Whisper has skipped a part.
_SKIPPING_BELOW = 10
_SHORTEST_PRINT, _BREATH_S = SPEECH_RATE_HZ // 2, 0.25


@dataclass(frozen=True, slots=True)
class Stretch:
    """Speech of one voice, or keys with no `voice`. In a mono recording, its `channel` is None."""

    channel: int | None
    start_s: float
    end_s: float
    text: str
    voice: Samples | None = None
    speech_s: float = 0
    has_company: bool = False


class Listener:
    """Hears recordings. Several threads can call it at once, and each uses one core."""

    def __init__(self, settings: Settings, language: str | None, encoder: str) -> None:
        self._settings, self._language, self._encoder = settings, language, encoder

    def __call__(self, path: str) -> list[Stretch]:
        found: list[Stretch] = []
        offset_s, language = 0.0, self._language
        for channels in _chunks(path):
            found += _take_keys(channels, offset_s)
            spans = (
                self._on_channels(channels) if len(channels) > 1 else self._by_voice(channels[0])
            )
            cuts = [_cut(channels[channel or 0], span, MARGIN_S) for channel, span in spans]
            texts, language = self._transcribe(cuts, language)
            for (channel, span), text in zip(spans, texts, strict=True):
                speech = _cut(channels[channel or 0], span)
                is_crowded = channel is not None and self.has_company(speech)
                times = (offset_s + span[0], offset_s + span[1])
                spoken_s = len(sounding(speech, 2)) / SPEECH_RATE_HZ
                voice = self.voiceprint(speech)
                found.append(Stretch(channel, *times, text, voice, spoken_s, is_crowded))
            offset_s += channels.shape[1] / SPEECH_RATE_HZ
        heard = (each for each in found if each.text)
        return _with_entries(sorted(heard, key=lambda each: each.start_s))

    def voiceprint(self, speech: Samples) -> Samples:
        loud = sounding(speech, 2)[:LONGEST_PRINT]
        long_enough = np.resize(loud, max(len(loud), _SHORTEST_PRINT))
        vector: Samples = _encode(self._encoder)([long_enough])[0]
        return vector

    def _on_channels(self, channels: Samples) -> list[tuple[int | None, Span]]:
        found: list[tuple[int | None, Span]] = []
        for at, (own, other) in enumerate((channels, channels[::-1])):
            spans = (s for s in _detector().spans(own) if not _is_echo(own, other, s))
            found += ((at, span) for span in joined(spans, PAUSE_S))
        return found

    def has_company(self, speech: Samples) -> bool:
        """Whether a second voice talks over the first, or speaks by itself and sounds different.

        On a telephone line, the segmentation alone often splits one voice in two.
        """
        for start in range(0, max(1, len(speech) - WINDOW // 4), WINDOW):
            window = speech[start : start + WINDOW]
            chances = _detector().classes(window)
            if chances[:, _TWO_AT_ONCE:].sum() * FRAME_S >= COMPANY_S:
                return True
            frames, likeliest = window[: len(chances) * FRAME].reshape(-1, FRAME), chances.argmax(1)
            alone = (frames[likeliest == speaker].ravel() for speaker in range(1, _TWO_AT_ONCE))
            _, second, first = sorted(alone, key=len)
            if len(second) >= COMPANY_S * SPEECH_RATE_HZ:
                cosine = self.voiceprint(first) @ self.voiceprint(second)
                if cosine < LIKENESS[self._encoder].other - _FOR_SHORT_SPEECH:
                    return True
        return False

    def _by_voice(self, samples: Samples) -> list[tuple[int | None, Span]]:
        """Spans that end where the speaker changes, by the segmentation and by voiceprints."""
        if not (spans := list(_speaker_turns(samples))):
            return []
        prints = np.stack([self.voiceprint(_cut(samples, span)) for span in spans])
        lengths_s = [end - start for start, end in spans]
        numbers = cluster(prints, lengths_s, LIKENESS[self._encoder], keeps_two=True)
        merged: list[Span] = []
        for at, (start, end) in enumerate(spans):
            gap_s = start - merged[-1][1] if merged else math.inf
            # A word or a letter says little of its speaker, who mostly has not changed so soon.
            is_scrap = lengths_s[at] < _SCRAP_S and gap_s < _SCRAP_S / 2
            if is_scrap or (gap_s < FRAME_S and _is_at_a_window(merged[-1][1])):
                numbers[at] = numbers[at - 1]
            if gap_s <= PAUSE_S and numbers[at] == numbers[at - 1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            else:
                merged.append((start, end))
        return [(None, span) for span in merged]

    def _transcribe(
        self, cuts: Sequence[Samples], language: str | None
    ) -> tuple[list[str], str | None]:
        """The texts, and the call's language: Whisper would guess wildly at each short one."""
        clips = [Audio.from_samples(cut, SPEECH_RATE_HZ) for cut in cuts]
        name = self._settings.transcriber
        if name and (name.startswith(("python:", "openai:")) or "://" in name):
            return asyncio.run(self._elsewhere(clips)), language
        name = name and name.removeprefix("whisper:")
        if clips and language is None:
            longest = max(clips, key=lambda clip: clip.duration_s)
            language = _whisper(name or whisper_for("en")).language_of(longest)
        whisper = _whisper(name or whisper_for(language or "en"))
        texts = whisper.transcribe(clips, language)
        for at, (cut, clip) in enumerate(zip(cuts, clips, strict=True)):
            if clip.duration_s > 6 and len(texts[at].encode()) < _SKIPPING_BELOW * clip.duration_s:
                halves = cut_in_pauses(cut, 3 * len(cut) // 4)
                again = whisper.transcribe(
                    [Audio.from_samples(x, SPEECH_RATE_HZ) for x in halves], language
                )
                texts[at] = max(texts[at], " ".join(again), key=len)
        return texts, language

    async def _elsewhere(self, clips: Sequence[Audio]) -> list[str]:
        spoken = transcribers.SpokenReplies(open_transcriber(self._settings), self._settings)
        async with aclosing(spoken):
            return await asyncio.gather(*map(spoken.transcribe, clips))


@loaded_once
def _whisper(name: str) -> Whisper:
    return Whisper(model_folder(name), cache_folder(), callers=os.cpu_count() or 1)


_encode = loaded_once(voices.open_encoder)


def _detector() -> SpeechDetector:
    return _opened(transcribers.open_detector)


@cache
def _opened(open_detector: Callable[[], SpeechDetector]) -> SpeechDetector:
    return open_detector()


def _chunks(path: str) -> Iterator[Samples]:
    """The sound at 16 kHz, a row for each channel, in pieces that end in a pause."""
    if not os.path.isfile(path):
        raise AudioError("is missing")
    check_whole(path)
    with open(path, "rb") as file, open_sound(file, os.path.getsize(path)) as (rate_hz, blocks):
        waiting, size, resampler = [], 0, None
        for block in blocks:
            if len(block) > 2:
                raise AudioError(f"has {len(block)} channels, and a call has one or two")
            resampler = resampler or soxr.ResampleStream(rate_hz, SPEECH_RATE_HZ, len(block))
            waiting.append(resampler.resample_chunk(np.ascontiguousarray(block.T)).T)
            if (size := size + waiting[-1].shape[1]) > CHUNK:
                sound = np.concatenate(waiting, axis=1)
                end = len(cut_in_pauses(np.abs(sound).max(axis=0), CHUNK)[0])
                yield _distinct(sound[:, :end])
                waiting, size = [sound[:, end:]], size - end
        if size:
            yield _distinct(np.concatenate(waiting, axis=1))


def _distinct(channels: Samples) -> Samples:
    """The channels; or just one, where both hold the same sound."""
    if not np.isfinite(channels).all():
        raise AudioError("holds samples that are not numbers")
    energies = np.square(channels).sum(axis=1)
    is_alike = abs(float(channels[0] @ channels[-1])) > 0.9 * np.sqrt(energies[0] * energies[-1])
    return channels[None, energies.argmax()] if is_alike else channels


def _take_keys(channels: Samples, offset_s: float) -> list[Stretch]:
    """The keys that are pressed. Their tones are silenced, or a transcriber would make up words."""
    pressed: list[tuple[int, Press]] = [
        (at, press) for at, samples in enumerate(channels) for press in presses_in(samples)
    ]
    keys = []
    for at, press in pressed:
        # About once an hour, speech sounds like one key.
        if any(x != press and abs(x.start_s - press.start_s) < KEYING_S for _, x in pressed):
            _cut(channels[at], (press.start_s, press.end_s), FRAME_S)[:] = 0
            times = (offset_s + press.start_s, offset_s + press.end_s)
            keys.append(Stretch(at if len(channels) > 1 else None, *times, press.key))
    return keys


def _with_entries(stretches: Sequence[Stretch]) -> list[Stretch]:
    """The stretches, with the keys that are pressed in one go as one."""
    merged: list[Stretch] = []
    for each in stretches:
        last = merged[-1] if merged else None
        if (
            last
            and last.voice is None
            and each.voice is None
            and last.channel == each.channel
            and each.start_s - last.end_s < KEYING_S
        ):
            # After a pause, a menu's key may be followed by a PIN.
            gap = " " if each.start_s - last.end_s > PAUSE_S else ""
            merged[-1] = replace(last, end_s=each.end_s, text=last.text + gap + each.text)
        else:
            merged.append(each)
    return merged


def _cut(samples: Samples, span: Span, margin_s: float = 0) -> Samples:
    start, end = max(0, span[0] - margin_s), span[1] + margin_s
    return samples[round(start * SPEECH_RATE_HZ) : round(end * SPEECH_RATE_HZ)]


def _is_echo(own: Samples, other: Samples, span: Span) -> bool:
    powers = [float(np.square(_cut(channel, span)).sum()) for channel in (own, other)]
    return powers[0] <= powers[1] * 10 ** (-ECHO_DB / 10)


def _speaker_turns(samples: Samples) -> Iterator[Span]:
    """The spans in which one speaker goes on without a breath. Each window numbers its own."""
    for start in range(0, len(samples) - FRAME, WINDOW):
        speakers = _detector().speakers(samples[start : start + WINDOW])
        spans = []
        for speaker in set(speakers.tolist()) - {0}:
            edges = np.flatnonzero(np.diff(speakers == speaker, prepend=False, append=False))
            moments = (start / SPEECH_RATE_HZ + edges * FRAME_S).tolist()
            spans += joined(zip(moments[::2], moments[1::2], strict=True), _BREATH_S)
        yield from (
            s for s in sorted(spans) if s[1] - s[0] >= SHORTEST_S and _cut(samples, s).any()
        )


def _is_at_a_window(moment_s: float) -> bool:
    windows = moment_s * SPEECH_RATE_HZ / WINDOW
    return abs(windows - round(windows)) * WINDOW < FRAME
