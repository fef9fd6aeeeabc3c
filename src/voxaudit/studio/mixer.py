"""Make one clip of a turn's tracks, in its room."""

from collections.abc import Mapping, Sequence

import numpy as np

from voxaudit.audio import effects, mix
from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Clip, Samples
from voxaudit.core.digest import digest
from voxaudit.core.scene import Room, Speech, Track
from voxaudit.store.clip_cache import ClipCache
from voxaudit.studio.backgrounds import stretch_of

# Rises when the same tracks would sound different, so that old mixtures are not reused.
RECIPE_VERSION = 1
_BETWEEN_TRACKS = np.zeros(SPEECH_RATE_HZ // 2, np.float32)


def render(
    tracks: Sequence[Track], room: Room, takes: Mapping[Speech, Clip], cache: ClipCache
) -> Clip:
    if len(tracks) == 1 and tracks[0].snr_db is None and room == Room():
        return takes[tracks[0].speech]
    sources = [takes[speech].sha256 for track in tracks for speech in track.speeches]
    recipe = digest(RECIPE_VERSION, tracks, room, sources)
    if known := cache.get(recipe):
        return known.clip
    parts = [part for track in tracks for part in (_BETWEEN_TRACKS, _sound_of(track, takes))]
    samples = _in_room(np.concatenate(parts[1:]), room, _seed(tracks[0]))
    return cache.put(recipe, Audio.from_samples(samples, SPEECH_RATE_HZ), heard="").clip


def _seed(track: Track) -> int:
    """Twins have the same words, and so get the very same background."""
    return int(digest(track.speech.text)[:8], 16)


def _sound_of(track: Track, takes: Mapping[Speech, Clip]) -> Samples:
    speech, *behind = (load_clip(takes[speech]).samples() for speech in track.speeches)
    if track.snr_db is None:
        return speech
    length = len(speech) + 2 * mix.MARGIN
    if behind:
        background = np.concatenate(behind)
    elif track.sound:
        background = stretch_of(track.sound, length, _seed(track))
    else:
        background = mix.noise(track.noise, length, _seed(track))
    return mix.mixed(speech, background, track.snr_db)


def _in_room(samples: Samples, room: Room, seed: int) -> Samples:
    if room.rt60_s:
        samples = effects.reverberant(samples, room.rt60_s, seed)
    if room.sound:
        background = stretch_of(room.sound, len(samples) + 2 * mix.MARGIN, seed)
        samples = mix.mixed(samples, background, room.snr_db)
    return effects.on_the_telephone(samples) if room.telephone else samples
