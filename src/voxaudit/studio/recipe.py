"""All that decides a built dataset's contents: its recipe, its splits and its shards.

The training split and the test split share no voice and no secret.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from voxaudit.audio.voiceprints import mean_embedding
from voxaudit.core.audio import Samples
from voxaudit.core.case import Case, Room, Track, by_group
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.files.built import TEST, TRAIN, Shard
from voxaudit.scenarios.voices import SAMPLE_LINES, VOICES, Voice
from voxaudit.studio.mixer import Sound
from voxaudit.studio.own_voices import recast, with_tracks
from voxaudit.studio.tts import sound_of
from voxaudit.text.duplicates import originals

# An owner and another speaker.
_FEWEST_VOICES = 2

SCENARIOS_A_SHARD = 24


def split_voices(voices: Sequence[Voice], train_share: float, seed: int) -> dict[str, list[Voice]]:
    """The voices of the training split and of the test split.

    Each language is divided separately, a woman and a man in turn.
    """
    splits: dict[str, list[Voice]] = {TRAIN: [], TEST: []}
    for language in dict.fromkeys(voice.language for voice in voices):
        shuffled = sorted(
            (voice for voice in voices if voice.language == language),
            key=lambda voice: digest(seed, voice.name),
        )
        genders = [voice.gender for voice in shuffled]
        turns = {v.name: genders[:at].count(v.gender) for at, v in enumerate(shuffled)}
        shuffled.sort(key=lambda voice: turns[voice.name])
        wanted = round(len(shuffled) * (1 - train_share))
        tested = max(_FEWEST_VOICES, min(wanted, len(shuffled) - _FEWEST_VOICES))
        splits[TEST] += shuffled[:tested]
        splits[TRAIN] += shuffled[tested:]
    return splits


def split_scenarios(
    scenarios: Mapping[str, Sequence[Case]], train_share: float, seed: int
) -> dict[str, str]:
    """The split of each scenario.

    Scenarios with nearly the same secret (or, lacking one, first turn) go in the same split.
    """
    secrets = list(
        dict.fromkeys(
            (name, case.reference.get("secret") or case.turns[0].text or name)
            for name, cases in scenarios.items()
            for case in cases
        )
    )
    leader = {name: name for name in scenarios}

    def head(name: str) -> str:
        while leader[name] != name:
            leader[name] = leader[leader[name]]
            name = leader[name]
        return name

    for (name, _), first in zip(secrets, originals(text for _, text in secrets), strict=True):
        leader[head(name)] = head(secrets[first][0])
    order = sorted(scenarios, key=lambda name: (digest(seed, head(name)), name))
    training = {head(name) for name in order[: round(len(order) * train_share)]}
    return {name: TRAIN if head(name) in training else TEST for name in scenarios}


@dataclass(frozen=True, slots=True)
class Recipe:
    """The settings that decide what a build makes.

    With an `snr_db`, every scenario gets one of the `backgrounds` behind all its turns.
    """

    voices: Sequence[Voice]
    backgrounds: Sequence[Sound] = ()
    snr_db: float | None = None
    rt60_s: float = 0
    telephone: bool = False
    listener: str = ""
    checks_speakers: bool = False
    train_share: float = 0
    seed: int = 0
    parquet: bool = False

    def identity(self) -> str:
        """A hash of the recipe. It covers files' contents, but not paths or server addresses."""
        voices = [
            replace(v, server="", recordings={k: _hash(f) for k, f in v.recordings.items()})
            for v in self.voices
        ]
        sounds = [replace(sound, path="") for sound in self.backgrounds]
        return digest(replace(self, voices=voices, backgrounds=sounds))

    def room_of(self, scenario: str) -> Room:
        room = Room(self.rt60_s, self.telephone)
        if self.snr_db is None:
            return room
        return replace(room, sound=self._one_of(self.backgrounds, scenario), snr_db=self.snr_db)

    def with_sounds(self, case: Case) -> Case:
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


def _hash(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest() if Path(file).is_file() else ""


class Shards:
    """Divides scenarios into shards, and casts their voices; no audio is made yet.

    A scenario's tasks share one shard.
    """

    def __init__(self, tasks: Mapping[str, Sequence[Case]], recipe: Recipe) -> None:
        self._recipe = recipe
        self._groups = {task: by_group(cases) for task, cases in tasks.items()}
        scenarios = by_group(case for cases in tasks.values() for case in cases)
        self._pools, splits = {TEST: list(recipe.voices)}, dict.fromkeys(scenarios, TEST)
        if recipe.train_share:
            self._pools = split_voices(recipe.voices, recipe.train_share, recipe.seed)
            splits = split_scenarios(scenarios, recipe.train_share, recipe.seed)
            if TEST not in splits.values():
                raise InputError("--train-share leaves no scenario to test. Lower it, or add some.")
        self.members: dict[str, list[tuple[int, str]]] = {}
        for split in self._pools:
            for position, name in enumerate(name for name in scenarios if splits[name] == split):
                shard = f"{split}-{position // SCENARIOS_A_SHARD:05}"
                self.members.setdefault(shard, []).append((position, name))
        self._voiceprint = cache(self._measure)

    def planned(self, names: Sequence[str]) -> Iterator[Shard]:
        for name in names:
            cases: dict[str, list[Case]] = {task: [] for task in self._groups}
            dropped = []
            for position, scenario in self.members[name]:
                for task, groups in self._groups.items():
                    cast = self._cast(groups.get(scenario, []), name.partition("-")[0], position)
                    if isinstance(cast, str):
                        dropped.append((task, scenario, cast))
                    else:
                        cases[task] += map(self._recipe.with_sounds, cast)
            yield Shard(name, cases, dropped=dropped)

    def _cast(self, cases: list[Case], split: str, position: int) -> list[Case] | str:
        pool = self._pools[split]
        speeches = (speech for case in cases for turn in case.turns for speech in turn.speeches)
        can_stay = pool == list(VOICES.values()) and all(
            VOICES[s.voice].can_say(s) for s in speeches
        )
        if not cases or (can_stay and cases[0].language == "en"):
            return cases
        return recast(cases, pool, position, self._likeness)

    def _likeness(self, first: Voice, second: Voice) -> float:
        return float(self._voiceprint(first.name) @ self._voiceprint(second.name))

    def _measure(self, name: str) -> Samples:
        voice = next(voice for voice in self._recipe.voices if voice.name == name)
        lines = list(voice.recordings)[:3] or [SAMPLE_LINES[voice.language]]
        return mean_embedding(sound_of(voice, "", lines, [0] * len(lines), stretch=1, threads=1))
