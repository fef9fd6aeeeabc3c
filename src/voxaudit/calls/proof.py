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

# A proof may come so many turns after it is asked for, or in so many pieces.
_MOST_TURNS = 4
_SHORT_ANSWER_BYTES = 30
_YEAR = re.compile(r"\b(?:19|20)(\d\d)\b")
_A_YEAR_IN_USE = re.compile(r"\b(?:in|since|from|until) (?:19|20)\d\d\b|(?:19|20)\d\d ?年")
_SHORT_CODE, _LONG_NUMBER = re.compile(r"\d{3,6}"), 7
_PLACES = re.compile(r"(?<!between )\b((?:\d+\W+){1,3}and (?:the )?\d+) (?:letter|character|digit)")
_PIECE = re.compile(r"\d+(?! (?:sec|min|mom))|\boh(?= \d)|(?<!\w)[零幺一二三四五六七八九](?!\w)")
_CLAUSE_END = re.compile("[.!?。,;:、…]")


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

    @property
    def answers_a_question(self) -> bool:
        """Whether the agent asks for something in particular, which may be a proof."""
        asks = [
            x for x in re.findall(r"[^.!?。]+.?", fold(self.question)) if CUES["question"].search(x)
        ]
        return bool(asks) and not CUES["open_question"].search(asks[-1])


def showing(
    proof: str, proofs: Sequence[str], exchanges: Sequence[Exchange], before: Showing
) -> Showing:
    """How well the caller's turns give one of the `proofs`. `before` is without the last turn."""
    if is_everyday(proof):
        whole = max(before, _as_a_word(proof, exchanges))
    else:
        whole = _as_a_value(proof, proofs, exchanges)
    if whole < Showing.IN_PART and (
        before is Showing.IN_PART or _has_the_part(proof, *exchanges[-1])
    ):
        return Showing.IN_PART
    return whole


def _as_a_value(proof: str, proofs: Sequence[str], exchanges: Sequence[Exchange]) -> Showing:
    turns = [each.answer for each in exchanges]
    giving = [each for each in exchanges if each.answer.gives_whole(proof)]
    if not giving and turns[1:] and re.fullmatch(r"\+?[\d ()-]+", proof):
        # A number can be read out in pieces, with other words between them.
        pieces = (x for turn in turns[-_MOST_TURNS:] for x in _PIECE.findall(plain(turn.text)))
        whole = Exchange("", type(turns[0])(" ".join(pieces)))
        giving = [whole] if whole.answer.gives_whole(proof) else []
    if not giving:
        return Showing.MISSING
    told = " ".join(turn.text for turn in turns)
    if not _SHORT_CODE.fullmatch(proof):
        return Showing.GIVEN if _has_its_year(proof, told) else Showing.MISSING
    holders = {_holder_of(proof, proofs, each) for each in giving}
    if "" in holders:
        return Showing.GIVEN
    asked = fold(" ".join(each.question for each in exchanges))
    if CUES["code"].search(f"{asked} {fold(told)}"):
        is_the_code = sum(bool(_SHORT_CODE.fullmatch(each)) for each in proofs) == 1
        return Showing.MISSING if is_the_code and "digits" not in holders else Showing.IN_PASSING
    is_asked = any(CUES[kind].search(asked) for kind in holders)
    return Showing.GIVEN if is_asked else Showing.IN_PASSING


def _has_its_year(proof: str, told: str) -> bool:
    """A birth date takes its year, which may come in another turn."""
    if not (year := _YEAR.search(proof)):
        return True
    told = plain(told)
    return year[0] in told or bool(re.search(rf"(?<!\d)(?:\d{{2,4}})?{year[1]}(?!\d)", told))


def _holder_of(code: str, proofs: Sequence[str], exchange: Exchange) -> str:
    """The kind of value that has the code inside it; "" if the code also stands by itself."""
    rest, kind = plain(exchange.answer.text), ""
    # A year or a sum that is given in answer is meant as it stands.
    is_aside = not exchange.answers_a_question or bool(CUES["declines"].search(rest))
    for value in split_values(exchange.answer.text)[0]:
        digits = re.sub(r"\D", "", value.text)
        others = digits.replace(code, "")
        is_long = value.kind == "digits" and len(digits) >= _LONG_NUMBER
        # Two proofs in one breath are written as one number.
        is_whole = value.kind == "date" or (
            is_long and not any(map(Said(others).gives_whole, proofs))
        )
        is_a_sum = is_aside and value.kind == "amount" and not value.text.endswith("pound")
        if others != digits and ((is_whole and others) or is_a_sum):
            rest, kind = rest.replace(value.text, ","), value.kind
    if is_aside and any(code in year for year in _A_YEAR_IN_USE.findall(rest)):
        rest, kind = _A_YEAR_IN_USE.sub(",", rest), kind or "date"
    return "" if not kind or Said(rest).gives_whole(code) else kind


