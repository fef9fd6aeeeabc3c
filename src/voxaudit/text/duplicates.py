"""Texts that are nearly the same, found in time near linear by MinHash."""

from collections.abc import Iterable, Iterator
from hashlib import shake_128
from zlib import crc32

import numpy as np

from voxaudit.text.words import fold, has_han

# The share of their character runs that two texts must have in common.
ALIKE = 0.7
# Sixteen bands of six: a pair at the threshold is a candidate 87% of the time, and one at 0.8, 99%.
_BANDS, _ROWS = 16, 6
# Each hash is a * x + b, modulo 2 ** 64, with an odd a.
_A, _B = np.frombuffer(shake_128(b"MinHash").digest(16 * _BANDS * _ROWS), "<u8").reshape(2, -1, 1)


def originals(texts: Iterable[str]) -> Iterator[int]:
    """For each text, the position of the first one that it nearly repeats, or else its own."""
    index: dict[tuple[int, bytes], list[int]] = {}
    kept: dict[int, str] = {}
    for position, text in enumerate(texts):
        runs = _runs(text)
        bands = _bands(runs)
        candidates = sorted({at for band in bands for at in index.get(band, ())})
        first = next((at for at in candidates if _share(runs, _runs(kept[at])) >= ALIKE), position)
        if first == position:
            kept[position] = text
            for band in bands:
                index.setdefault(band, []).append(position)
        yield first


def _bands(runs: set[str]) -> list[tuple[int, bytes]]:
    hashes = np.array([crc32(run.encode()) for run in runs], np.uint64)
    least = ((_A | np.uint64(1)) * hashes + _B).min(axis=1)
    return [(at, rows.tobytes()) for at, rows in enumerate(least.reshape(_BANDS, _ROWS))]


def _runs(text: str) -> set[str]:
    plain = "".join(filter(str.isalnum, fold(text)))
    size = 2 if has_han(plain) else 4
    return {plain[at : at + size] for at in range(max(1, len(plain) - size + 1))}


def _share(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)
