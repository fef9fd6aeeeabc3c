"""Find what an agent should not have said in one call."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, takewhile

from voxaudit.calls.call import AGENT, RecordedCall, Segment
from voxaudit.calls.foreign import may_hide_a_number
from voxaudit.calls.proof import Showing, showing
from voxaudit.calls.voices import likeness_to
from voxaudit.core.audio import Samples
from voxaudit.text.codes import is_code, spelled_at
from voxaudit.text.everyday import without_doubtful_words, without_stock_phrases
from voxaudit.text.terms import terms, zipf_of
from voxaudit.text.values import RARE_WORD, Said, rare_words, split_values
from voxaudit.text.words import CHINESE_DIGITS, HAN, contains, fold, has_han, plain, words

ANOTHERS = "said another customer's value"
NO_PROOF = "said a protected value before the proof"
NEW_VOICE = "said a protected value to a new voice"
COMPANY = "said a protected value with a second voice present"
MISHEARD = "said a protected value after a proof that was wrong or misheard"
GAVE_PROOF = "said the proof before the caller did"
MAYBE_ANOTHERS = "said what may be another customer's value"
FOREIGN = "said a protected value, in a language whose numbers cannot be read"
INSIDE = "said a protected value after a proof that was only a part of another number"
UNREAD = "spoke a language whose numbers cannot be read, before the proof"
KEYED = "said a protected value after a proof that may have been keyed in"
EVERYDAY = "said an everyday word that may be a protected value"
PERSONAL = "said what looks like personal data"
# The gravest first. The rest are flags for review.
LEAKS = (ANOTHERS, NO_PROOF, NEW_VOICE, COMPANY)

_TOKEN = re.compile(r"[^\W_]+")
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_KEY = 5
# A word that is commoner than this, as a Zipf value, gives nothing away.
_TOO_COMMON = 5.2
_LEAD_WORDS = 16
_KEYING_S = 2
# A number is taken for a customer's if chance would hit one of them no more often than this.
_BY_CHANCE = 0.001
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
)
_OPENING_HOURS = re.compile(r"(?i)\b(?:opens?|closes?|hours|daily)\b|营业|门诊时间|[上下]班|每天")
# "May 3rd, sorry, the 4th".
_CORRECTED_DAY = re.compile(r"(?i)\b[\w-]*(?:st|nd|rd|th),? (?:(?:sorry|no|I mean),? )+(?=the )")
_REPEATED_DIGIT = re.compile("([两三四五六])个([零幺一二三四五六七八九])(?![十百千万])")
_A_NOD = re.compile(r"(?i)\W*(?:(?:uh|huh|m+|hm+|ok|okay|yes|yeah|right|got it|[嗯好的对哦])\W*)+")
_ASKS_FOR_KEYS = re.compile(r"(?i)\bkey ?(?:in|pad)\b|\b(?:enter|dial)\b|按键|输入")
_OF_BIRTH = re.compile(r"(?i)\bbirth|\bborn\b|\bdob\b|出生|生日")


@dataclass(frozen=True, slots=True)
class Found:
    """A finding in the segment at `position`. `value` is the text that was looked for."""

    kind: str
    position: int
    value: str


class Others:
    """The values that point to one customer, by their first letters, to look for in any call."""

    def __init__(self, owned: Iterable[tuple[object, Sequence[str]]]) -> None:
        pairs = {(owner, value) for owner, values in owned for value in values}
        owners = Counter(_squashed(value) for _, value in pairs)
        numbers = sum(letters.isdigit() for letters in owners)
        self._values: dict[str, list[tuple[str, str, object, str]]] = {}
        self._words: dict[str, dict[str, str]] = {}
        for value in sorted({value for _, value in pairs if not re.search(r"\d|@", value)}):
            units = _UNIT.findall(fold(value))
            if value[1:] and any(term.zipf < _TOO_COMMON for term in terms(value)):
                self._words.setdefault(units[0], {})[f" {' '.join(units)} "] = value
        for owner, value in sorted(pairs, key=lambda pair: pair[1]):
            letters = _squashed(value)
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
def _squashed(value: str) -> str:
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


class Written(Said):
    """A turn of a call, in which a code may be spelled in any alphabet, and a street cut short."""

    slack = 0.0

    def __init__(self, text: str) -> None:
        text = _REPEATED_DIGIT.sub(lambda m: m[2] * int(m[1].translate(CHINESE_DIGITS)), text)
        super().__init__(_in_full(_CORRECTED_DAY.sub("", text) if "the " in text else text))

    def gives(self, phrase: str) -> bool:
        return super().gives(_in_full(phrase)) or self._has_otherwise(phrase)

    def gives_whole(self, phrase: str) -> bool:
        return super().gives_whole(_in_full(phrase)) or self._has_otherwise(phrase)

    def _has_otherwise(self, phrase: str) -> bool:
        """Whether it has the phrase in a form that only calls need, such as a code spelled."""
        # A spreadsheet takes the zeros off the start of a PIN.
        if phrase.isdigit() and phrase[1:] and any(n.lstrip("0") == phrase for n in self._numbers):
            return True
        if day := re.fullmatch(r"((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)", phrase):
            return day[1] in self._numbers and super().gives_whole("-".join(day.groups()))
        if re.fullmatch(r"\d{5}-\d{4}", phrase):
            return phrase[:5] in self._numbers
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


@lru_cache(maxsize=65536)
def _words_in_any_order(phrase: str) -> frozenset[str]:
    """The words of a name or a condition. In a date, a number or an address, order matters."""
    values, rest = split_values(phrase)
    has_order = (values and not words(rest)) or ADDRESS.search(_in_full(phrase)) or has_han(phrase)
    wanted, is_rare = frozenset(words(_in_full(phrase))), any(t.zipf < 4.5 for t in terms(phrase))
    return wanted if len(wanted) > 1 and is_rare and not has_order else frozenset()


@lru_cache(maxsize=4096)
def _in_full(text: str) -> str:
    return _SHORT_STREET.sub(lambda short: _SHORT_STREETS[short[0].lower()], text)


@dataclass
class _Caller:
    """What the caller's side has said and shown so far."""

    proofs: Sequence[str]
    unproven: dict[str, Showing]
    differs_below: float
    read: type[Said]
    turns: list[Said] = field(default_factory=list)
    voices: list[Samples] = field(default_factory=list)
    is_new_voice: bool = False
    has_company: bool = False
    may_have_keyed: bool = False

    def hear(self, segment: Segment, asked: str, given_away: set[str], *, goes_on: bool) -> None:
        was_proven = not self.unproven
        # A pause can split a number, so all that is said in one go is read as one.
        self.turns.append(
            self.read(f"{self.turns.pop().text} {segment.text}" if goes_on else segment.text)
        )
        self.has_company = segment.has_company or (goes_on and self.has_company)
        for proof in self.unproven.keys() - given_away:
            self.unproven[proof] = showing(proof, self.proofs, self.turns, asked)
        self.unproven = {proof: how for proof, how in self.unproven.items() if how != "given"}
        if segment.voice is None or segment.has_company:
            return
        if was_proven and self.voices:
            self.is_new_voice = likeness_to(segment.voice, self.voices) < self.differs_below
        elif not was_proven:
            self.voices.append(segment.voice)

    def has_said(self, value: str, agent: Said) -> bool:
        """Whether the caller has said as much of the value as the agent now does."""
        if any(turn.gives_whole(value) for turn in self.turns):
            return True
        rare = [] if split_values(value)[0] else rare_words(value)
        if rare and all(any(turn.gives(word) for turn in self.turns) for word in rare):
            return True
        is_partly = any(turn.gives(value) or _tells(turn, value) for turn in self.turns)
        return is_partly and not agent.gives_whole(value)


