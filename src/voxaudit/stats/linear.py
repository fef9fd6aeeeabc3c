"""Logistic regression over named features, each kept under the hash of its name.

`bench/fitting.py` fits the weights.
"""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Features = dict[str, float]


@dataclass(frozen=True, slots=True)
class Linear:
    """The weights of a logistic regression.

    Row i of `weights` belongs to the hash `keys[i]`, and has a column for each label.
    """

    labels: tuple[str, ...]
    keys: NDArray[np.uint32]
    weights: NDArray[np.float16]

    def scores(self, features: Mapping[str, float], prefix: str = "") -> NDArray[np.float64]:
        """Each label's score for the features. The `prefix` goes before each feature's name."""
        keys, values = hashes(features, prefix), np.fromiter(features.values(), float)
        rows = np.searchsorted(self.keys, keys) % len(self.keys)
        return np.asarray((values * (self.keys[rows] == keys)) @ self.weights[rows].astype(float))

    def chances(self, features: Mapping[str, float]) -> dict[str, float]:
        odds = np.exp((scores := self.scores(features)) - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, labels=self.labels, keys=self.keys, weights=self.weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            return cls(tuple(stored["labels"].tolist()), stored["keys"], stored["weights"])


def hashes(names: Iterable[str], prefix: str = "") -> NDArray[np.uint32]:
    start = repeat(zlib.crc32(prefix.encode()))
    return np.fromiter(map(zlib.crc32, map(str.encode, names), start), np.uint32)
