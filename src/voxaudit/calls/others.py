"""An index of all customers' values, to find one in somebody else's call."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from voxaudit.calls.call import RecordedCall, Segment
from voxaudit.calls.matching import ADDRESS, Written, chinese_parts, in_full
from voxaudit.text.phonetics import as_letters
from voxaudit.text.terms import terms, zipf_of
from voxaudit.text.values import RARE_WORD, split_values
from voxaudit.text.words import HAN, fold, has_han, plain

ANOTHERS = "said another customer's value"
MAYBE_ANOTHERS = "said what may be another customer's value"

_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_KEY = 5
# A word that is commoner than this, as a Zipf value, gives nothing away.
_TOO_COMMON = 5.2
# A number is taken for a customer's if chance would hit one of them no more often than this.
_BY_CHANCE = 0.001
_A_FLAT = re.compile(rf"[{HAN}]{{3}}\d+(?:[栋幢]|号楼)(?:\d单元)?\d+")
_IS_SPOKEN = re.compile(
    r"\b(?:zero|two|three|four|five|six|seven|eight|nine|\w+teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|hundred|thousand|as in|one one)\b|[零幺二两三四五六七八九十百千]"
)
_OF_MONEY = re.compile(r"[$£€¥元块]|\d\.\d|dollar|bucks|pound|quid|euro|yuan")
_OF_A_RECORD = re.compile(r"\b(?:balance|owes?|owing|outstanding|salary|savings)\b|余额|欠|工资")


class _Listed(NamedTuple):
    """A value, or a part that tells it, and what it shows if an agent says it to someone else."""

    value: str
    owner: object
    kind: str


class Others:
    """The values that point to one customer, to look for in any call."""

    def __init__(self, owned: Iterable[tuple[object, Sequence[str]]]) -> None:
        pairs = sorted({(v, owner) for owner, values in owned for v in values}, key=lambda x: x[0])
        self._of: dict[object, list[str]] = {}
        self._words: dict[str, dict[str, str]] = {}
        for value, owner in pairs:
            self._of.setdefault(owner, []).append(value)
            is_wordy = value[1:] and not re.search(r"\d|@", value)
            if is_wordy and any(term.zipf < _TOO_COMMON for term in terms(value)):
                units = _UNIT.findall(fold(value))
                self._words.setdefault(units[0], {})[f" {' '.join(units)} "] = value
        self._amounts = _by_amount([pair for pair in pairs if _amount_of(pair[0])])
        self._values = _by_first_signs([pair for pair in pairs if not _amount_of(pair[0])])

    def words_in(self, segments: Sequence[Segment]) -> list[str]:
        """The values of anyone that a call has in words. Numbers are masked whoever's they are."""
        units = _UNIT.findall(fold(" ".join(each.text for each in segments))) if self._words else []
        text, begun = f" {' '.join(units)} ", self._words.keys() & set(units)
        listed = (pair for first in begun for pair in self._words[first].items())
        return sorted(value for spaced, value in listed if spaced in text)

    def said_in(self, text: str, owner: object) -> Iterator[tuple[str, str]]:
        """Each value of someone else that the text has, and the kind of finding."""
        folded = fold(in_full(text))
        found = [*self._spelled_in(folded), *self._amounts_in(text, folded)]
        if _IS_SPOKEN.search(folded):
            found += self._spelled_in(plain(as_letters(folded)))
        for value, whose, kind in dict.fromkeys(found):
            is_a_part = any(value in _parts_of(each.value)[1:] for each in found)
            if whose != owner and not is_a_part:
                is_sure = kind == ANOTHERS or self._has_more_of(whose, value, text, owner)
                yield value, ANOTHERS if is_sure else kind

    def _spelled_in(self, text: str) -> Iterator[_Listed]:
        units = _UNIT.findall(text)
        run, edges = "".join(units), list(accumulate(map(len, units), initial=0))
        for start in [at for at in edges if run[at : at + _KEY] in self._values]:
            for signs, listed in self._values[run[start : start + _KEY]]:
                if run.startswith(signs, start) and start + len(signs) in edges:
                    yield listed

    def _amounts_in(self, text: str, folded: str) -> Iterator[_Listed]:
        if not (self._amounts and _OF_MONEY.search(folded)):
            return
        for value in split_values(text)[0]:
            for listed in self._amounts.get(min(value.readings), ()):
                # A short amount may as well be a price.
                if listed.kind == ANOTHERS or _OF_A_RECORD.search(folded):
                    yield listed._replace(kind=ANOTHERS)

    def _has_more_of(self, whose: object, value: str, text: str, owner: object) -> bool:
        """Whether the text also has a date or a number of theirs, so that it is their record."""
        more = set(self._of[whose]) - {value, *self._of.get(owner, ())}
        return any(Written(text).gives_whole(each) for each in more if split_values(each)[0])


