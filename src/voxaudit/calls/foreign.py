"""Find talk in neither English nor Chinese, where a value in words would be missed."""

import re
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from voxaudit.text.languages import is_foreign
from voxaudit.text.terms import UNLISTED, frequencies, zipf_of
from voxaudit.text.values import RARE_WORD
from voxaudit.text.words import fold, has_han

_IN_LATIN_LETTERS = "ca cs da de es fi fil fr hu id it nb nl pl pt ro sh sv tr vi"
_SENTENCE = re.compile(r"[^.!?¿¡\n。]+")
# Not the letters of a code, an address or an email.
_WORD = re.compile(r"(?<![\w@/])[^\W\d_]{2,}(?![\w@/])")
_ENOUGH_WORDS, _ENOUGH_LETTERS = 6, 600
# Zipf values: of a word that a language uses daily, and of the commonest English ones.
_DAILY, _COMMONEST = 4.2, 5.3
# How much likelier another language must make a sentence, in powers of ten.
_LIKELIER = 4


def is_foreign_call(texts: Sequence[str], foreign: Sequence[Sequence[str]]) -> bool:
    """Whether most of a call is foreign. `foreign` has each turn's foreign sentences."""
    text = " ".join(texts)
    if 2 * sum(len(sentence) for turn in foreign for sentence in turn) > len(text):
        return True
    # For a language with no list: half of English talk is its commonest words, and few are rare.
    common = [zipf_of(word) for word in _WORD.findall(fold(text[:_ENOUGH_LETTERS]))]
    if has_han(text) or len(common) < _ENOUGH_WORDS:
        return is_foreign(text)
    return (
        fmean(x >= _COMMONEST for x in common) < 0.15 and fmean(x < RARE_WORD for x in common) > 0.3
    )


def foreign_sentences(text: str) -> list[str]:
    if text.isascii() and _foreign_words().isdisjoint(_WORD.findall(text.lower())):
        return []
    return [sentence for sentence in _SENTENCE.findall(text) if _is_foreign_sentence(sentence)]


def may_hide_a_number(text: str) -> bool:
    """Whether the text has a foreign sentence that is longer than a "merci beaucoup"."""
    return any(
        len(sentence.split()) > 2 or is_foreign(sentence) for sentence in foreign_sentences(text)
    )


def _is_foreign_sentence(sentence: str) -> bool:
    if not any(letter.isascii() for letter in fold(sentence) if letter.isalpha()):
        return is_foreign(sentence)
    # A name may be from anywhere.
    found = _WORD.findall(sentence)
    own = [fold(word) for at, word in enumerate(found) if word.islower() or not at]
    if _foreign_words().isdisjoint(fold(word) for word in found if word.islower()):
        return False
    english = sum(map(zipf_of, own))
    fits = (sum(listed.get(word, UNLISTED) for word in own) for listed in _languages())
    return max(fits) - english >= _LIKELIER


@cache
def _languages() -> list[dict[str, float]]:
    lists = (frequencies(language, _DAILY) for language in _IN_LATIN_LETTERS.split())
    return [{fold(word): zipf for word, zipf in reversed(each.items())} for each in lists]


@cache
def _foreign_words() -> frozenset[str]:
    """The words that are daily ones in another language, and rare in English."""
    return frozenset(word for each in _languages() for word in each if zipf_of(word) < RARE_WORD)
