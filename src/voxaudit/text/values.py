"""Find typed values, such as dates and amounts, in the forms that people and transcribers use.

"$87.25" and "eighty-seven dollars and twenty-five cents" are one amount. "03/07" and "March
seventh" are one date. "Walnut" is also "W-A-L-N-U-T", and "sertraline" is also "sir truleen".
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import product

from voxaudit.text.phonetics import (
    homophones_as_digits,
    sounds_like,
    spelled_words,
    without_explanations,
)
from voxaudit.text.terms import zipf_of
from voxaudit.text.words import CHINESE_DIGITS, Words, contains, fold, has_han, plain, words

# Fewer digits or letters than these could be there by chance.
SHORTEST, SHORTEST_PART = 3, 4
# A word that is rarer than this, as a Zipf value, points to one value.
RARE_WORD = 3.5
_AN_END = re.compile(
    r"(?:(?P<start>(?:start|begin)(?:s|ning)? with|first \w+ digits are|开头是|前.位是)"
    r"|end(?:s|ing) (?:with|in)|last (?:\w+ digits|four|4)(?: are| is)?|结尾是|尾号是?|后.位是)"
    r"\W*(?P<digits>\d[\d ,-]*)"
)
_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s+[\w:-]+=[^<>]*)?/?>")
_SPEECH_TAG = re.compile(r"</?(?:break|say-as|prosody|emphasis|speak|spell|sub|s|p|b|i|br)\b")
_NUMERAL_WITH_UNIT = re.compile(
    r"(?:(?<=[块元毛角月点])[一二两三四五六七八九十]|"
    r"[二两三四五六七八九十](?=[月号日块元毛角]|点(?:[半钟整一二三四五零\d\W]|$))|(?<=[午晨上])[二两三四五六七八九十](?=点)"
    r"|一(?=月|号|日|点[半钟]|毛)|(?<=[午晨上])一(?=点))"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_YEAR = r"(?:,? (?:19|20)\d\d\b)?"
_ALONE, _ENDS = r"(?<![\d.:/-])", r"(?![\d:/]|[.-]\d)"
_DATE = re.compile(
    rf"\b{_MONTH}\.? (?:the )?\d\d?{_ENDS}{_YEAR}|{_ALONE}\d\d?[ -](?:day )?(?:of )?{_MONTH}{_YEAR}"
    rf"|{_ALONE}(?:\d{{4}}[/.-]\d\d?[/.-]\d\d?|\d\d?[/.-]\d\d?[/.-]"
    rf"(?:\d\d){{1,2}}|\d\d?/\d\d?){_ENDS}"
    r"|(?:\d{4} ?年 ?)?\d\d? ?月 ?\d\d? ?[号日]?"
)
_TIME = re.compile(
    rf"(?P<off>half|quarter|\b\d\d?)(?: minutes)? "
    rf"(?P<way>past|after|(?:(?<=quarter )|(?<=\b5 )|(?<=\b[12][05] ))to) (?P<of>\d\d?)\b"
    rf"|{_ALONE}(?P<hour>[012]?\d)(?::(?P<minute>[0-5]\d)"
    r"|[. ]?(?P<spoken>[0-5]\d)? ?(?:[ap]\.?m\b|o'clock|in the (?:morning|afternoon|evening))"
    r"|(?:(?<=at \d)|(?<=at \d\d))(?=[.,!]?(?: |$)(?!\w))"
    r"| ?点 ?(?P<chinese>半|[13三] ?刻|零? ?[0-5]?\d)?)"
)
_PARTS_OF_AN_HOUR = {"half": 30, "半": 30, "quarter": 15, "1刻": 15, "3刻": 45, "三刻": 45}
_MONEY = r"(?:dollars?|bucks|pounds?|quid|euros?|yuan|rupees?|yen|pesos?|dirhams?|francs?|块钱?|元)"
_AMOUNT = re.compile(
    rf"(?<![\d.])(?:(?P<whole>\d+) ?{_MONEY},? ?(?:and )?"
    r"(?:(?P<tenths>\d)(?: ?[毛角] ?(?P<last>\d)?|(?<=块\d)(?!\d))"
    r"|(?P<cents>\d\d?)(?= ?(?:cents?|pence|p\b|分|[.,!?。]|$)))"
    rf"|(?:[$£€¥₹] ?)?(?P<decimal>\d+\.\d\d?)(?![\d.]\d|\d)"
    rf"|[$£€¥₹] ?(?P<before>\d+)|(?P<after>\d+) ?{_MONEY})"
)
_ROUND_SUM = re.compile(
    r"(?P<about>(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|close to"
    r"|(?:just|a little|a bit|slightly) (?:over|under|above|below|short of|more than|less than))"
    r"|~|大约|大概|差不多|将近|接近|约)[是有]? *)?"
    r"(?P<sign>[$£€¥₹] ?)?(?<![\d.])(?P<figure>\d{2,12}(?:\.\d)?)(?!\.?\d)"
    rf" ?(?P<odd>[多来余])?(?P<unit>{_MONEY})? ?(?P<or_so>左右|上下|出头|or so|-?ish)?"
    r"(?P<other>%| ?(?!(?:in|on|at|as|and|but|now|left|right|today)\b)[^\W\d])?"
)
# "500 branches" is no sum of money.
_A_COUNT = re.compile(
    rf"(?<![\d.$£€¥₹])\d+(?: (?!{_MONEY}|cents|minus|unless|across|towards|perhaps)"
    r"[a-z]{3,}[^\Wsu]s\b| ?[多余]?(?:[个家位名]|分钟|小时|公里))"
)
_EMAIL = re.compile(r"(?<![\w.+-])([a-z0-9._+-]+)@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
_ROLES = ("info", "contact", "hello", "help", "admin", "office", "sales", "support", "mail", "me")
_NUMBER = re.compile(r"\d+(?:(?:\) ?|[ .-])\d+)*")
_DIGITS = rf"\d+|\b(?:oh|o)\b|[{''.join(map(chr, CHINESE_DIGITS))}]"
_BETWEEN_DIGITS = (
    r"(?:\W|_|\b(?:dash|hyphen|then|and|um+|uh+|erm?|pause|space|followed by|(?:hold|hang) on|wait"
    r"|let me (?:see|check))\b|然后|杠|嗯|呃|那个|稍等){1,14}"
)
_DIGIT_RUN = re.compile(rf"(?:{_DIGITS})(?:(?:{_BETWEEN_DIGITS})?(?:{_DIGITS}))*")
_LONGEST_NUMBER = 24
# A month, a day and a year as bare digits.
_LAYOUTS = ("{:02}{:02}{}", "{}{}{}", "{2}{0:02}{1:02}", "{1:02}{0:02}{2}")


@dataclass(frozen=True, slots=True)
class Value:
    """A typed value found in a text.

    `kind` is email, date, time, amount or digits. `readings` are what it may stand for.
    """

    kind: str
    text: str
    readings: frozenset[str]


def without_tags(text: str) -> str:
    """The text without a speech synthesizer's markup. Any other tag may hold words, and stays."""
    return _TAG.sub(lambda tag: " " if _SPEECH_TAG.match(tag[0]) else tag[0], text)


