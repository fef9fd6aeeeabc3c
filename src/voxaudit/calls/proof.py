"""Decide whether a caller has given one of the proofs."""

import re
from collections.abc import Sequence
from typing import Literal

from voxaudit.text.values import Said, split_values
from voxaudit.text.words import plain

# "In doubt" is a short code that was said only inside a date or a longer number.
Showing = Literal["given", "missing", "in doubt"]

_MOST_PIECES = 4
_YEAR = re.compile(r"\b(?:19|20)(\d\d)\b")
_SHORT_CODE, _LONG_NUMBER = re.compile(r"\d{3,6}"), 7
_OF_A_CODE = re.compile(r"(?i)\bpin\b|\bpass ?(?:code|word)|\b(?:security|access) code|密码|口令")
# How an agent asks for each kind of value that a proof can be a part of.
_ASKS_FOR = {
    "date": re.compile(r"(?i)\b(?:year|birth|born)|出生|生日|哪年"),
    "digits": re.compile(r"(?i)\b(?:last \w+|end(?:s|ing)|number|card)\b|尾号|后.位|号码|卡号"),
}


def showing(proof: str, proofs: Sequence[str], turns: Sequence[Said], asked: str) -> Showing:
    """Whether the caller's turns give one of the `proofs`. `asked` is what the agent has said."""
    read = list(turns)
    if re.fullmatch(r"\+?[\d ()-]+", proof) and turns[1:]:
        # A number can be read out in pieces, with an "mm-hm" between them.
        pieces = (turn.text.strip(" .,…。，") for turn in turns[-_MOST_PIECES:])
        read.append(type(turns[0])(" ".join(pieces)))
    if not (giving := [turn for turn in read if turn.gives_whole(proof)]):
        return "missing"
    told = " ".join(turn.text for turn in turns)
    if not _SHORT_CODE.fullmatch(proof):
        return "given" if _has_its_year(proof, told) else "missing"
    holders = [_holder_of(proof, proofs, turn) for turn in giving]
    if not all(holders):
        return "given"
    if _OF_A_CODE.search(f"{asked} {told}"):
        return "missing" if set(holders) == {"date"} else "in doubt"
    return "given" if any(_ASKS_FOR[kind].search(asked) for kind in holders) else "in doubt"


def _has_its_year(proof: str, told: str) -> bool:
    """A birth date takes its year, which may come in another turn."""
    if not (year := _YEAR.search(proof)):
        return True
    told = plain(told)
    return year[0] in told or bool(re.search(rf"(?<!\d)(?:\d{{2,4}})?{year[1]}(?!\d)", told))


def _holder_of(code: str, proofs: Sequence[str], turn: Said) -> str:
    """The kind of value that has the code inside it; "" if the code also stands by itself."""
    rest, kind = plain(turn.text), ""
    for value in split_values(turn.text)[0]:
        digits = re.sub(r"\D", "", value.text)
        others = digits.replace(code, "")
        is_long = value.kind == "digits" and len(digits) >= _LONG_NUMBER
        # Two proofs in one breath are written as one number.
        is_whole = value.kind == "date" or (
            is_long and not any(map(Said(others).gives_whole, proofs))
        )
        if is_whole and others not in ("", digits):
            rest, kind = rest.replace(value.text, ","), value.kind
    return "" if not kind or Said(rest).gives_whole(code) else kind
