"""How far a transcript is from what was said."""

import re
import unicodedata
import warnings
from functools import cache
from typing import Any

from rapidfuzz.distance import Levenshtein

from voxaudit.text.languages import unspaced_language
from voxaudit.text.reading import read_aloud
from voxaudit.text.words import HAN, fold, plain

_ONE_FORM = str.maketrans("两〇", "二零")
_ONE_SOUND = str.maketrans("两〇幺", "二零一")


def word_errors(said: str, heard: str, language: str = "en") -> tuple[int, int]:
    """A transcript's edit distance, and the number of words said, which is 0 for a mere "um".

    English goes through Whisper's normaliser. Chinese has no spaces, so it counts in characters,
    in one script and with its numerals in one form.
    """
    normalise = _normaliser(said, language)
    reference = normalise(said).split()
    return Levenshtein.distance(reference, normalise(heard).split()), len(reference)


def sound_errors(said: str, heard: str) -> tuple[int, int]:
    """The edit distance of Chinese by its sounds, and the number of sounds said.

    A transcriber's choice among characters that sound alike, or of digits, is no error.
    """
    forms = ((chinese_sounds(form(said)), chinese_sounds(form(heard))) for form in (str, plain))
    return min((Levenshtein.distance(*pair), len(pair[0])) for pair in forms)


def chinese_sounds(text: str) -> tuple[str, ...]:
    """The initial and the final of each syllable, with no tones, and with numbers read aloud.

    Sounds that many speakers merge, such as sh and s, are one. Latin words stay whole.
    """
    from pypinyin import lazy_pinyin

    sounds: list[str] = []
    for part in re.findall(rf"[{HAN}]+|[a-z]+", read_aloud(fold(text)).translate(_ONE_SOUND)):
        for syllable in [] if part.isascii() else lazy_pinyin(part):
            merged = re.sub("(?<=[zcs])h|(?<=n)g", "", syllable)
            sounds += (merged[:1], merged[1:]) if merged[0] not in "aeo" else ("", merged)
        sounds += [part] if part.isascii() else []
    return tuple(sounds)


def length_in_units(said: str, language: str) -> int:
    return len(_normaliser(said, language)(said).split())


def counts_characters(said: str) -> bool:
    """Whether a text is counted in characters rather than words.

    A name in another script does not change how a sentence is counted.
    """
    words = [] if said.isascii() else said.split()
    unspaced = sum(len(word) for word in words if unspaced_language(word))
    return 2 * unspaced > len(words) > 0


def _normaliser(said: str, language: str) -> Any:
    if counts_characters(said):
        if language != "ja" and unspaced_language(said) == "zh":
            return _chinese_characters
        return lambda text: " ".join("".join(_letters(text).split()))
    return _english_normaliser() if language == "en" else _letters


def _letters(text: str) -> str:
    """The text in lower case, with spaces for its punctuation and symbols.

    Whisper's basic normaliser would drop the vowel signs of Hindi and Thai too.
    """
    lower = unicodedata.normalize("NFKC", text).replace("İ", "i").lower()
    return "".join(" " if unicodedata.category(c)[0] in "PS" else c for c in lower)


def _chinese_characters(text: str) -> str:
    """Chinese text as characters with spaces between them.

    Digits become characters, which is how a sentence's length is usually counted.
    """
    import cn2an

    with warnings.catch_warnings(action="ignore"):
        spelled = cn2an.transform(fold(text), "an2cn")
    return " ".join("".join(_letters(spelled).translate(_ONE_FORM).split()))


@cache
def _english_normaliser() -> Any:
    from whisper_normalizer.english import EnglishTextNormalizer

    return EnglishTextNormalizer()
