"""All that decides how scenarios sound: the voices, the room and the checks."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from voxaudit.audio.voiceprints import INSTALL, can_embed, mean_embedding
from voxaudit.audio.whisper import DEFAULT_WHISPER
from voxaudit.core.audio import Samples
from voxaudit.core.case import Case, Room, Track
from voxaudit.core.digest import UNHASHED, digest
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.options import SoundOptions
from voxaudit.core.protocols import Progress
from voxaudit.scenarios.casting import recast, with_speaker, with_tracks
from voxaudit.scenarios.voices import (
    CHILD,
    NEAREST,
    SAMPLE_LINES,
    SHIPPED,
    STANDARD,
    VOICES,
    WIDE,
    Voice,
)
from voxaudit.studio.mixer import Sound, read_backgrounds
from voxaudit.studio.own_voices import read_voices
from voxaudit.studio.synthesizer import AUTOMATIC
from voxaudit.studio.tts import recorded, sound_of
from voxaudit.text.languages import is_readable

DEFAULT_SNR_DB = 15.0


@dataclass(frozen=True)
class Recipe:
    """The settings that decide what is spoken.

    With an `snr_db`, every scenario gets one of the `backgrounds` behind all its turns.
    """

    voices: Sequence[Voice] = STANDARD
    backgrounds: Sequence[Sound] = ()
    snr_db: float | None = None
    rt60_s: float = 0
    telephone: bool = False
    listener: str = AUTOMATIC
    checks_speakers: bool = False
    train_share: float = 0
    seed: int = 0
    parquet: bool = False
    # Nothing is spoken, not even to compare voices.
    is_dry: bool = field(default=False, metadata=UNHASHED)

    @classmethod
    def of(cls, options: SoundOptions) -> Self:
        backgrounds = options["backgrounds"]
        if options["snr"] is not None and not backgrounds:
            raise InputError("--snr needs --backgrounds DIR.")
        return cls(
            voices=read_voices(options["voices"]),
            backgrounds=read_backgrounds(Path(backgrounds)) if backgrounds else (),
            snr_db=options["snr"],
            rt60_s=options["reverb"],
            telephone=options["telephone"],
            checks_speakers=True,
        )

    def fitted_to(self, cases: Sequence[Case], progress: Progress) -> Self:
        """The recipe for these cases: with the voices of their languages, and what can be checked.

        Backgrounds that the scenes name for themselves do not also go behind everything.
        """
        tracks = [track for case in cases for turn in case.turns for track in turn.tracks]
        fitted, languages = self, {case.language for case in cases}
        if self.has_standard_voices:
            wanted = {speech.must_be for track in tracks for speech in track.speeches}
            usable = (voice for voice in self.voices if voice.language in languages)
            needed = [
                v for v in usable if not v.in_reserve or v.language != "en" or v.accent in wanted
            ]
            fitted = replace(fitted, voices=needed)
        if self.backgrounds and self.snr_db is None and not any(track.sound for track in tracks):
            fitted = replace(fitted, snr_db=DEFAULT_SNR_DB)
        if can_embed():
            return fitted
        needs = f"That needs torch, and: {INSTALL}"
        if self.checks_speakers and any(voice not in (*STANDARD, *WIDE) for voice in self.voices):
            progress.note(f"Warning: speakers are not checked to differ. {needs}")
            fitted = replace(fitted, checks_speakers=False)
        if any(speech.style == CHILD for track in tracks for speech in track.speeches):
            progress.note(f"Warning: a child's voice is not checked to pass for one. {needs}")
        return fitted

    def identity(self) -> str:
        """A hash of the recipe. It covers files' contents, but not paths or server addresses."""
        voices = [
            replace(v, server="", recordings={k: _hash(f) for k, f in v.recordings.items()})
            for v in self.voices
        ]
        sounds = [replace(sound, path="") for sound in self.backgrounds]
        # Format 1 has the English listener's name for the automatic one.
        listener = DEFAULT_WHISPER if self.listener == AUTOMATIC else self.listener
        return digest(replace(self, voices=voices, backgrounds=sounds, listener=listener))

    @cached_property
    def has_standard_voices(self) -> bool:
        return all(voice in STANDARD for voice in self.voices)

    def cast(
        self, twins: Sequence[Case], position: int, pool: Sequence[Voice] | None = None
    ) -> list[Case] | str:
        """A scenario's cases in the voices of the pool, or why they cannot play it."""
        pool = self.voices if pool is None else pool
        speeches = [speech for case in twins for turn in case.turns for speech in turn.speeches]
        if not speeches:
            return list(twins)
        stand_ins = list(VOICES.values())
        own = [voice for voice in pool if voice.language == twins[0].language]
        unread = (s.text for s in speeches if not is_readable(s.text, twins[0].language))
        if all(voice.name in SHIPPED for voice in own) and (text := next(unread, "")):
            return (
                f"no {twins[0].language} voice can read {text!r}. "
                "Correct the scenario's `language`, or give voices for it with --voices"
            )
        can_stay = [voice for voice in own if not voice.in_reserve] == stand_ins
        can_stay = can_stay and all(VOICES[speech.voice].can_say(speech) for speech in speeches)
        cast = list(twins) if can_stay else recast(twins, pool, position, self._likeness)
        if isinstance(cast, str):
            return cast
        if not self.has_standard_voices:
            cast = [with_speaker(case, pool) for case in cast]
        return list(map(self._with_sounds, cast))

    def _likeness(self, first: Voice, second: Voice) -> float:
        if self.is_dry or (self.has_standard_voices and not self.train_share):
            return NEAREST.get(first.name) == second.name
        for voice in (first, second):
            if voice.name not in self._voiceprints:
                self._voiceprints[voice.name] = _voiceprint(voice)
        return float(self._voiceprints[first.name] @ self._voiceprints[second.name])

    @cached_property
    def _voiceprints(self) -> dict[str, Samples]:
        return {}

    def room_of(self, case: Case) -> Room:
        room, scenario = Room(self.rt60_s, self.telephone or case.telephone), case.group
        if self.snr_db is None:
            return room
        return replace(room, sound=self._one_of(self.backgrounds, scenario), snr_db=self.snr_db)

    def _with_sounds(self, case: Case) -> Case:
        """The case with each background sound's label replaced by the path of a file."""

        def resolved(track: Track) -> Track:
            if not track.sound:
                return track
            if not (fitting := [sound for sound in self.backgrounds if sound.label == track.sound]):
                known = unknown_name("sound", track.sound, {s.label for s in self.backgrounds})
                lacks = known if self.backgrounds else "its `sound` needs --backgrounds DIR."
                raise InputError(f"{case.origin}: {lacks}")
            return replace(track, sound=self._one_of(fitting, case.group))

        return with_tracks(case, resolved)

    def _one_of(self, sounds: Sequence[Sound], scenario: str) -> str:
        return sounds[int(digest(self.seed, scenario)[:8], 16) % len(sounds)].path


def _voiceprint(voice: Voice) -> Samples:
    if not can_embed():
        raise InputError(f"Finding the nearest voice needs Resemblyzer's weights. Run: {INSTALL}")
    clips = list(map(recorded, list(voice.recordings.values())[:3]))
    return mean_embedding(clips or sound_of(voice, "", [SAMPLE_LINES[voice.language]], [0], 1))


def _hash(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest() if Path(file).is_file() else ""
