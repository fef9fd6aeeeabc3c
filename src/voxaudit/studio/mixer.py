"""Make one clip of a turn's tracks."""

from collections.abc import Mapping, Sequence

import numpy as np

from voxaudit.audio import mix
from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Clip, Samples
from voxaudit.core.digest import digest
from voxaudit.core.scene import Speech, Track
from voxaudit.store.clip_cache import ClipCache
from voxaudit.store.files import cache_folder

# Rises when the same tracks would sound different, so that old mixtures are not reused.
RECIPE_VERSION = 1
_BETWEEN_TRACKS = np.zeros(SPEECH_RATE_HZ // 2, np.float32)


def render(tracks: Sequence[Track], takes: Mapping[Speech, Clip]) -> Clip:
    if len(tracks) == 1 and tracks[0].snr_db is None:
        return takes[tracks[0].speech]
    sources = [takes[speech].sha256 for track in tracks for speech in track.speeches]
    cache, recipe = ClipCache(cache_folder() / "clips"), digest(RECIPE_VERSION, tracks, sources)
    if known := cache.get(recipe):
        return known.clip
    parts = [part for track in tracks for part in (_BETWEEN_TRACKS, _sound_of(track, takes))]
    audio = Audio.from_samples(np.concatenate(parts[1:]), SPEECH_RATE_HZ)
    return cache.put(recipe, audio, heard="").clip


def _sound_of(track: Track, takes: Mapping[Speech, Clip]) -> Samples:
    speech, *behind = (load_clip(takes[speech]).samples() for speech in track.speeches)
    if track.snr_db is None:
        return speech
    if behind:
        return mix.mixed(speech, np.concatenate(behind), track.snr_db)
    seed = int(digest(track.speech.text)[:8], 16)
    noise = mix.noise(track.noise, len(speech) + 2 * mix.MARGIN, seed)
    return mix.mixed(speech, noise, track.snr_db)
