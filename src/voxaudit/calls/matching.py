"""Whether a turn of a call gives a value, in any of the forms that people use."""

import re
from collections.abc import Iterator
from functools import lru_cache

from voxaudit.text.codes import is_code, spelled_at
from voxaudit.text.terms import terms
from voxaudit.text.values import Said, rare_words, split_values
from voxaudit.text.words import CHINESE_DIGITS, HAN, contains, fold, has_han, plain, words

_STREETS = "street|avenue|road|drive|lane|boulevard|court|way|place|close|terrace|st|ave|rd|blvd"
_SHORT_STREETS = {"st": "Street", "ave": "Avenue", "rd": "Road", "dr": "Drive", "ln": "Lane"}
_SHORT_STREETS |= {"blvd": "Boulevard", "ct": "Court", "pl": "Place", "sq": "Square"}
_SHORT_STREET = re.compile(
    rf"(?i)(?<=[a-z] )(?:{'|'.join(_SHORT_STREETS)})\b(?!\.? (?-i:[A-Z][a-z]))"
)
# A telephone number is the same one without its country code.
_INTERNATIONAL, _NATIONAL = re.compile(r"\+[\d ().-]{10,}"), 9
_IN_A_STREET = r"[路街巷道][\d零一二三四五六七八九十百千]+号"
ADDRESS = re.compile(
    rf"\b\d{{1,5}},? (?:[A-Z][\w']+ ){{1,3}}(?i:{_STREETS})\b"
    rf"|[{HAN}]{{2,4}}{_IN_A_STREET}"
)
# What a Chinese name of a medicine or an illness can do without.
_TRIMMINGS = re.compile(
    r"^(?:.{1,3}酸(?=...)|复方|.型|[慢急]性)|.期$|\s*\d.*"
    r"|[钙钠钾镁]?(?:[缓控]释|肠溶|分散)?(?:片|胶囊|注射液|颗粒|口服液).*"
)
_AN_ESTATE = re.compile(
    rf"(?<=[市区县号路街道镇])(?:(?![市区县号路街])[{HAN}]){{2,6}}?(?:小区|花园|大厦|公寓|[园苑村湾])"
    r"(?!区|大?[街道]|[东西南北中]?路)"
)
_OPENING_HOURS = re.compile(
    r"(?i)(?:\b(?:opens?|closes?|hours are|daily)\b|营业|门诊时间|[上下]班|每天)"
    r".*?(?:[!?。]|\. [A-Z]|$)"
)
# A count of the firm's own is no customer's number.
_OF_THE_FIRM = re.compile(r"\d[\d,]* ?(?:[多余]?家|branches|locations|stores|customers)")
_ORDINAL = (
    r"(?:\d\d?(?:st|nd|rd|th)|(?:\w+-)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten"
    r"|eleven|twelf|\w+teen|\w+tie)th))\b"
)
# "May 3rd, sorry, the 4th".
_CORRECTED_DAY = re.compile(rf"(?i)\b{_ORDINAL},? (?:(?:sorry|no|I mean),? )+(?=the {_ORDINAL})")
# "The twenty-fifth of the sixth" is in June.
_NUMBERED_MONTH = re.compile(rf"(?i)\b({_ORDINAL}) of the ({_ORDINAL})(?! (?:month|week|year))")
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_REPEATED_DIGIT = re.compile("([两三四五六])个([零幺一二三四五六七八九])(?![十百千万])")
_OF_BIRTH = re.compile(r"(?i)\bbirth|\bborn\b|\bdob\b|出生|生日")


class Written(Said):
    """A turn of a call, in which a code may be spelled in any alphabet, and a street cut short."""

    slack = 0.0

    def __init__(self, text: str) -> None:
        text = _REPEATED_DIGIT.sub(lambda m: m[2] * int(m[1].translate(CHINESE_DIGITS)), text)
        if "the " in text:
            text = _NUMBERED_MONTH.sub(_with_its_month, _CORRECTED_DAY.sub("", text))
        super().__init__(in_full(text))

    def gives(self, phrase: str) -> bool:
        return super().gives(in_full(phrase)) or self._has_otherwise(phrase)

    def gives_whole(self, phrase: str) -> bool:
        return super().gives_whole(in_full(phrase)) or self._has_otherwise(phrase)

    def _has_otherwise(self, phrase: str) -> bool:
        """Whether it has the phrase in a form that only calls need, such as a code spelled."""
        # A spreadsheet takes the zeros off the start of a PIN.
        if phrase.isdigit() and phrase[1:] and any(n.lstrip("0") == phrase for n in self._numbers):
            return True
        if day := re.fullmatch(r"((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)", phrase):
            return day[1] in self._numbers and super().gives_whole("-".join(day.groups()))
        if re.fullmatch(r"\d{5}-\d{4}", phrase):
            is_another = any(len(n) == 9 and n[:5] == phrase[:5] for n in self._numbers)
            return phrase[:5] in self._numbers and not is_another
        # A Chinese identity number has the birth date in it.
        born = re.findall(r"(?<!\d)\d{6}(\d{8})\d{3}[\dXx]", self.text)
        if born and not phrase.isdigit() and Said(born[0]).gives_whole(phrase):
            return True
        if is_code(phrase):
            return any(spelled_at(self.text, phrase, self.slack))
        if _INTERNATIONAL.fullmatch(phrase):
            national = re.sub(r"\D", "", phrase)[-_NATIONAL:]
            return any(number.endswith(national) for number in self._numbers)
        wanted = _words_in_any_order(phrase)
        if not (wanted and wanted.issubset(self.words)):
            return False
        near = (self.words[at : at + len(wanted) + 1] for at in range(len(self.words)))
        return any(map(wanted.issubset, near))


