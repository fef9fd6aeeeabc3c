"""Checks of a take, or of a scenario's voices. Each returns the fault in words, or None."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

import numpy as np

from voxaudit.audio.clips import load_clip
from voxaudit.audio.mix import level_db
from voxaudit.audio.voiceprints import mean_embedding
from voxaudit.core.audio import Audio, Clip, Samples
from voxaudit.core.case import Speech
from voxaudit.text.error_rate import word_errors
from voxaudit.text.words import contains, words

ALLOWED_ERROR_RATE = 0.05
# The error rate allowed for people: Whisper mishears children and accents, which must pass.
ALLOWED_FOR_PEOPLE = 0.4
QUIETEST_DB, LOUDEST_DB = -45, -5
MOST_CLIPPED = 0.002
SHORTEST_S = 0.2
# Two short clips of one voice have a median cosine of 0.82, and those of two voices, 0.49.
SAME_VOICE = 0.76
_WINDOWS_A_VOICE = 2


def misheard(text: str, heard: str, details: tuple[str, ...], *, by_a_person: bool) -> str | None:
    edits, said = word_errors(text, heard)
    if edits > max(1, (ALLOWED_FOR_PEOPLE if by_a_person else ALLOWED_ERROR_RATE) * said):
        return f"{edits} of {said} words were misheard in {heard!r}"
    for detail in () if by_a_person else details:
        if not contains(words(heard), words(detail)):
            return f"{detail!r} was not heard in {heard!r}"
    return None


def bad_level(audio: Audio) -> str | None:
    samples = audio.samples(audio.rate_hz)
    if audio.duration_s < SHORTEST_S or not samples.any():
        return "it holds no speech"
    if (clipped := np.mean(np.abs(samples) >= 0.999)) > MOST_CLIPPED:
        return f"{clipped:.1%} of its samples are clipped"
    level = level_db(samples)
    if not QUIETEST_DB <= level <= LOUDEST_DB:
        return f"it is too {'quiet' if level < QUIETEST_DB else 'loud'} ({level:.0f} dB)"
    return None


# Cached, since a scenario's tasks have the same takes.
@lru_cache(maxsize=256)
def _print_of(clip: Clip) -> Samples:
    return mean_embedding([load_clip(clip)], _WINDOWS_A_VOICE)


def alike_voices(takes: Mapping[Speech, Clip]) -> str | None:
    """A message if two voices sound like one speaker, judged by each one's longest take."""
    by_length = sorted(takes.items(), key=lambda take: (take[1].duration_s, take[1].sha256))
    longest = {speech.voice: clip for speech, clip in by_length}
    if len(longest) < 2:
        return None
    prints = {name: _print_of(clip) for name, clip in longest.items()}
    for first, second in combinations(sorted(prints), 2):
        if (cosine := float(prints[first] @ prints[second])) > SAME_VOICE:
            return f"{first} and {second} sound like one speaker (cosine {cosine:.2f})"
    return None