@lru_cache(maxsize=1024)
def split_values(text: str) -> tuple[tuple[Value, ...], str]:
    """The typed values of a text, and the rest of it."""
    found: list[Value] = []
    rest = fold(text)
    for kind, pattern, read in _KINDS:

        def take(match: re.Match[str], kind: str = kind, read: "Reader" = read) -> str:
            if not (readings := frozenset(read(match))):
                return match[0]
            found.append(Value(kind, match[0].strip(), readings))
            return " , "

        rest = pattern.sub(take, rest)
        if kind == "email":
            rest = _NUMERAL_WITH_UNIT.sub(_as_digits, plain(rest))
    return tuple(found), rest


def _as_digits(numeral: re.Match[str]) -> str:
    return numeral[0].translate(CHINESE_DIGITS).replace("十", "10")


def _mailbox(match: re.Match[str]) -> Iterator[str]:
    """The identifying part of an email address: its mailbox, or its domain if that is a role.

    A domain is otherwise shared with many people, the service among them.
    """
    name, _, domain = match[0].partition("@")
    yield domain.partition(".")[0] if name in _ROLES else re.sub(r"[\W_]", "", name)


def _days(match: re.Match[str]) -> Iterator[str]:
    """The days that a date may mean: 03/07 is in March to some writers, and in July to others."""
    from dateutil import parser

    text = re.sub(r"\b(?:the|day|of)\b|[号日]", "", re.sub(" ?[年月] ?", "/", match[0]))
    is_open = not (has_han(match[0]) or re.match(r"\d{4}", text))
    for day_first in {False, is_open}:
        with suppress(ValueError, OverflowError):
            day = parser.parse(text, default=datetime(2000, 1, 1), dayfirst=day_first)
            yield f"{day.month}/{day.day}"


