"""Mask the protected values and the proof in a call's words, in whatever form they are said.

All other numbers, addresses and emails go too: they may be someone else's, or a misheard value.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import starmap

from voxaudit.audio.speech import joined
from voxaudit.calls.call import RecordedCall
from voxaudit.calls.customers import A_PROOF
from voxaudit.calls.matching import ADDRESS
from voxaudit.text.codes import is_code, spelled_at
from voxaudit.text.phonetics import ALPHABET
from voxaudit.text.values import Said, said
from voxaudit.text.words import CHINESE_DIGITS, HAN, fold, has_han, plain

PROTECTED, PROOF, HIDDEN = "[protected]", "[proof]", "[hidden]"
_WORDS = (
    r"zero|oh|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen(?:th)?"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|hundred|thousand|million|lakhs?|crores?|double|triple"
    r"|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
    r"|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMERALS = "零〇幺一二两三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟"
_PIECE = (
    rf"(?<![a-z\d_])(?:[a-z_]*\d[a-z\d_]*|[a-z],? (?:as in|like) [a-z]+|(?:{_WORDS}|{ALPHABET})\b"
    rf"|(?<!['’])[b-hj-z](?![a-z']))|[{_NUMERALS}]"
)
_LABEL = re.compile(rf"(\[(?:protected|proof|hidden)\])(?:[ -](?:{_PIECE}))*", re.IGNORECASE)
_BEFORE_A_LABEL = re.compile(rf"(?:(?:{_PIECE})[ -])+\Z", re.IGNORECASE)
# What is left beside a label is a stray letter or number word, and so is short.
_NEAR = 24
_BETWEEN = r"[\s,.:/()年月点个-]{0,3}(?:(?:and|of|the|dash|underscore|a|i)[\s,.-]{1,2}){0,2}"
_RUN = re.compile(rf"(?<!')(?:{_PIECE})(?:{_BETWEEN}(?:{_PIECE}))*", re.IGNORECASE)
_EMAIL = re.compile(
    r"(?<![\w.+-])[\w.+-]+(?:@[\w.-]*\w| at \w+(?:\.| dot )(?:com|org|net)\b)", re.I
)
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_A_UNIT = re.compile(
    r"(?i) ?(?:mg|ml|mcg|milli\w+|micro\w+|grams?|units?|percent|%|dollars?|bucks|pounds?|euros?"
    r"|cents?|pence|毫[克升]|[克元块毛角号月日])"
)
_AFTER_MONEY = re.compile(r"(?i)(?:[$£€¥块毛角]|dollars?|pounds?|euros?)(?: and)? ?\Z")
_A_MONTH = re.compile(r"(?i:jan|feb|apr|ju[nl]|aug|sep|oct|nov|dec)|Mar|May")
# These are seldom meant as numbers.
_IDIOMS = {"one", "first", "second", "oh", "一"}
_PERSONAL_COLUMN = re.compile(
    r"birth|(?:^|_)(?:dob|ssn|address|balance|iban)(?:_|$)|生日|地址|姓名"
    r"|^(?:(?:customer|caller|patient|client|member|full|first|last)_?)?name$"
)
_PERSONAL_CELL = re.compile(r"[^@\s]+@[^@\s]+\.[a-z]{2,}|(?!20\d\d-?[01]\d)\+?(?:[ ()-]*\d){9,}")
_YES_OR_NO = {"yes", "no", "y", "n", "true", "false", "1", "0", "是", "否"}
_SAMPLED_CALLS = 50
_MASKED_SIGNS = 0.42
_PLAIN = {"the", "and", "for", "com", "with", "has", "was", "not", "you"}


class Mask:
    def __init__(
        self, protected: Sequence[str], proof: Sequence[str], *, is_heard: bool = False
    ) -> None:
        self._values = {**dict.fromkeys(protected, PROTECTED), **dict.fromkeys(proof, PROOF)}
        self._codes = list(filter(is_code, self._values)) if is_heard else []
        self._numbers = {n.lstrip("0") for x in self._values for n in re.findall(r"\d+", plain(x))}
        self._labels: dict[str, str] = {}
        for value, label in self._values.items():
            pieces = re.findall(rf"[{HAN}]+|[^\W_{HAN}]+", fold(value))
            own = [
                p
                for p in pieces
                if (len(p) > (1 if has_han(p) else 2) or p == fold(value)) and p not in _PLAIN
            ]
            self._labels |= dict.fromkeys(own, label)
        words = sorted(map(re.escape, self._labels), key=len, reverse=True)
        self._words = (
            re.compile(rf"(?<![a-z])(?:{'|'.join(words)})(?:'?s)?(?![a-z])", re.I)
            if words
            else None
        )
        # Values of letters alone can be misheard, inflected or spelled in an alphabet.
        self._wordy = [value for value in self._values if not re.search(r"\d|@", value)]

    def __call__(self, text: str) -> str:
        for code in self._codes:
            text = _without_code(code, text, self._values[code])
        text = _EMAIL.sub(self._hidden, text) if "@" in text or " at " in text.lower() else text
        text = ADDRESS.sub(self._hidden, text)
        text = _RUN.sub(lambda run: self._hidden(run) if self._is_telling(run) else run[0], text)
        if self._words:
            text = self._words.sub(
                lambda word: word[0] if _is_label(word) else self._hidden(word), text
            )
        for value in self._wordy:
            text = _without(value, text, self._values[value])
        text = _without_strays(text)
        return re.sub(r"(\[\w+\])(?:[\s,._/-]{0,2}\1)+", r"\1", text)

    def _is_telling(self, run: re.Match[str]) -> bool:
        """Whether a run could be a value or a part of one. A lone letter or small number is not."""
        text, before, after = run[0], run.string[: run.start()], run.string[run.end() :]
        if len(text) > 1 and not (text.isascii() and text.isalpha()):
            return True
        if _A_MONTH.match(text):
            return not (text == "May" and re.match(r" (?:I|we)\b", after))
        if not (number := re.match(r"\d+", plain(text).translate(CHINESE_DIGITS))):
            return False
        is_of_a_value = number[0] in self._numbers and text.lower() not in _IDIOMS
        is_measured = _A_UNIT.match(after) or _AFTER_MONEY.search(before[-16:])
        return bool(number[0][1:] or is_of_a_value or is_measured)

    def _hidden(self, match: re.Match[str]) -> str:
        pieces = re.findall(rf"[{HAN}]+|[^\W_{HAN}]+", fold(match[0]))
        known = (self._labels.get(each) for each in (*pieces, "".join(pieces)))
        return next(filter(None, known), HIDDEN)


def has_a_value(text: str, values: Sequence[str]) -> bool:
    """Whether a name or a cell, which is otherwise shown as it is, holds one of the values."""
    folded = fold(text)
    for value in (each for each in map(fold, values) if len(each) > 2 and each in folded):
        # "pin4821" has the PIN, and the hexadecimal "f4821c" has it only by chance.
        before = r"\d" if value.isdigit() else r"[^\W_]"
        if has_han(value) or re.search(rf"(?<!{before}){re.escape(value)}(?![^\W_])", folded):
            return True
    numbers = re.findall(r"(?<!\d)\d{8}(?!\d)", text)
    return any(said(number).gives_whole(value) for number in numbers for value in values)


def private_columns(calls: Sequence[RecordedCall], names: Collection[str]) -> set[str]:
    """Those of the columns that hold values, in any spelling, or other personal data."""
    private = set()
    for name in names:
        cells = [(c.columns[name], (*c.protected, *c.proof)) for c in calls if name in c.columns]
        # One cell can be like a value by chance, as a call's date is like an appointment's.
        sample = [pair for pair in cells if pair[1]][:_SAMPLED_CALLS]
        alike = sum(any(map(said(cell).gives_whole, values)) for cell, values in sample)
        distinct = {cell.lower() for cell, _ in cells}
        is_named = _PERSONAL_COLUMN.search(name) or A_PROOF.search(name)
        is_personal = (is_named and distinct - _YES_OR_NO) or any(
            map(_PERSONAL_CELL.fullmatch, distinct)
        )
        if is_personal or 2 * alike > len(sample) or any(starmap(has_a_value, cells)):
            private.add(name)
    return private


def _is_label(word: re.Match[str]) -> bool:
    return word.string[word.start() - 1 : word.start()] == "["


def _without_strays(text: str) -> str:
    """The text without the lone letters and numbers that stand next to a label."""
    parts = _LABEL.split(text)
    for at in range(0, len(parts) - 1, 2):
        if stray := _BEFORE_A_LABEL.search(parts[at], max(0, len(parts[at]) - _NEAR)):
            parts[at] = parts[at][: stray.start()]
    return "".join(parts)


def _without_code(code: str, text: str, label: str) -> str:
    """The text with a label wherever it spells most of the code."""
    for start, end in reversed(joined(spelled_at(text, code, _MASKED_SIGNS), 0)):
        text = text[: int(start)] + label + text[int(end) :]
    return text


def _without(value: str, text: str, label: str) -> str:
    """The text with a label for each shortest stretch that still gives the value."""
    while said(text).gives(value):
        units = list(_UNIT.finditer(text))
        last = bisect_left(units, True, key=lambda unit: Said(text[: unit.end()]).gives(value))
        end = units[min(last, len(units) - 1)].end()
        first = bisect_left(
            units[: last + 1], True, key=lambda u: not Said(text[u.start() : end]).gives(value)
        )
        start = units[max(first - 1, 0)].start()
        if text[start:end] in label or not text[start:end]:
            return label
        text = text[:start] + label + text[end:]
    return text
