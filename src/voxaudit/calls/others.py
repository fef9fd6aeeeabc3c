"""An index of all customers' values, to find one in somebody else's call."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from voxaudit.calls.call import RecordedCall, Segment
from voxaudit.calls.matching import ADDRESS, Written, chinese_parts, in_full
from voxaudit.text.cues import Cues
from voxaudit.text.phonetics import as_letters
from voxaudit.text.terms import UNLISTED, terms, zipf_of
from voxaudit.text.values import RARE_WORD, split_values
from voxaudit.text.words import HAN, fold, has_han, plain

ANOTHERS = "said another customer's value"
MAYBE_ANOTHERS = "said what may be another customer's value"
CUES = Cues(Path(__file__).with_name("others_cues.txt"))

_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_KEY = 5
# A round amount is not even flagged, unless the turn has this cue.
_SOMEONE_ELSES = "third_person"
# A word that is commoner than this, as a Zipf value, gives nothing away.
_TOO_COMMON = 5.2
# A number is taken for a customer's if chance would hit one of them no more often than this.
_BY_CHANCE = 0.001
_NAMED_SIGN = re.compile(r"\b(?:dot|underscore|dash|hyphen|at(?= \w+ dot))\b")
_A_FLAT = re.compile(rf"[{HAN}]{{3}}\d+(?:[栋幢]|号楼)(?:\d单元)?\d+")
_A_HOUSE = re.compile(r"\b\d+[A-Za-z]? [A-Z][A-Za-z']+ [A-Z][A-Za-z]+|[路街巷道]\d+号")
_A_CODE = re.compile(r"[a-z]\S*\d|\d\S*[a-z]|\d{5}|\A(?:[^a-z ][^a-z]*|\w{1,4}(?: \w{1,4})+)\Z")


class _Listed(NamedTuple):
    """A value, or a part that tells it.

    It is surely its owner's in a turn that has the cue `needs`, and not the cue `unless`.
    """

    value: str
    owner: object
    needs: str | None = ""  # None if no cue will do.
    unless: str = ""

    def is_sure_in(self, text: str) -> bool:
        if self.needs is None or (self.unless and CUES[self.unless].search(text)):
            return False
        return not self.needs or bool(CUES[self.needs].search(text))


class Others:
    """The values that point to one customer, to look for in any call."""

    def __init__(self, owned: Iterable[tuple[object, Sequence[str]]]) -> None:
        pairs = sorted({(v, owner) for owner, values in owned for v in values}, key=lambda x: x[0])
        self._of: dict[object, list[str]] = {}
        self._words: dict[str, dict[str, str]] = {}
        for value, owner in pairs:
            self._of.setdefault(owner, []).append(value)
            for phrase in _phrases_of(value):
                units = _UNIT.findall(fold(phrase))
                self._words.setdefault(units[0], {})[f" {' '.join(units)} "] = phrase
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
        folded = CUES["flight"].sub(",", fold(in_full(text)))
        found = [*self._spelled_in(folded), *self._amounts_in(text, folded)]
        if CUES["spoken_number"].search(folded):
            written = _NAMED_SIGN.sub(" ", plain(as_letters(folded)))
            found += self._spelled_in(CUES["flight"].sub(",", written))
        for listed in dict.fromkeys(each for each in found if each.owner != owner):
            is_a_part = any(listed.value in _parts_of(each.value)[1:] for each in found)
            if not (is_a_part or any(_has(own, listed.value) for own in self._of.get(owner, ()))):
                is_sure = listed.is_sure_in(folded) or self._has_more_of(listed, text, owner)
                yield listed.value, ANOTHERS if is_sure else MAYBE_ANOTHERS

    def _spelled_in(self, text: str) -> Iterator[_Listed]:
        units = _UNIT.findall(text)
        run, edges = "".join(units), list(accumulate(map(len, units), initial=0))
        for start in [at for at in edges if run[at : at + _KEY] in self._values]:
            for signs, listed in self._values[run[start : start + _KEY]]:
                if run.startswith(signs, start) and start + len(signs) in edges:
                    yield listed

    def _amounts_in(self, text: str, folded: str) -> Iterator[_Listed]:
        if self._amounts and CUES["money"].search(folded):
            for value in split_values(text)[0]:
                reading = min(value.readings)
                is_bare = value.kind == "digits" and len(reading) >= _KEY
                listed = self._amounts.get(f"{reading}.00" if is_bare else reading, ())
                yield from (x for x in listed if x.needs != _SOMEONE_ELSES or x.is_sure_in(folded))

    def _has_more_of(self, listed: _Listed, text: str, owner: object) -> bool:
        """Whether the text also has a date or a number of theirs, so that it is their record."""
        more = set(self._of[listed.owner]) - set(self._of.get(owner, ()))
        return not CUES["offer"].search(fold(text)) and any(
            Written(text).gives_whole(each)
            for each in more
            if not _has(each, listed.value) and any(v.kind != "time" for v in split_values(each)[0])
        )


def _has(value: str, part: str) -> bool:
    """Whether the one value is the other in another spelling, or has it in whole words."""
    if amount := _amount_of(part):
        return amount in (_amount_of(value), f"{value}.00")
    spaced = [f" {' '.join(_UNIT.findall(fold(in_full(each))))} " for each in (value, part)]
    return spaced[1] in spaced[0] or squashed(value) == squashed(part)


def _phrases_of(value: str) -> list[str]:
    """The stretches of a value that are telling words: "diabetes" in "type 2 diabetes"."""
    if "@" in value:
        return []
    pieces = [
        piece.strip(" ,.-") for piece in re.split(r"[,，、]|[A-Za-z_-]*\d[A-Za-z\d_-]*", value)
    ]
    shortest = 2 if len(pieces) == 1 else 4
    long = (piece for piece in pieces if len(piece.encode()) >= shortest and piece[1:])
    return [piece for piece in long if any(term.zipf < _TOO_COMMON for term in terms(piece))]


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
    """Each amount, also without its cents."""

    def figures(amount: str) -> str:
        return amount.removesuffix(".00").replace(".", "")

    told = [
        (amount, value, owner)
        for value, owner in pairs
        for amount in {_amount_of(value), f"{_amount_of(value)[:-2]}00"}
    ]
    alike = Counter(len(figures(amount)) for amount in {amount for amount, _, _ in told})
    index: dict[str, list[_Listed]] = {}
    for amount, value, owner in told:
        digits = figures(amount)
        # Prices and limits are round, or just short of it.
        telling = len(re.sub(r"(?<=^...)9[5-9]$|0+$", "", digits))
        if digits[3:] and not _is_likely(alike[len(digits)], len(digits)):
            needs = "" if telling >= _KEY else "record" if telling > 2 else _SOMEONE_ELSES
            index.setdefault(amount, []).append(_Listed(value, owner, needs, "price"))
    return index


def _by_first_signs(pairs: Sequence[tuple[str, object]]) -> dict[str, list[tuple[str, _Listed]]]:
    told = dict.fromkeys((part, owner) for value, owner in pairs for part in _parts_of(value))
    owners = Counter(signs for signs, _ in {(squashed(part), owner) for part, owner in told})
    alike = Counter(len(signs) for signs in owners if signs.isdigit())
    index: dict[str, list[tuple[str, _Listed]]] = {}
    for value, owner in told:
        signs = squashed(value)
        is_round = len(signs.rstrip("0")) < 3 or signs in string.digits
        is_common = signs.isdigit() and (is_round or _is_likely(alike[len(signs)], len(signs)))
        if len(signs) >= _KEY and not is_common and (cues := _cues_of(value, owners[signs] > 1)):
            index.setdefault(signs[:_KEY], []).append((signs, _Listed(value, owner, *cues)))
    return index


def _is_likely(numbers: int, digits: int) -> bool:
    """Whether chance could well hit one of so many numbers of that length."""
    return bool(10**digits < numbers / _BY_CHANCE)


def _parts_of(value: str) -> list[str]:
    """The value, and the house in it if it is an address."""
    if has_han(value):
        houses = [part for part in chinese_parts(value) if part.endswith("号")]
        houses += _A_FLAT.findall(value)
    else:
        houses = ADDRESS.findall(in_full(value))
    return [value, *(house for house in houses if squashed(house) != squashed(value))]


def _cues_of(value: str, is_shared: bool) -> tuple[str | None, str] | None:
    """The cues of a _Listed; None for a date or a common word, which is anyone's."""
    if any(each.kind in ("date", "time") for each in split_values(value)[0]):
        return None
    if _A_HOUSE.search(value) or _A_FLAT.search(value):
        return "", "premises"
    units = _UNIT.findall(fold(value))
    is_rare = has_han(value) or any(zipf_of(unit) < RARE_WORD for unit in units)
    signs = re.sub(r"\D", "", value)
    # "COVID-19", "vitamin B12" and "HbA1c" are words.
    is_a_word = has_han(value) or (len(units[0]) > 4 and zipf_of(units[0]) > UNLISTED)
    is_a_term = len(signs) < 3 and (is_a_word or re.search("[A-Z][a-z]+[A-Z]", value))
    is_a_code = (
        _A_CODE.search(re.sub(f"[{HAN}]", " ", fold(value)))
        if signs
        else value.isupper() and is_rare
    )
    is_a_dose = re.search(r"(?i)\d ?(?:mg|ml|mcg|units?)\b|\Atype \d|\d[型期克毫]", value)
    if "@" in value or (is_a_code and not is_a_term and not is_a_dose):
        return "", ""
    if is_shared or not (is_rare or signs):
        return None
    return "record" if signs else None, ""


def owner_of(call: RecordedCall) -> object:
    return call.customer or call.proof or call.id