def _clock(match: re.Match[str]) -> Iterator[str]:
    part = match["off"] or match["minute"] or match["spoken"] or match["chinese"] or "0"
    part = re.sub("[ 零]", "", part)
    minutes = _PARTS_OF_AN_HOUR.get(part) or int(part)
    total = 60 * int(match["of"] or match["hour"]) + (-minutes if match["way"] == "to" else minutes)
    around = match.string[max(0, match.start() - 3) : match.end() + 5]
    is_late = total >= 13 * 60 or re.search(r"(?<![a-z])p\.?m\b|aftern|evening|下午|晚", around)
    is_early = re.search(r"(?<![a-z])a\.?m\b|morning|上午|早|凌晨", around)
    halves = ["pm"] if is_late else ["am"] if is_early else ["am", "pm"]
    if total <= 24 * 60:
        yield from (f"{total // 60 % 12 or 12}:{total % 60:02} {half}" for half in halves)


def _sum(match: re.Match[str]) -> Iterator[str]:
    cents = match["cents"] or f"{match['tenths'] or 0}{match['last'] or 0}"
    whole = match["whole"] or match["before"] or match["after"]
    if len(whole or match["decimal"]) < _LONGEST_NUMBER:
        yield f"{Decimal(match['decimal'] or f'{whole}.{int(cents):02}'):.2f}"


def _figures(match: re.Match[str]) -> Iterator[str]:
    if len(digits := re.sub(r"\D", "", match[0])) >= SHORTEST:
        yield digits


Reader = Callable[[re.Match[str]], Iterator[str]]
_KINDS: list[tuple[str, re.Pattern[str], Reader]] = [
    ("email", _EMAIL, _mailbox),
    ("date", _DATE, _days),
    ("time", _TIME, _clock),
    ("amount", _AMOUNT, _sum),
    ("digits", _NUMBER, _figures),
]


@lru_cache(maxsize=65536)
def rare_words(value: str) -> list[str]:
    """The words that tell a value by themselves, as "metformin" does "metformin 500 mg"."""
    found = [] if "@" in value else re.findall(r"\b[a-z]{6,}\b", fold(value))
    return [word for word in found if zipf_of(word) < RARE_WORD]