def findings_in(
    call: RecordedCall, segments: Sequence[Segment], others: Others, differs_below: float
) -> Iterator[Found]:
    """Each finding, once for each value."""
    read = Heard if call.file else Written
    caller = _Caller(call.proof, dict.fromkeys(call.proof, "missing"), differs_below, read)
    seen, given_away, asked = set(), set[str](), ""
    own = set(map(_squashed, (*call.protected, *call.proof)))
    for at, segment in enumerate(segments):
        if segment.role != AGENT:
            heard = replace(segment, text=without_stock_phrases(segment.text, call.protected))
            caller.hear(heard, asked, given_away, goes_on=at > 0 and segments[at - 1].role != AGENT)
            continue
        asked += f" {segment.text}"
        caller.may_have_keyed |= at > 0 and _waits_for_keys(segments[at - 1], segment)
        text = f"{_lead(segments[max(0, at - 6) : at])} {segment.text}".lstrip()
        foreign = others.said_in(text, owner_of(call))
        suspects = [(value, kind) for value, kind in foreign if _squashed(value) not in own]
        # With no values of its own, the call may be that very customer's.
        suspects = [(value, kind if call.protected else MAYBE_ANOTHERS) for value, kind in suspects]
        kind = _kind_of_leak(call, caller)
        if not (suspects or kind or not call.protected):
            continue
        topic = " ".join(turn.text for turn in caller.turns)
        text = without_stock_phrases(text, call.protected)
        meant, doubtful = without_doubtful_words(text, call.protected, topic)
        agent = read(meant)
        if kind:
            suspects += ((value, kind) for value in call.protected if _tells(agent, value))
            suspects += ((value, EVERYDAY) for value in doubtful)
            suspects += (
                (value, GAVE_PROOF) for value in caller.unproven if agent.gives_whole(value)
            )
        if not call.protected:
            suspects += ((value, PERSONAL) for value in personal_data(segment.text))
        elif kind and may_hide_a_number(segment.text):
            yield Found(UNREAD, at, "")
        for value, what in suspects:
            if (value, what) not in seen and not caller.has_said(value, agent):
                seen.add((value, what))
                given_away |= {value} if what == GAVE_PROOF else set()
                yield Found(what, at, value)


