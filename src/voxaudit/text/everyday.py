"""Tell a value that is an everyday word from that word in passing.

"Nice" is a city in "you fly to Nice", and is none in "have a nice day".
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from voxaudit.text.cues import Cues
from voxaudit.text.terms import terms, zipf_of
from voxaudit.text.words import contains, fold, stem, words

CUES = Cues(Path(__file__).with_name("everyday_cues.txt"))
# A word that is as common as this, as a Zipf value, comes up in any talk.
EVERYDAY = 4.0
_WORD = re.compile(r"[A-Za-z]+")


@lru_cache(maxsize=65536)
def is_everyday(value: str) -> bool:
    parts = fold(value).split()
    return bool(parts) and all(part.isalpha() and zipf_of(part) >= EVERYDAY for part in parts)


def without_stock_phrases(text: str, values: Iterable[str]) -> str:
    """The text without those courtesies of a call that happen to have one of the values."""
    if not (everyday := [words(value) for value in values if is_everyday(value)]):
        return text

    def kept(phrase: re.Match[str]) -> str:
        return "," if any(contains(words(phrase[0]), value) for value in everyday) else phrase[0]

    return re.sub(f"(?i){CUES['stock'].pattern}", kept, text.replace("’", "'"))


def without_doubtful_words(text: str, values: Iterable[str], topic: str) -> tuple[str, list[str]]:
    """The text without the words that may or may not be a value, and those values.

    A word is the value if it is written as a name, is stated of something, ends its phrase, or
    describes one of the words of `topic`.
    """
    doubtful = []
    for value in (value for value in values if _WORD.fullmatch(value) and is_everyday(value)):
        uses = list(_uses(value, text))
        if uses and not any(_is_meant(use, value, topic) for use in uses):
            doubtful.append(value)
            for use in reversed(uses):
                text = f"{text[: use.start()]},{text[use.end() :]}"
    return text, doubtful


def _uses(value: str, text: str) -> Iterator[re.Match[str]]:
    wanted = stem(value.lower())
    return (word for word in _WORD.finditer(text) if stem(word[0].lower()) == wanted)


def _is_meant(use: re.Match[str], value: str, topic: str) -> bool:
    before, after = use.string[: use.start()], use.string[use.end() :]
    if use[0][-2:].lower() != value[-2:].lower():
        return False
    if (use[0].istitle() and re.search(r"[\w,] \Z", before)) or CUES["states"].search(fold(before)):
        return True
    following = re.match(r" ([A-Za-z]+)", after)
    if following and terms(following[1]):
        return words(following[1])[0] in words(topic)
    return not (value.istitle() and CUES["determiner"].search(fold(before)))