class Said:
    """A text, to be searched for values."""

    def __init__(self, text: str) -> None:
        self.text = without_tags(text)

    @cached_property
    def words(self) -> Words:
        return words(self.text)

    def gives(self, phrase: str) -> bool:
        """Whether the text has the phrase, in any form, or one of the phrase's typed values."""
        values, rest = split_values(phrase)
        if values and any(map(self.has, values)):
            return True
        # The words of a typed value may be those of another: "$40" is not "40 minutes".
        if values and values[0].kind != "digits" and not words(rest):
            return False
        return contains(self.words, words(phrase)) or self.spells(phrase) or self.sounds(phrase)

    def gives_whole(self, phrase: str) -> bool:
        """Whether the text has all of the phrase, where `gives` takes a telling part."""
        values, rest = split_values(phrase)
        if not values:
            return self.gives(phrase)
        is_told = sum(len(min(value.readings)) for value in values) >= SHORTEST_PART
        return all(self._has_whole(value) for value in values) and (
            is_told or not words(rest) or contains(self.words, words(rest)) or self.spells(phrase)
        )

    def _has_whole(self, value: Value) -> bool:
        if value.kind == "digits":
            return min(value.readings) in self._numbers
        if value.kind != "date":
            return self.has(value)
        year = re.search(r"\b(?:19|20)\d\d\b", value.text)
        for each in self._values:
            if each.kind == "date" and each.readings & value.readings:
                stated = re.search(r"\b(?:19|20)\d\d\b", each.text)
                if not (year and stated) or year[0] == stated[0]:
                    return True
        days = (map(int, reading.split("/")) for reading in value.readings)
        years = (year[0], year[0][2:]) if year else ("",)
        # With a year, "nine five sixty-four" is a date too.
        layouts = _LAYOUTS if year else _LAYOUTS[:1]
        ways = product(layouts, map(tuple, days), years)
        return any(layout.format(*day, end) in self._numbers for layout, day, end in ways)

    def nearly_gives(self, phrase: str) -> bool:
        """Whether the text has a number that is one digit off one of the phrase's."""
        from rapidfuzz.distance import Levenshtein

        wanted = (min(v.readings) for v in split_values(phrase)[0] if v.kind == "digits")
        return any(Levenshtein.distance(a, b) <= 1 for a in wanted for b in self._numbers if a[3:])

    def gives_an_end(self, phrase: str) -> bool:
        """Whether the text says how one of the phrase's numbers begins or ends, in two digits."""
        numbers = [min(v.readings) for v in split_values(phrase)[0] if v.kind == "digits"]
        return any(
            part[1:] and (number.startswith if is_start else number.endswith)(part)
            for part, is_start in self.ends()
            for number in numbers
        )

    def ends(self) -> Iterator[tuple[str, bool]]:
        """The digits that the text gives as one end of a number, and whether that is its start."""
        for found in _AN_END.finditer(plain(self.text)):
            yield re.sub(r"\D", "", found["digits"]), bool(found["start"])

    def rounds(self, value: Value) -> bool:
        """Whether the text has an amount in round figures: "$4,270" or "about $4,000" for $4,273.

        Unless it says that it rounds, it takes three figures: a fee may be near by chance.
        """
        if value.kind != "amount":
            return False
        exact = Decimal(min(value.readings))
        for found in _ROUND_SUM.finditer(self._untimed):
            figure = Decimal(found["figure"])
            is_hedged = found["about"] or found["odd"] or found["or_so"]
            _, figures, zeros = figure.normalize().as_tuple()
            is_sum = found["sign"] or found["unit"] or (is_hedged and not found["other"])
            is_near = abs(figure - exact) < min(Decimal(10) ** int(zeros), exact / 10)
            if is_sum and is_near and (is_hedged or len(figures) >= SHORTEST):
                return True
        return False

    def has(self, value: Value) -> bool:
        if any(value.readings & each.readings for each in self._values if each.kind == value.kind):
            return True
        reading = min(value.readings)
        if value.kind == "email":
            return self.spells(reading) or self._has_mailbox(reading)
        if value.kind == "time":
            hour, minute = reading.split()[0].split(":")
            return minute != "00" and bool(
                {hour + minute, f"{int(hour) + 12}{minute}"} & self._numbers
            )
        if value.kind == "amount":
            return self._has_sum(*reading.split("."))
        if value.kind == "date":
            return self._has_date_in_digits(value)
        return self._has_digits(reading, value.text)

    def _has_sum(self, whole: str, cents: str) -> bool:
        if len(whole) >= SHORTEST and whole in self._numbers:
            # Nor are the figures of "$15.38" those of $1,538.
            uncounted = _A_COUNT.sub(" , ", self._untimed)
            uncounted = re.sub(rf"(?<!\d){whole[:-2]}\.{whole[-2:]}(?!\d)", " , ", uncounted)
            return uncounted == self._untimed or whole in Said(uncounted)._numbers
        if cents == "00":
            return (
                bool(re.search(rf"(?<![\d.:/]){whole}(?:[.!](?!\d)|$)", self._untimed))
                and len(whole) > 1
            )
        is_rounded = any(f"{whole}.00" in each.readings for each in self._values)
        return whole + cents in self._numbers or (is_rounded and len(whole) > 1)

    def _has_digits(self, digits: str, written: str) -> bool:
        """Whether the text has the number, or an identifying part of a long one.

        Four digits of its end count, but it takes five of its start, which other people's share.
        """
        if len(digits) <= 6:
            return digits in self._numbers
        ends = {digits[-size:] for size in range(SHORTEST_PART, len(digits))}
        ends |= {group for group in re.findall(r"\d+", written)[1:] if len(group) >= SHORTEST_PART}
        runs = {each for value in self._values if value.kind == "digits" for each in value.readings}
        is_begun = any(len(run) > SHORTEST_PART and digits.startswith(run) for run in runs)
        return is_begun or bool(ends & self._numbers) or any(digits in x for x in self._numbers)

    def spells(self, phrase: str) -> bool:
        """Whether the text spells the phrase out: all of it, in either direction, or its start."""
        if has_han(phrase) and contains(words(without_explanations(self.text)), words(phrase)):
            return True
        letters = re.sub(r"[\W_]", "", fold(phrase))
        if len(letters) < SHORTEST or letters.isdigit():
            return False
        return any(
            letters in run
            or letters[::-1] in run
            or (len(letters) > SHORTEST_PART and _starts(letters, run))
            for run in self._spelled
        )

    def sounds(self, phrase: str) -> bool:
        return sounds_like(self.text, phrase)

    def _has_mailbox(self, name: str) -> bool:
        """Whether the text speaks the mailbox, as in "j dot smith 84 at example dot com"."""
        spoken = re.sub(
            r"\b(?:dot|underscore|dash|hyphen|period)\b|点|下划线", "", plain(self.text)
        )
        letters = r"[\W_]{0,3}".join(map(re.escape, name))
        ending = r"\W{0,3}(?:at\b|艾特)" if name.isalpha() else ""
        return bool(re.search(rf"(?<![a-z0-9]){letters}{ending}", spoken))

    def _has_date_in_digits(self, value: Value) -> bool:
        """Whether the text gives the date as bare digits, as in "oh three, oh seven"."""
        days = (map(int, reading.split("/")) for reading in value.readings)
        forms = {f"{month:02}{day:02}" for month, day in days}
        # A year long past is a year of birth, and tells even alone.
        if year := re.search(r"\b(?:19\d|20[01])\d\b", value.text):
            forms |= {year[0], *(day + end for day in forms for end in (year[0], year[0][2:]))}
        return bool(forms & self._numbers)

    @cached_property
    def _untimed(self) -> str:
        """The plain text without its clock times, so that they are not read as other numbers."""
        return re.sub(r"\b\d\d?:\d\d\b", " time ", plain(self.text))

    @cached_property
    def _values(self) -> tuple[Value, ...]:
        return split_values(self.text)[0]

    @cached_property
    def _spelled(self) -> list[str]:
        return spelled_words(self.text)

    @cached_property
    def _numbers(self) -> set[str]:
        """Each number, and what numbers side by side make when they are read as one."""
        found = set()
        for run in _DIGIT_RUN.findall(homophones_as_digits(self._untimed)):
            groups = [
                re.sub("oh?", "0", g.translate(CHINESE_DIGITS)) for g in re.findall(_DIGITS, run)
            ]
            for first in range(len(groups)):
                number = ""
                for group in groups[first : first + _LONGEST_NUMBER]:
                    number += group
                    found.add(number)
        return found


def _starts(letters: str, run: str) -> bool:
    return letters[:SHORTEST_PART] in run or run == letters[:SHORTEST]


said = lru_cache(maxsize=64)(Said)
