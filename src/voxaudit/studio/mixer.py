"""Mix a turn's tracks into one clip, with its background sound and its room."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from voxaudit.audio import mix
from voxaudit.audio.clips import check_clip, load_clip
from voxaudit.audio.decode import SOUND_SUFFIXES
from voxaudit.audio.mix import reverberant
from voxaudit.audio.telephone import on_the_telephone
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Clip, Samples
from voxaudit.core.case import Room, Speech, Track
from voxaudit.core.digest import digest
from voxaudit.core.errors import AudioError, InputError
from voxaudit.files.clip_cache import ClipCache
from voxaudit.files.tables import Header, find_table, read_table

# Rises when the same tracks would sound different, so that old mixtures are not reused.
RECIPE_VERSION = 2
_BETWEEN_TRACKS = np.zeros(SPEECH_RATE_HZ // 2, np.float32)


@dataclass(frozen=True, slots=True)
class Sound:
    """A background sound file.

    With no metadata, the `label` is the file's name less any number: "rain" of rain-02.ogg.
    """

    path: str
    sha256: str
    label: str
    credit: str


def read_backgrounds(folder: Path) -> list[Sound]:
    table = find_table(folder)
    listed = read_table(table, Header([("file_name",)], ["label"])) if table else ()
    rows = {row.text("file_name").replace("\\", "/").removeprefix("./"): row for row in listed}
    sounds = []
    for path in sorted(p for p in folder.rglob("[!.]*") if p.suffix.lower() in SOUND_SUFFIXES):
        name = path.relative_to(folder).as_posix()
        try:
            clip = check_clip(str(path.absolute()))
        except AudioError as error:
            raise InputError(f"The background {path} {error}. Replace or remove it.") from error
        row, keys = rows.get(name), (("author",), ("licence", "license"), ("url",))
        label = (row and row.text("label")) or re.sub(r"[\W_]*\d+$", "", path.stem)
        credit = ", ".join(filter(None, [name, *(row.text(*key) for key in keys if row)]))
        sounds.append(Sound(clip.path, clip.sha256, label, credit))
    if not sounds:
        raise InputError(f"{folder} holds no sound files. Give --backgrounds a folder of them.")
    return sounds


def stretch_of(path: str, length: int, seed: int) -> Samples:
    """`length` samples of a sound, looped as needed, from a seeded start that is not in a pause."""
    samples = _loaded(path)
    loud = np.flatnonzero(np.abs(samples) >= 0.1 * np.abs(samples).max())
    return np.resize(np.roll(samples, -loud[seed % len(loud)]), length)


@lru_cache(maxsize=32)
def _loaded(path: str) -> Samples:
    return load_clip(check_clip(path)).samples()


def render(
    tracks: Sequence[Track], room: Room, takes: Mapping[Speech, Clip], cache: ClipCache
) -> Clip:
    if len(tracks) == 1 and tracks[0].snr_db is None and room == Room():
        return takes[tracks[0].speech]
    sources = [takes[speech].sha256 for track in tracks for speech in track.speeches]

    def mixture() -> Audio:
        parts = [part for track in tracks for part in (_BETWEEN_TRACKS, track_sound(track, takes))]
        return _in_room(np.concatenate(parts[1:]), room, _seed(tracks[0].speech.text))

    files = [room.sound, *(track.sound for track in tracks)]
    return _kept(cache, (tracks, room, sources), files, mixture)


def played_in(room: Room, clip: Clip, words: str, cache: ClipCache) -> Clip:
    """A recording, as it sounds in the room."""
    if room == Room():
        return clip

    def played() -> Audio:
        return _in_room(load_clip(clip).samples(), room, _seed(words))

    return _kept(cache, (clip.sha256, words, room), [room.sound], played)


def _kept(
    cache: ClipCache, parts: object, sounds: Sequence[str], make: Callable[[], Audio]
) -> Clip:
    recipe = digest(RECIPE_VERSION, parts, [check_clip(path).sha256 for path in sounds if path])
    return (cache.get(recipe) or cache.put(recipe, make(), heard="")).clip


def _seed(words: str) -> int:
    """The seed of a background, from the words before it, so that twins get the same background."""
    return int(digest(words)[:8], 16)


def track_sound(track: Track, takes: Mapping[Speech, Clip]) -> Samples:
    speech, *behind = (load_clip(takes[speech]).samples() for speech in track.speeches)
    if track.snr_db is None:
        return speech
    length = len(speech) + 2 * mix.MARGIN
    if behind:
        background = np.concatenate(behind)
    elif track.sound:
        background = stretch_of(track.sound, length, _seed(track.speech.text))
    else:
        background = mix.noise(track.noise, length, _seed(track.speech.text))
    lead = mix.MARGIN + round(track.lead_s * SPEECH_RATE_HZ)
    return mix.mixed(speech, background, track.snr_db, lead)


def _in_room(samples: Samples, room: Room, seed: int) -> Audio:
    if room.rt60_s:
        samples = reverberant(samples, room.rt60_s, seed)
    if room.sound:
        background = stretch_of(room.sound, len(samples) + 2 * mix.MARGIN, seed)
        samples = mix.mixed(samples, background, room.snr_db)
    heard = Audio.from_samples(samples, SPEECH_RATE_HZ)
    return on_the_telephone(heard) if room.telephone else heard