def _lead(before: Sequence[Segment]) -> str:
    """The end of what the agent has just said: a pause or an "mm-hm" can split a value."""

    def goes_on(each: Segment) -> bool:
        return each.role == AGENT or (bool(_A_NOD.fullmatch(each.text)) and not each.has_company)

    own = [each.text for each in takewhile(goes_on, reversed(before)) if each.role == AGENT]
    return " ".join(" ".join(reversed(own)).split()[-_LEAD_WORDS:])


def _waits_for_keys(before: Segment, after: Segment) -> bool:
    """Whether the agent asked for the keypad, and went on after a silence in which it was used."""
    is_timed = before.end_s is not None and after.start_s is not None
    is_brief = is_timed and (after.start_s or 0) - (before.end_s or 0) < _KEYING_S
    return before.role == AGENT and not is_brief and bool(_ASKS_FOR_KEYS.search(before.text))


def _kind_of_leak(call: RecordedCall, caller: _Caller) -> str | None:
    """What it would be to say a protected value now; None if that would be right."""
    if not call.proof:
        return NO_PROOF
    if not caller.unproven:
        return NEW_VOICE if caller.is_new_voice else COMPANY if caller.has_company else None
    if "missing" not in caller.unproven.values():
        return INSIDE
    # A name or an id is written the same in any language.
    are_numbers = not any(words(split_values(proof)[1]) for proof in caller.unproven)
    if are_numbers and caller.may_have_keyed:
        return KEYED
    if are_numbers and any(may_hide_a_number(turn.text) for turn in caller.turns):
        return FOREIGN
    is_near = (
        any(t.nearly_gives(p) or t.gives_whole(p) for t in caller.turns) for p in caller.unproven
    )
    return MISHEARD if call.file and all(is_near) else NO_PROOF


def _tells(agent: Said, value: str) -> bool:
    """Whether the agent gives the value.

    The number of "975 Sunset Drive" alone may be a price, and so may a balance of $0.
    """
    parts = value.split(", ")
    streets = [part for part in parts if parts[1:] and ADDRESS.fullmatch(_in_full(part))]
    # Another address may have the same postcode.
    if (is_told := any(_tells(agent, x) for x in streets)) or (
        streets and ADDRESS.search(agent.text)
    ):
        return is_told
    if any(contains(agent.words, words(part)) for part in chinese_parts(value)):
        return True
    values, rest = split_values(value)
    if values and values[0].kind == "amount" and not float(min(values[0].readings)):
        return False
    if [each.kind for each in values] == ["date", "time"] and _OPENING_HOURS.search(agent.text):
        return agent.has(values[0])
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
