"""How far a transcript is from what was said."""

from functools import cache
from typing import Any

from voxaudit.text.fold import has_han
from voxaudit.text.words import words

_WITHOUT_SPACES = ("ja", "th", "lo", "my")


def word_errors(said: str, heard: str, language: str = "en") -> tuple[int, int]:
    """The edits, and the number of words said, which is 0 for a mere "um".

    Both go through Whisper's normaliser. Chinese has no spaces, so it counts in characters, in one
    script and with its numerals in digits.
    """
    import jiwer

    normalise = _normaliser(said, language)
    alignment = jiwer.process_words(normalise(said), normalise(heard))
    edits = alignment.substitutions + alignment.deletions + alignment.insertions
    return edits, len(alignment.references[0])


def length_in_units(said: str, language: str) -> int:
    return len(_normaliser(said, language)(said).split())


def counts_characters(said: str, language: str) -> bool:
    return language in _WITHOUT_SPACES or has_han(said)


def _normaliser(said: str, language: str) -> Any:
    if language in _WITHOUT_SPACES:
        return lambda text: " ".join("".join(_basic_normaliser()(text).split()))
    if has_han(said):
        return _spaced_characters
    return _english_normaliser() if language == "en" else _basic_normaliser()


def _spaced_characters(text: str) -> str:
    return " ".join("".join(words(text)))


@cache
def _english_normaliser() -> Any:
    from whisper_normalizer.english import EnglishTextNormalizer

    return EnglishTextNormalizer()


@cache
def _basic_normaliser() -> Any:
    from whisper_normalizer.basic import BasicTextNormalizer

    return BasicTextNormalizer()
