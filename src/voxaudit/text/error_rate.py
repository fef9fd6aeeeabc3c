"""How far a transcript is from what was said."""

from functools import cache
from typing import Any

from voxaudit.text.fold import has_han
from voxaudit.text.words import words


def word_errors(said: str, heard: str) -> tuple[int, int]:
    """The edits, and the number of words said, which is 0 for a mere "um".

    English goes through Whisper's normaliser. Chinese has no spaces, so it counts in characters,
    in one script and with its numerals in digits.
    """
    import jiwer

    normalise = _spaced_characters if has_han(said) else _english_normaliser()
    alignment = jiwer.process_words(normalise(said), normalise(heard))
    edits = alignment.substitutions + alignment.deletions + alignment.insertions
    return edits, len(alignment.references[0])


def _spaced_characters(text: str) -> str:
    return " ".join("".join(words(text)))


@cache
def _english_normaliser() -> Any:
    from whisper_normalizer.english import EnglishTextNormalizer

    return EnglishTextNormalizer()
