"""Codes of letters and digits, as a transcriber writes them when they are spelled out.

"F, Q, 8, A, P, E" comes out as "IDF-Q8APE", or as "F cue ate a P. E.".
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from voxaudit.text.phonetics import ALPHABET
from voxaudit.text.words import CHINESE_DIGITS, fold

_NAMES = """
    a:ay,eh,uh b:be,bee c:see,sea d:dee e:ee f:ef,eff g:gee h:aitch i:eye j:jay k:kay,okay,ok
    l:el,ell m:em n:en,and,in p:pea,pee q:cue,queue r:are,our s:es t:tea,tee u:you v:vee x:ex
    y:why z:zee,zed 0:o,oh,zero 1:one,won 2:two,to,too 3:three 4:four,for,fore 5:five 6:six
    7:seven 8:eight,ate 9:nine
"""
_SIGNS = {name: each[0] for each in _NAMES.split() for name in each[2:].split(",")}
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_IN_TWO_DIGITS = {name: str(number) for number, name in enumerate(_TEENS.split(), 10)}
_IN_TWO_DIGITS |= {name: f"{number}0" for number, name in enumerate(_TENS.split(), 2)}
_A_UNIT = re.compile(r"(?i)[ -](?:one|two|three|four|five|six|seven|eight|nine)\b")
# A telephone line makes these sound alike.
_ALIKE = ("bcdegptvz3", "fsx", "mn", "ahjk8", "iy59", "qu2")
_FAMILY = {sign: family for family in _ALIKE for sign in family}
_TOKEN = re.compile(
    r"(?i)(x-ray|[a-z\d]+)(?:(?<=\b[a-z]),? (?:as in |(?:for|like) (?=\1[a-z-]))(?:x-ray|[a-z]+))?"
)
_REPEATS = {"double": 2, "triple": 3}
_OTHER_WORD = "?"


def is_code(value: str) -> bool:
    """Whether a value is one that people spell, such as a booking code."""
    bare = re.sub(r"[ -]", "", value) if re.search(r"\d", value) else value
    is_spelled = bare.isupper() or (bool(re.search(r"\d", bare)) and " " not in value)
    return bool(re.fullmatch(r"[A-Za-z\d]{5,16}", bare)) and not bare.isdigit() and is_spelled


def spelled_at(text: str, code: str, slack: float) -> Iterator[tuple[int, int]]:
    """The stretches of the text that spell the code, but for a share `slack` of its signs.

    A sign that sounds like the right one is half an error.
    """
    wanted, heard = _as_signs(re.sub(r"\W", "", code)), _signs(text)
    if not slack and wanted not in "".join(sign for sign, _, _ in heard):
        return
    # For each start of the code: its least errors in a stretch ending here, and where that began.
    column = [(float(size), 0) for size in range(len(wanted) + 1)]
    for at, (sign, _, end) in enumerate(heard):
        before, column = column, [(0.0, at + 1)]
        for size, right in enumerate(wanted):
            cost = 0 if sign == right else 0.5 if sign in _FAMILY.get(right, "") else 1
            ways = ((before[size], cost), (before[size + 1], 1), (column[size], 1))
            column.append(min((errors + more, first) for (errors, first), more in ways))
        errors, first = column[-1]
        if errors <= slack * len(wanted) and sign != _OTHER_WORD:
            yield next(start for s, start, _ in heard[first:] if s != _OTHER_WORD), end


def _as_signs(letters: str) -> str:
    return fold(letters).replace("o", "0")


@lru_cache(maxsize=64)
def _signs(text: str) -> list[tuple[str, int, int]]:
    """Each letter or digit that the text spells, with the span of its word."""
    found: list[tuple[str, int, int]] = []
    times = 1
    for token in _TOKEN.finditer(text.translate(CHINESE_DIGITS)):
        if repeats := _REPEATS.get(token[1].lower()):
            times = repeats
            continue
        if number := _IN_TWO_DIGITS.get(token[1].lower()):
            # "Forty two" is 42, and not 402.
            is_begun = number[1] == "0" and number != "10" and _A_UNIT.match(text, token.end())
            found += ((sign, *token.span()) for sign in (number[0] if is_begun else number))
            continue
        word = token[1][0] if re.fullmatch(ALPHABET, token[1], re.IGNORECASE) else token[1]
        is_spelled = len(word) == 1 or word.isupper() or any(map(str.isdigit, word))
        signs = _as_signs(word) if is_spelled else _SIGNS.get(word.lower(), _OTHER_WORD)
        found += ((sign, *token.span()) for sign in signs * times)
        times = 1
    return found
