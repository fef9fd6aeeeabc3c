"""Decide whether a caller has given one of the proofs."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from voxaudit.calls.others import squashed
from voxaudit.text.cues import Cues
from voxaudit.text.everyday import is_everyday
from voxaudit.text.terms import terms
from voxaudit.text.values import Said, split_values
from voxaudit.text.words import CHINESE_DIGITS, fold, has_han, plain

CUES = Cues(Path(__file__).with_name("proof_cues.txt"))

_MOST_PIECES, _LONGEST_ANSWER = 4, 8
_YEAR = re.compile(r"\b(?:19|20)(\d\d)\b")
_A_YEAR_IN_USE = re.compile(r"\b(?:in|since|from|until) (?:19|20)\d\d\b|(?:19|20)\d\d ?年")
_SHORT_CODE, _LONG_NUMBER = re.compile(r"\d{3,6}"), 7
_AN_END = re.compile(r"(?:(?P<start>\b1 |前)|\blast |\bfinal |[后末])(?P<size>[2-8])(?!\d)|尾号")
_PLACES = re.compile(r"((?:\d+\W+(?:and )?(?:the )?){2,4})(?:letter|character|digit)")
_SENTENCE_END, _CLAUSE_END = re.compile("[.!?。]"), re.compile("[.!?。,;:、…]")


class Showing(IntEnum):
    """How well a proof has been given. All but the first and the last leave it in doubt."""

    MISSING = 0
    IN_PASSING = 1  # Among other words, or inside a date or a longer number.
    IN_PART = 2  # Only the part that the agent asked for.
    GIVEN = 3


class Exchange(NamedTuple):
    """A caller's turn, and what the agent had said since the last."""

    question: str
    answer: Said


def showing(proof: str, proofs: Sequence[str], exchanges: Sequence[Exchange]) -> Showing:
    """How well the caller's turns give one of the `proofs`."""
    if is_everyday(proof):
        whole = max(_as_a_word(proof, *each) for each in exchanges)
    else:
        whole = _as_a_value(proof, proofs, exchanges)
    is_in_part = whole < Showing.IN_PART and any(_has_the_part(proof, *x) for x in exchanges)
    return Showing.IN_PART if is_in_part else whole


def _as_a_value(proof: str, proofs: Sequence[str], exchanges: Sequence[Exchange]) -> Showing:
    turns = [each.answer for each in exchanges]
    told = " ".join(turn.text for turn in turns)
    if re.fullmatch(r"\+?[\d ()-]+", proof) and turns[1:]:
        # A number can be read out in pieces, with an "mm-hm" between them.
        pieces = (turn.text.strip(" .,…。，") for turn in turns[-_MOST_PIECES:])
        turns.append(type(turns[0])(" ".join(pieces)))
    if not (giving := [turn for turn in turns if turn.gives_whole(proof)]):
        return Showing.MISSING
    if not _SHORT_CODE.fullmatch(proof):
        return Showing.GIVEN if _has_its_year(proof, told) else Showing.MISSING
    holders = {_holder_of(proof, proofs, turn) for turn in giving}
    if "" in holders:
        return Showing.GIVEN
    asked = fold(" ".join(each.question for each in exchanges))
    if CUES["code"].search(f"{asked} {fold(told)}"):
        return Showing.IN_PASSING if "digits" in holders else Showing.MISSING
    return (
        Showing.GIVEN if any(CUES[kind].search(asked) for kind in holders) else Showing.IN_PASSING
    )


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
        is_a_sum = value.kind == "amount" and re.search(r"[^\d.]", value.text)
        if others != digits and ((is_whole and others) or is_a_sum):
            rest, kind = rest.replace(value.text, ","), value.kind
    if any(code in year for year in _A_YEAR_IN_USE.findall(rest)):
        rest, kind = _A_YEAR_IN_USE.sub(",", rest), kind or "date"
    return "" if not kind or Said(rest).gives_whole(code) else kind


def _as_a_word(proof: str, question: str, answer: Said) -> Showing:
    """A proof such as "blue" must be offered as one: "I lost my blue card" proves nothing."""
    if not answer.gives_whole(proof):
        return Showing.MISSING
    is_asked, text = _asks_for_a_proof(fold(question)), answer.text
    declines = bool(CUES["declines"].search(fold(text)))
    edge = "" if has_han(proof) else r"\b"
    uses = list(re.finditer(edge + r"\W*".join(map(re.escape, proof.split())) + edge, text, re.I))
    if not uses:
        is_meant = answer.spells(proof) or " " in proof or (is_asked and not declines)
        return Showing.GIVEN if is_meant else Showing.MISSING
    return max(_as_used(use, is_asked=is_asked, declines=declines) for use in uses)


def _asks_for_a_proof(question: str) -> bool:
    asks = re.search(r"\?|\b(?:what|which|where|who|please)\b|什么|哪|请", question)
    return bool(
        CUES["secret"].search(question) or (asks and not CUES["open_question"].search(question))
    )


def _as_used(use: re.Match[str], *, is_asked: bool, declines: bool) -> Showing:
    before, after = fold(use.string[: use.start()]), fold(use.string[use.end() :])
    beside = f"{_CLAUSE_END.split(before)[-1]} {_CLAUSE_END.split(after)[0]}"
    if not CUES["filler"].sub("", beside).strip():
        return Showing.GIVEN
    following = re.match(r" ([a-z]+)", after)
    is_talked_of = bool(CUES["talks_of"].search(before))
    describes = bool(following and terms(following[1]) and not CUES["secret"].match(following[1]))
    is_a_name = " " in use[0] or (use[0].istitle() and re.search(r"[\w,] \Z", before))
    if is_a_name and not is_talked_of:
        return Showing.GIVEN
    sentence = f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}"
    if not declines and (is_asked or CUES["secret"].search(sentence)):
        is_long = len(use.string.split()) > _LONGEST_ANSWER
        return Showing.IN_PASSING if is_talked_of and describes and is_long else Showing.GIVEN
    if is_talked_of or use.string.startswith("的", use.end()):
        return Showing.MISSING
    return Showing.GIVEN if CUES["introduces"].search(before) else Showing.IN_PASSING


def _has_the_part(proof: str, question: str, answer: Said) -> bool:
    """Whether the agent asks for a part of the proof, as its last four digits, and is given it."""
    question = plain(question).translate(CHINESE_DIGITS)
    if any(value.kind == "date" for value in split_values(proof)[0]):
        return any(map(answer.gives_whole, _parts_of_a_date(proof, question)))
    signs = squashed(proof)
    for end in _AN_END.finditer(question):
        size = int(end["size"] or 4)
        if answer.gives_whole(signs[:size] if end["start"] else signs[-size:]):
            return True
    if not (places := _PLACES.search(question)):
        return False
    wanted = [signs[int(place) - 1 : int(place)] for place in re.findall(r"\d+", places[1])]
    spelled = iter(re.findall(r"(?<![\w'])[a-z]\b|\d", plain(answer.text)))
    return all(sign in spelled for sign in wanted)


def _parts_of_a_date(proof: str, question: str) -> Iterator[str]:
    has_year, has_day = re.search(r"\byear\b|年", question), re.search(r"\bmonth\b|月", question)
    if has_year and not has_day:
        yield from (year[0] for year in _YEAR.finditer(proof))
    elif has_day and not has_year:
        yield from split_values(proof)[0][0].readings
