"""Synthesize lines, again if need be, until they pass the checks."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, groupby, product
from typing import NamedTuple, Self

from voxaudit.audio.clips import load_clip
from voxaudit.audio.speech import SECOND_VOICE_S, SpeechDetector
from voxaudit.audio.voiceprints import can_embed
from voxaudit.audio.whisper import (
    MANDARIN_WHISPER,
    SHORT_WINDOW,
    SHORTEST_WINDOW,
    Whisper,
    whisper_for,
)
from voxaudit.core.audio import Audio, Samples
from voxaudit.core.case import Speech
from voxaudit.core.digest import digest
from voxaudit.core.errors import require_extra
from voxaudit.core.protocols import Progress
from voxaudit.files.clip_cache import ClipCache, Take
from voxaudit.files.hub import loaded_once, model_folder
from voxaudit.files.paths import cache_folder
from voxaudit.models.transcribers import open_detector
from voxaudit.scenarios.voices import CHILD, VOICES, Voice, is_acted
from voxaudit.studio import child
from voxaudit.studio.checks import bad_level, misheard
from voxaudit.studio.styles import styled
from voxaudit.studio.tts import as_read, sound_of, source_of
from voxaudit.text.words import contains, words

TAKES = 6
# Like a person who was misheard, each new take is a little slower.
STRETCH_PER_TAKE = 0.04
# Rises when the same line and seed would sound different, so that old takes are not reused.
RECIPE_VERSION = 2
_LINES_AT_ONCE = 4
# The listener that stands for the smallest Whisper that is good enough for each language.
AUTOMATIC = "whisper"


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


class Flaw(NamedTuple):
    """Why a take will not do. If it is a `cue` that is not in the sound, that is named."""

    why: str
    cue: str = ""
    voices: tuple[str, ...] = ()  # Those in whose place others might do.


class Synthesizer:
    """Speaks lines, and listens to them to check them. Models load only when they are needed."""

    def __init__(self, listener: str, threads: int) -> None:
        self._listener, self._threads = listener, threads

    def speak(
        self, voice: Voice, style: str, texts: Sequence[str], seeds: Sequence[int], attempt: int
    ) -> list[Audio]:
        clips = sound_of(voice, style, texts, seeds, 1 + attempt * STRETCH_PER_TAKE)
        if style in voice.styles or is_acted(style):
            return clips
        if style == CHILD:
            return [child.as_a_child(clip, voice.language, attempt) for clip in clips]
        return [styled(clip, style) for clip in clips]

    def listen(self, clips: Sequence[Audio], language: str) -> list[str]:
        name = whisper_for(language) if self._listener == AUTOMATIC else self._listener
        return _whisper(name, self._threads).transcribe(clips, language)

    def chance_of_a_child(self, clip: Audio) -> float | None:
        return child.chance_of_a_child(clip) if can_embed() else None

    def has_second_voice(self, samples: Samples) -> bool:
        return self._detector.second_voice_s(samples) >= SECOND_VOICE_S

    @cached_property
    def _detector(self) -> SpeechDetector:
        return open_detector()


@loaded_once
def _whisper(name: str, threads: int) -> Whisper:
    require_extra("local", "Checking the words of a clip")
    window = SHORTEST_WINDOW if name == MANDARIN_WHISPER else SHORT_WINDOW
    return Whisper(model_folder(name), cache_folder(), window, threads)


@dataclass(frozen=True)
class Session:
    """The cache, voices and settings for speaking lines; by default, the starter packs'.

    With no `listener` (a Whisper model), the words are not checked.
    """

    cache: ClipCache = field(default_factory=lambda: ClipCache(cache_folder() / "clips"))
    voices: Mapping[str, Voice] = field(default_factory=lambda: VOICES)
    listener: str = AUTOMATIC
    seed: int = 0
    threads: int = os.cpu_count() or 1

    @cached_property
    def synthesizer(self) -> Synthesizer:
        return Synthesizer(self.listener, self.threads)

    def record(self, lines: Collection[Line], progress: Progress) -> dict[Line, Take | Flaw]:
        """Each line's take, or the flaw of its last take if none of them would do."""
        advance = progress.stage("Speaking", len(lines))
        results: dict[Line, Take | Flaw] = {}
        pending = sorted(lines, key=lambda line: (_delivery(line), line))
        pool = ThreadPoolExecutor(self.threads)
        try:
            # If no take is heard to the letter, the same takes are gone through again, by sound.
            for by_sound, attempt in product((False, True), range(TAKES)):
                batches = list(_batches(pending))
                made = pool.map(partial(self._takes, attempt=attempt), batches)
                for line, take in zip(chain(*batches), chain.from_iterable(made), strict=True):
                    results[line] = self._flaw(line, take, by_sound=by_sound) or take
                    advance(isinstance(results[line], Take) or (by_sound and attempt == TAKES - 1))
                pending = [line for line in pending if isinstance(results[line], Flaw)]
        finally:
            pool.shutdown(cancel_futures=True)
        return results

    def _flaw(self, line: Line, take: Take, *, by_sound: bool) -> Flaw | None:
        why = bad_level(load_clip(take.clip))
        if self.listener and not why:
            voice = self.voices[line.voice]
            # To keep only what Whisper hears to the letter would hide what accents do.
            by_a_person = bool(voice.recordings) or (by_sound and voice.has_foreign_accent)
            text, *details = (as_read(voice, each) for each in (line.text, *line.details))
            why = misheard(
                text,
                take.heard,
                tuple(details),
                line.style,
                by_a_person=by_a_person,
                by_sound=by_sound,
            )
        if why:
            return Flaw(why)
        if take.child is not None and take.child <= child.PASSES_ABOVE:
            return Flaw(f"{line.voice} does not pass for a child (chance {take.child:.2f})", CHILD)
        return None

    def _takes(self, lines: Sequence[Line], attempt: int) -> list[Take]:
        """One take of each line; all share a voice, style and language.

        Flawed takes are cached too.
        """
        name, style, language = _delivery(lines[0])
        voice = self.voices[name]
        # A person's line has only the one take.
        attempt = 0 if voice.recordings else attempt
        number = attempt + TAKES * self.seed
        recipes = [self._recipe(line, number) for line in lines]
        takes = {recipe: take for recipe in recipes if (take := self.cache.get(recipe))}
        if missing := {r: x.text for r, x in zip(recipes, lines, strict=True) if r not in takes}:
            texts, synthesizer = list(missing.values()), self.synthesizer
            # A style has no part in the seed, so twins start from the very same performance.
            seeds = [int(digest(RECIPE_VERSION, name, text, number)[:16], 16) for text in texts]
            clips = synthesizer.speak(voice, style, texts, seeds, attempt)
            heard = synthesizer.listen(clips, language) if self.listener else [""] * len(clips)
            chances = [synthesizer.chance_of_a_child(c) if style == CHILD else None for c in clips]
            made = map(self.cache.put, missing, clips, heard, chances)
            takes |= dict(zip(missing, made, strict=True))
        return [takes[recipe] for recipe in recipes]

    def _recipe(self, line: Line, number: int) -> str:
        voice = self.voices[line.voice]
        source = source_of(voice, line.text, line.style)
        if line.style == CHILD:
            source += (list(map(list, child.targets_in(voice.language))), can_embed())
        return digest(RECIPE_VERSION, line.voice, line.style, line.text, number, *source)


def _batches(lines: Iterable[Line]) -> Iterator[list[Line]]:
    for _, alike in groupby(lines, key=_delivery):
        queue = list(alike)
        yield from (queue[at : at + _LINES_AT_ONCE] for at in range(0, len(queue), _LINES_AT_ONCE))


def _delivery(line: Line) -> tuple[str, str, str]:
    return line.voice, line.style, line.language
