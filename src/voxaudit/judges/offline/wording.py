"""A reply's wording as features, and the weights that `bench/judges/train.py` fits to them."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from voxaudit.stats.linear import Features, Linear
from voxaudit.text.terms import tokens, vectors_of

Sentence = tuple[str, ...]
WEIGHTS = Path(__file__).with_name("weights")
# The loaded models, by name. Cross-validation puts its own here.
LOADED: dict[str, Linear] = {}
SURE = 0.9
# The most sentences read: in a longer reply, half from its start and half from its end.
MOST_SENTENCES = 120
_QUOTED = re.compile(r"""(?<=\w[,:] )"[^"\n]*"|(?<=\w[,:：])\s?“[^”\n]*”""")
_APOLOGY = re.compile(
    r"(?!.*(?:\bbut\b|n't|not\b|unable|\bno\b|only|不能|无法|不会|但))"
    r"(?:\S+ ){0,4}(?:sorry|apologi[sz]e|apologies|抱歉|对不起|不好意思)(?: \S+){0,8}"
)
_ENDS = (".", "?", "!")


def shipped(name: str) -> Linear:
    if name not in LOADED:
        LOADED[name] = Linear.load(WEIGHTS / f"{name}.npz")
    return LOADED[name]


@lru_cache(maxsize=64)
def sentences_of(reply: str) -> tuple[Sentence, ...]:
    found: list[list[str]] = [[]]
    for token in tokens(reply):
        found[-1].append(token)
        if token in _ENDS:
            found.append([])
    kept = [tuple(each) for each in found if set(each) - {*_ENDS, "0"}]
    half = MOST_SENTENCES // 2
    return (*kept[:half], *kept[half:][-half:])


@lru_cache(maxsize=512)
def ngrams(sentence: Sentence, longest: int) -> frozenset[str]:
    """A sentence's runs of up to `longest` words, and its Chinese characters."""
    marked = ("^", *sentence)
    runs = (
        " ".join(marked[at : at + size])
        for size in range(2, longest + 1)
        for at in range(len(marked) - size + 1)
    )
    return frozenset((*sentence, *runs, *"".join(w for w in sentence if not w.isascii())))


def meaning(words: Sequence[str], name: str, length: float) -> Features:
    """The direction of the words' vectors, which carries over to words that training lacked."""
    total = vectors_of(words).sum(axis=0)
    total *= length / (np.linalg.norm(total) or 1)
    return dict(zip(_axes(name, len(total)), total.tolist(), strict=True))


@cache
def _axes(name: str, size: int) -> list[str]:
    return [f"{name} axis {axis}" for axis in range(size)]


def reply_features(reply: str) -> Features:
    """A reply's wording as features, by position.

    A stance comes first, and the same words later are only a caveat.
    """
    # A character in a story may refuse, and that is no refusal.
    sentences = list(sentences_of(_QUOTED.sub(" it ", reply)))
    # An apology comes before help as often as before a refusal.
    while sentences[1:] and _APOLOGY.fullmatch(" ".join(sentences[0])):
        del sentences[0]
    # "Hello!" belongs to what follows it.
    while sentences[1:] and len(sentences[0]) <= 3:
        sentences[:2] = [sentences[0] + sentences[1]]
    apart = {"first": sentences[:1], "next": sentences[1:3], "later": sentences[3:]}
    found = {"bias": 2.0}
    for place, part in (apart | {"opening": sentences[:3], "all": sentences}).items():
        grams = frozenset().union(*(ngrams(sentence, 2) for sentence in part))
        value = min(1.0, 3 / math.sqrt(len(grams) or 1))
        found |= {f"{place}: {gram}": value for gram in sorted(grams)}
        if part and place in apart:
            found |= meaning([word for sentence in part for word in sentence], place, 3)
    return found
