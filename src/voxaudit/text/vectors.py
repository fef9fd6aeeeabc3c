"""Word vectors for English and Chinese, in one space: near words mean much the same.

`bench/judges/distil_vectors.py` makes them.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voxaudit.text.fold import HAN, fold, unmarked

FILE = Path(__file__).with_name("vectors.npz")
Vectors = NDArray[np.float64]
_PIECE = re.compile(rf"([{HAN}]+)|[^\W\d_{HAN}]+(?:'[a-z]+)?|\d+|[.,?!:]")
_STOPS = str.maketrans("。;\n、", "...,")
_LONGEST_CHINESE_WORD = 4


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[str, ...]:
    """Its words and punctuation. Every number is "0"."""
    found: list[str] = []
    for piece in _PIECE.finditer(fold(unmarked(text)).translate(_STOPS)):
        if piece[1]:
            found += _chinese_words(piece[1])
        elif piece[0] != "." or found[-1:] not in ([], ["."], ["?"], ["!"], [":"]):
            found.append("0" if piece[0].isdigit() else piece[0])
    return tuple(found)


def _chinese_words(run: str) -> Iterator[str]:
    rows, at = _table()[0], 0
    while at < len(run):
        candidates = (run[at : at + size] for size in range(_LONGEST_CHINESE_WORD, 1, -1))
        yield (word := next(filter(rows.__contains__, candidates), run[at]))
        at += len(word)


def vectors_of(words: Sequence[str]) -> Vectors:
    """A row of length 1 for each word; of length 0 for one that is not listed."""
    rows, table = _table()
    found = table[[rows.get(word, -1) for word in words]].astype(float)
    found /= np.maximum(1, np.linalg.norm(found, axis=1, keepdims=True))
    return found


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    with np.load(FILE) as stored:
        words, table = stored["words"].tobytes().decode().split("\n"), stored["vectors"]
    return {word: row for row, word in enumerate(words)}, np.pad(table, ((0, 1), (0, 0)))