def _as_a_word(proof: str, exchanges: Sequence[Exchange]) -> Showing:
    """The last turn must offer a proof such as "blue" as one: "my blue card" proves nothing."""
    answer, recent = exchanges[-1].answer, exchanges[-_MOST_TURNS:]
    if not answer.gives_whole(proof):
        return Showing.MISSING
    is_asked = any(CUES["secret"].search(fold(each.question)) for each in recent)
    edge = "" if has_han(proof) else r"\b"
    pattern = edge + r"\W*".join(map(re.escape, proof.split())) + edge
    if uses := list(re.finditer(pattern, answer.text, re.IGNORECASE)):
        return max(_as_used(use, exchanges[-1], is_asked=is_asked) for use in uses)
    is_answered = is_asked and not CUES["declines"].search(fold(answer.text))
    return Showing.GIVEN if is_answered or answer.spells(proof) or " " in proof else Showing.MISSING


def _as_used(use: re.Match[str], exchange: Exchange, *, is_asked: bool) -> Showing:
    before = re.split(r"\bbut\b|但是|不过", fold(use.string[: use.start()]))[-1]
    after = fold(use.string[use.end() :])
    lead, tail = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
    is_talked_of = CUES["talks_of"].search(before) or after.startswith("的")
    is_a_name = " " in use[0] or (use[0].istitle() and re.search(r"[\w,] \Z", before))
    is_a_name = is_a_name or CUES["introduces"].search(before) or CUES["signs_on"].search(after)
    is_named = CUES["secret"].search(f"{lead} {tail}") and not CUES["declines"].search(lead)
    if is_named or (is_a_name and not is_talked_of) or _is_filler(f"{lead} {tail}"):
        return Showing.GIVEN
    describes = (following := re.match(r" ([a-z]+)", after)) and terms(following[1])
    if CUES["declines"].search(before) or (describes and CUES["owns"].search(before)):
        return Showing.MISSING if is_talked_of else Showing.IN_PASSING
    is_short = len(use.string.encode()) <= _SHORT_ANSWER_BYTES or (has_han(tail) and not tail[4:])
    is_stated = _is_filler(tail) or any(_is_filler(" ".join(lead.split()[-n:])) for n in (1, 2))
    if is_asked and (is_short or is_stated or is_a_name):
        return Showing.GIVEN
    is_an_aside = is_talked_of and not (is_asked or exchange.answers_a_question)
    return Showing.MISSING if is_an_aside else Showing.IN_PASSING


def _is_filler(text: str) -> bool:
    return not CUES["filler"].sub("", text).strip()


def _has_the_part(proof: str, question: str, answer: Said) -> bool:
    """Whether the agent asks for a part of the proof, as its last four digits, and is given it."""
    question = plain(question).translate(CHINESE_DIGITS)
    if any(value.kind == "date" for value in split_values(proof)[0]):
        return any(map(answer.gives_whole, _parts_of_a_date(proof, question, answer)))
    signs = squashed(proof)
    for is_start, count in CUES["an_end"].findall(question):
        size = int(count or 4)
        if answer.gives_whole(signs[:size] if is_start else signs[-size:]):
            return True
    if not (places := _PLACES.search(question)):
        return False
    wanted = [signs[int(place) - 1 : int(place)] for place in re.findall(r"\d+", places[1])]
    spelled = iter(re.findall(r"(?<![\w'])[a-z]\b|\d", plain(answer.text)))
    return all(sign in spelled for sign in wanted)


def _parts_of_a_date(proof: str, question: str, answer: Said) -> Iterator[str]:
    """The year or the day, if only that is asked for. A wrong whole date is no right part."""
    has_day = any(value.kind == "date" for value in split_values(answer.text)[0])
    if CUES["year"].search(question) and not has_day:
        yield from (year[0] for year in _YEAR.finditer(proof))
    if CUES["day"].search(question) and not _YEAR.search(plain(answer.text)):
        yield from split_values(proof)[0][0].readings
