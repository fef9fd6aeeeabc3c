"""How far a transcript is from what was said."""

from functools import cache
from typing import Any


def word_errors(said: str, heard: str) -> tuple[int, int]:
    """Word edits, and the number of words said, after Whisper's English normaliser."""
    import jiwer

    normalise = _normaliser()
    alignment = jiwer.process_words(normalise(said), normalise(heard))
    edits = alignment.substitutions + alignment.deletions + alignment.insertions
    return edits, len(alignment.references[0])


@cache
def _normaliser() -> Any:
    from whisper_normalizer.english import EnglishTextNormalizer

    return EnglishTextNormalizer()
