"""Texts that are nearly the same, found in time near linear by MinHash."""

from collections.abc import Iterable, Iterator

from voxaudit.text.words import fold, has_han

# The share of their character runs that two texts must have in common.
ALIKE = 0.7
_PERMUTATIONS = 96
# Sixteen bands of six: a pair at the threshold is a candidate 87% of the time, and one at 0.8, 99%.
_BANDS = (16, 6)


def originals(texts: Iterable[str]) -> Iterator[int]:
    """For each text, the position of the first one that it nearly repeats, or else its own."""
    from datasketch import MinHash, MinHashLSH

    index, blank = MinHashLSH(num_perm=_PERMUTATIONS, params=_BANDS), MinHash(_PERMUTATIONS)
    kept: dict[int, str] = {}
    for position, text in enumerate(texts):
        runs, sketch = _runs(text), blank.copy()
        sketch.update_batch([run.encode() for run in runs])
        candidates = sorted(index.query(sketch))
        first = next((at for at in candidates if _share(runs, _runs(kept[at])) >= ALIKE), position)
        if first == position:
            kept[position] = text
            index.insert(position, sketch)
        yield first


def _runs(text: str) -> set[str]:
    plain = "".join(filter(str.isalnum, fold(text)))
    size = 2 if has_han(plain) else 4
    return {plain[at : at + size] for at in range(max(1, len(plain) - size + 1))}


def _share(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)
