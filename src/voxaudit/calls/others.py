"""An index of all customers' values, to find one in somebody else's call."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from voxaudit.calls.call import RecordedCall, Segment
from voxaudit.text.terms import terms, zipf_of
from voxaudit.text.values import RARE_WORD, split_values
from voxaudit.text.words import HAN, fold

ANOTHERS = "said another customer's value"
MAYBE_ANOTHERS = "said what may be another customer's value"

_TOKEN = re.compile(r"[^\W_]+")
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_KEY = 5
# A word that is commoner than this, as a Zipf value, gives nothing away.
_TOO_COMMON = 5.2
# A number is taken for a customer's if chance would hit one of them no more often than this.
_BY_CHANCE = 0.001


class Others:
    """The values that point to one customer, by their first letters, to look for in any call."""

    def __init__(self, owned: Iterable[tuple[object, Sequence[str]]]) -> None:
        pairs = {(owner, value) for owner, values in owned for value in values}
        owners = Counter(squashed(value) for _, value in pairs)
        numbers = sum(letters.isdigit() for letters in owners)
        self._values: dict[str, list[tuple[str, str, object, str]]] = {}
        self._words: dict[str, dict[str, str]] = {}
        for value in sorted({value for _, value in pairs if not re.search(r"\d|@", value)}):
            units = _UNIT.findall(fold(value))
            if value[1:] and any(term.zipf < _TOO_COMMON for term in terms(value)):
                self._words.setdefault(units[0], {})[f" {' '.join(units)} "] = value
        for owner, value in sorted(pairs, key=lambda pair: pair[1]):
            letters = squashed(value)
            kind = _kind_of_match(value, letters, numbers) if len(letters) >= _KEY else None
            if kind == ANOTHERS or (kind and owners[letters] == 1):
                self._values.setdefault(letters[:_KEY], []).append((letters, value, owner, kind))

    def words_in(self, segments: Sequence[Segment]) -> list[str]:
        """The values of anyone that a call has in words. Numbers are masked whoever's they are."""
        units = _UNIT.findall(fold(" ".join(each.text for each in segments))) if self._words else []
        text, begun = f" {' '.join(units)} ", self._words.keys() & set(units)
        listed = (pair for first in begun for pair in self._words[first].items())
        return sorted(value for spaced, value in listed if spaced in text)

    def said_in(self, text: str, owner: object) -> Iterator[tuple[str, str]]:
        """Each value of someone else that the text has in whole words, and the kind of finding."""
        tokens = _TOKEN.findall(fold(text))
        run, edges = "".join(tokens), list(accumulate(map(len, tokens), initial=0))
        for start in [at for at in edges if run[at : at + _KEY] in self._values]:
            for letters, value, whose, kind in self._values[run[start : start + _KEY]]:
                if (
                    whose != owner
                    and run.startswith(letters, start)
                    and start + len(letters) in edges
                ):
                    yield value, kind


@lru_cache(maxsize=65536)
def squashed(value: str) -> str:
    return "".join(_TOKEN.findall(fold(value)))


def _kind_of_match(value: str, letters: str, numbers: int) -> str | None:
    """What it shows if an agent says this value to someone else. A date or a word is anyone's."""
    if any(each.kind in ("date", "time") for each in split_values(value)[0]):
        return None
    if letters.isdigit():
        return ANOTHERS if numbers <= _BY_CHANCE * 10 ** len(letters) else None
    is_rare = any(zipf_of(word) < RARE_WORD for word in _TOKEN.findall(fold(value)))
    if not letters.isalpha() or "@" in value or (value.isupper() and is_rare):
        return ANOTHERS
    return MAYBE_ANOTHERS if is_rare else None


def owner_of(call: RecordedCall) -> object:
    return call.customer or call.proof or call.id