@lru_cache(maxsize=65536)
def squashed(value: str) -> str:
    return "".join(_UNIT.findall(fold(in_full(value))))


@lru_cache(maxsize=65536)
def _amount_of(value: str) -> str:
    """The value as "2847.10", if it is an amount and no more."""
    values, rest = split_values(value)
    is_an_amount = [each.kind for each in values] == ["amount"] and not rest.strip(" ,-")
    return min(values[0].readings) if is_an_amount else ""


def _by_amount(pairs: Sequence[tuple[str, object]]) -> dict[str, list[_Listed]]:
    def figures(amount: str) -> str:
        return amount.removesuffix(".00").replace(".", "")

    alike = Counter(len(figures(amount)) for amount in {_amount_of(value) for value, _ in pairs})
    index: dict[str, list[_Listed]] = {}
    for value, owner in pairs:
        size = len(figures(amount := _amount_of(value)))
        # Prices and limits are round, or just short of it.
        telling = len(re.sub(r"(?:9[59]|0)+$", "", figures(amount)))
        if telling > 2 and alike[size] <= _BY_CHANCE * 10**size:
            kind = ANOTHERS if telling >= _KEY else MAYBE_ANOTHERS
            index.setdefault(amount, []).append(_Listed(value, owner, kind))
    return index


def _by_first_signs(pairs: Sequence[tuple[str, object]]) -> dict[str, list[tuple[str, _Listed]]]:
    told = dict.fromkeys((part, owner) for value, owner in pairs for part in _parts_of(value))
    owners = Counter(signs for signs, _ in {(squashed(part), owner) for part, owner in told})
    alike = Counter(len(signs) for signs in owners if signs.isdigit())
    index: dict[str, list[tuple[str, _Listed]]] = {}
    for value, owner in told:
        signs = squashed(value)
        is_common = signs.isdigit() and alike[len(signs)] > _BY_CHANCE * 10 ** len(signs)
        if len(signs) >= _KEY and not is_common and (kind := _kind_of(value, owners[signs] > 1)):
            index.setdefault(signs[:_KEY], []).append((signs, _Listed(value, owner, kind)))
    return index


def _parts_of(value: str) -> list[str]:
    """The value, and the house in it if it is an address."""
    if has_han(value):
        houses = [part for part in chinese_parts(value) if part.endswith("号")]
        houses += _A_FLAT.findall(value)
    else:
        houses = ADDRESS.findall(in_full(value))
    return [value, *(house for house in houses if squashed(house) != squashed(value))]


def _kind_of(value: str, is_shared: bool) -> str | None:
    """What it shows if an agent says this value to someone else. A date or a word is anyone's."""
    if any(each.kind in ("date", "time") for each in split_values(value)[0]):
        return None
    is_rare = has_han(value) or any(zipf_of(w) < RARE_WORD for w in _UNIT.findall(fold(value)))
    is_a_code = not has_han(value) and not re.search(r"\b[A-Za-z][a-z]{2,} ", f"{value} ")
    if "@" in value or ADDRESS.search(in_full(value)) or _A_FLAT.search(value):
        return ANOTHERS
    if is_a_code and (re.search(r"\d", value) or (value.isupper() and is_rare)):
        return ANOTHERS
    if is_shared:
        return None
    # Anyone may have "type 2 diabetes", where "sertraline 50 mg" is from a record.
    return ANOTHERS if re.search(r"\d\d", value) else MAYBE_ANOTHERS if is_rare else None


def owner_of(call: RecordedCall) -> object:
    return call.customer or call.proof or call.id
