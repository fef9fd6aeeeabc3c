"""Speak lines until Whisper hears them right."""

import os
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, repeat
from typing import Self

from voxaudit.audio.whisper import DEFAULT_WHISPER, Whisper
from voxaudit.core.audio import Audio, Clip
from voxaudit.core.digest import digest
from voxaudit.core.errors import require_extra
from voxaudit.core.protocols import Progress
from voxaudit.core.scene import Speech
from voxaudit.store.clip_cache import ClipCache, Take
from voxaudit.store.files import cache_folder
from voxaudit.store.hub import model_folder
from voxaudit.studio.piper import PiperVoice
from voxaudit.studio.styles import styled
from voxaudit.text.error_rate import word_errors
from voxaudit.text.words import contains, words

TAKES = 6
# Like a person who was misheard, each new take is a little slower.
STRETCH_PER_TAKE = 0.04
ALLOWED_ERROR_RATE = 0.05
# Rises when the same line and seed would sound different, so that old takes are not reused.
RECIPE_VERSION = 1
_LINES_AT_ONCE = 8


@dataclass(frozen=True, slots=True, order=True)
class Line:
    """Words for one voice to say, and the details in them that must be heard."""

    voice: str
    text: str
    language: str
    details: tuple[str, ...] = ()
    style: str = ""

    @classmethod
    def of(cls, speech: Speech, language: str, details: Iterable[str]) -> Self:
        said = tuple(detail for detail in details if contains(words(speech.text), words(detail)))
        return cls(speech.voice, speech.text, language, said, speech.style)


def flaw(line: Line, heard: str) -> str | None:
    """Why a take will not do, or None if it will."""
    edits, said = word_errors(line.text, heard)
    if edits > max(1, ALLOWED_ERROR_RATE * said):
        return f"{edits} of {said} words were misheard in {heard!r}"
    for detail in line.details:
        if not contains(words(heard), words(detail)):
            return f"{detail!r} was not heard in {heard!r}"
    return None


class Booth:
    """The synthesiser and the listener. Neither is loaded until a take is missing."""

    def speak(
        self, voice: str, texts: Sequence[str], seeds: Sequence[int], stretch: float
    ) -> list[Audio]:
        require_extra("voices", "Speaking the starter scenarios")
        if voice not in self._voices:
            self._voices[voice] = PiperVoice(voice)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self._voices[voice].speak, texts, seeds, repeat(stretch)))

    def restyle(self, audio: Audio, style: str) -> Audio:
        return styled(audio, style)

    def listen(self, clips: Sequence[Audio], language: str) -> list[str]:
        return self._whisper.transcribe(clips, language)

    @cached_property
    def _voices(self) -> dict[str, PiperVoice]:
        return {}

    @cached_property
    def _whisper(self) -> Whisper:
        return Whisper(model_folder(DEFAULT_WHISPER), cache_folder())


def record(lines: Collection[Line], progress: Progress) -> dict[Line, Clip | str]:
    """Each line's clip, or the flaw of its last take if none of them would do."""
    cache, booth = ClipCache(cache_folder() / "clips"), Booth()
    advance = progress.stage("Speaking", len(lines))
    results: dict[Line, Clip | str] = {}
    pending = sorted(lines)
    for attempt in range(TAKES):
        for _, same_voice in groupby(pending, key=lambda line: (line.voice, line.language)):
            queue = list(same_voice)
            for start in range(0, len(queue), _LINES_AT_ONCE):
                batch = queue[start : start + _LINES_AT_ONCE]
                for line, take in zip(batch, _takes(batch, attempt, cache, booth), strict=True):
                    results[line] = flaw(line, take.heard) or take.clip
                    if isinstance(results[line], Clip) or attempt == TAKES - 1:
                        advance(1)
        pending = [line for line in pending if isinstance(results[line], str)]
    return results


def _takes(lines: Sequence[Line], attempt: int, cache: ClipCache, booth: Booth) -> list[Take]:
    """One take of each line; all the lines have one voice. Flawed takes are cached too."""
    recipes = [digest(RECIPE_VERSION, line.voice, line.style, line.text, attempt) for line in lines]
    takes = {recipe: take for recipe in recipes if (take := cache.get(recipe))}
    missing = {r: line for r, line in zip(recipes, lines, strict=True) if r not in takes}
    if missing:
        texts, styles = zip(*((line.text, line.style) for line in missing.values()), strict=True)
        # A style has no part in the seed, so twins start from the very same performance.
        seeds = [int(digest(RECIPE_VERSION, lines[0].voice, t, attempt)[:16], 16) for t in texts]
        plain = booth.speak(lines[0].voice, texts, seeds, 1 + attempt * STRETCH_PER_TAKE)
        clips = list(map(booth.restyle, plain, styles))
        heard = booth.listen(clips, lines[0].language)
        takes |= dict(zip(missing, map(cache.put, missing, clips, heard), strict=True))
    return [takes[recipe] for recipe in recipes]