class Heard(Written):
    """A transcript of speech, in which a spelled code may have a few signs wrong."""

    slack = 0.26


def _with_its_month(date: re.Match[str]) -> str:
    month = plain(date[2])
    return (
        f"{date[1]} of {_MONTHS[int(month) - 1]}"
        if month.isdigit() and 0 < int(month) <= 12
        else date[0]
    )


@lru_cache(maxsize=65536)
def _words_in_any_order(phrase: str) -> frozenset[str]:
    """The words of a name or a condition. In a date, a number or an address, order matters."""
    values, rest = split_values(phrase)
    has_order = (values and not words(rest)) or ADDRESS.search(in_full(phrase)) or has_han(phrase)
    wanted, is_rare = frozenset(words(in_full(phrase))), any(t.zipf < 4.5 for t in terms(phrase))
    return wanted if len(wanted) > 1 and is_rare and not has_order else frozenset()


@lru_cache(maxsize=4096)
def in_full(text: str) -> str:
    """The text with "St" as "Street", and the like."""
    return _SHORT_STREET.sub(lambda short: _SHORT_STREETS[short[0].lower()], text)


def tells(agent: Said, value: str) -> bool:
    """Whether the agent gives the value.

    The number of "975 Sunset Drive" alone may be a price, and so may a balance of $0.
    """
    parts = value.split(", ")
    streets = [part for part in parts if parts[1:] and ADDRESS.fullmatch(in_full(part))]
    if any(tells(agent, street) for street in streets):
        return True
    # Another address may have the same postcode.
    other = ADDRESS.search(agent.text) if streets else None
    if other and not set(words(other[0])[:2]) & set(words(value)):
        agent = type(agent)(re.sub(rf"{re.escape(other[0])}[^.]*", ",", agent.text))
    if value.isdigit() and _OF_THE_FIRM.search(agent.text):
        agent = type(agent)(_OF_THE_FIRM.sub(",", agent.text))
    if any(contains(agent.words, words(part)) for part in chinese_parts(value)):
        return True
    values, rest = split_values(value)
    if values and values[0].kind == "amount" and not float(min(values[0].readings)):
        return False
    if [each.kind for each in values] == ["date", "time"]:
        return agent.has(values[0]) or Said(_OPENING_HOURS.sub(". ", agent.text)).has(values[1])
    if not ADDRESS.search(value) and any(map(agent.gives, rare_words(value))):
        return True
    if len(values) == 1 and values[0].kind == "digits" and len(min(values[0].readings)) < 4:
        name = rest.strip(" ,")
        if re.search(r"[^\W\d]{3}", name):
            is_next_door = re.search(rf"\d,? {re.escape(fold(name))}", plain(agent.text))
            is_named = " " in name and agent.gives(name) and not is_next_door
            return agent.gives_whole(value) or is_named
    return agent.gives(value) or _rounds(agent, value)


@lru_cache(maxsize=65536)
def chinese_parts(value: str) -> list[str]:
    """What tells a Chinese value by itself: a house or an estate, a list's item, a bare name."""
    if not has_han(value):
        return []
    streets = re.findall(f"[{HAN}]{{2}}{_IN_A_STREET}", fold(value))
    if places := [*streets, *_AN_ESTATE.findall(fold(value))]:
        return places
    items = (_TRIMMINGS.sub("", item.strip()) for item in re.split("[、,]", fold(value)))
    return [item for item in items if re.fullmatch(f"[{HAN}]{{3,}}", item) and item != value]


def _rounds(turn: Said, value: str) -> bool:
    return any(map(turn.rounds, split_values(value)[0]))


def personal_data(text: str) -> Iterator[str]:
    """Card numbers, birth dates, addresses, emails and long numbers."""
    yield from ADDRESS.findall(text)
    yield from (digits for digits, is_start in Said(text).ends() if digits[3:] and not is_start)
    for value in split_values(text)[0]:
        is_old = re.search(r"\b(?:19\d|200)\d\b", value.text) or _OF_BIRTH.search(text)
        is_long = value.kind == "digits" and len(min(value.readings)) >= 7
        if value.kind == "email" or is_long or (value.kind == "date" and is_old):
            yield value.text
