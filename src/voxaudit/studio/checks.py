"""Checks of a take, or of a scenario's voices. Each returns the fault in words, or None."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

import numpy as np
from rapidfuzz.distance import Levenshtein

from voxaudit.audio.clips import load_clip
from voxaudit.audio.mix import level_db
from voxaudit.audio.voiceprints import mean_embedding
from voxaudit.core.audio import Audio, Clip, Samples
from voxaudit.core.case import Speech
from voxaudit.scenarios.voices import SHIPPED, is_acted, line_key
from voxaudit.text.error_rate import chinese_sounds, sound_errors, word_errors
from voxaudit.text.phonetics import homophones_as_digits, sounds_like
from voxaudit.text.words import contains, digits, fold, has_han, plain, words

ALLOWED_ERROR_RATE = 0.05
# Of its initials and finals. Whisper bends a word that it does not know into one that it does.
ALLOWED_IN_MANDARIN, _SOUNDS_A_SYLLABLE = 0.1, 2
# The error rate allowed for people: Whisper mishears children and accents, which must pass.
ALLOWED_FOR_PEOPLE, ALLOWED_WHEN_ACTED = 0.4, 0.6
QUIETEST_DB, LOUDEST_DB = -45, -5
MOST_CLIPPED = 0.002
SHORTEST_S = 0.2
# Two short clips of one voice have a median cosine of 0.82, and those of two voices, 0.49.
SAME_VOICE = 0.76
# What a transcriber writes or leaves out as it likes: "farmer's", "May 3rd".
_OPTIONAL_SIGNS = re.compile(r"['’]|(?<=\d)(?:st|nd|rd|th)\b")
_LETTERS_BY_SOUND = 0.03
_WINDOWS_A_VOICE = 2


def misheard(
    text: str,
    heard: str,
    details: tuple[str, ...] = (),
    style: str = "",
    *,
    by_a_person: bool = False,
    by_sound: bool = False,
) -> str | None:
    """What was misheard. `by_sound` lets through what may only be spelled wrongly."""
    if by_sound and not has_han(text):
        text, heard = (_OPTIONAL_SIGNS.sub("", each) for each in (text, heard))
        details = tuple(_OPTIONAL_SIGNS.sub("", x) for x in details if not sounds_like(heard, x))
    if has_han(text):
        (edits, said), unit, least = sound_errors(text, heard), "sounds", _SOUNDS_A_SYLLABLE
        allowed = ALLOWED_IN_MANDARIN
    else:
        # "4 8 2 9" is heard as "4829", and "passcode" as "pass code".
        forms = (str, lambda each: digits(fold(each)))
        (edits, said), unit, least = min(word_errors(f(text), f(heard)) for f in forms), "words", 1
        alike = {line_key(homophones_as_digits(plain(each))) for each in (text, heard)}
        # "Passcode" heard as "past code" is two words wrong, and one letter.
        slack = _LETTERS_BY_SOUND * len(min(alike)) if by_sound else 0
        edits = 0 if Levenshtein.distance(min(alike), max(alike)) <= slack else edits
        allowed = ALLOWED_ERROR_RATE
    if by_a_person:
        allowed = ALLOWED_WHEN_ACTED if is_acted(style) else ALLOWED_FOR_PEOPLE
    if edits > max(least, allowed * said):
        return f"{edits} of {said} {unit} were misheard in {heard!r}"
    for detail in () if by_a_person else details:
        is_heard = contains(words(heard), words(detail)) or _has_its_digits(heard, detail)
        if not (is_heard or _has_its_sounds(heard, detail)):
            return f"{detail!r} was not heard in {heard!r}"
    return None


def _has_its_digits(heard: str, detail: str) -> bool:
    """Whether a code was heard, however its digits were grouped: "6 4 2 7" as "6-427"."""
    return detail.replace(" ", "") in re.findall(r"\d+", re.sub(r"(?<=\d)[ ,-]+(?=\d)", "", heard))


def _has_its_sounds(heard: str, detail: str) -> bool:
    """Whether a detail was heard in Chinese, in any characters. A number may have no sound off."""
    if not has_han(detail + heard):
        return False
    wanted, sounds = chinese_sounds(detail), chinese_sounds(heard)
    slack = 0 if any(map(str.isdigit, plain(detail))) else len(wanted) // 4
    stretches = (sounds[at : at + len(wanted)] for at in range(len(sounds) - len(wanted) + 1))
    return any(sum(map(str.__ne__, wanted, stretch)) <= slack for stretch in stretches)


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
    # The voices that come with voxaudit were measured to differ, by a better encoder.
    pairs = [pair for pair in combinations(sorted(longest), 2) if not SHIPPED.issuperset(pair)]
    if not pairs:
        return None
    prints = {name: _print_of(clip) for name, clip in longest.items()}
    for first, second in pairs:
        if (cosine := float(prints[first] @ prints[second])) > SAME_VOICE:
            return f"{first} and {second} sound like one speaker (cosine {cosine:.2f})"
    return None
