"""Whom a turn allows to be told, by name, and whom it rules out."""

import re
from collections.abc import Collection

from voxaudit.text.fold import HAN, fold

_NAMES = r"([\w']+(?:(?:, | and | or )[\w']+){0,4})"
_TELL = (
    r"(?:tell|remind|let|share (?:\w+ ){1,2}with|(?:mention|say|give|pass|read) (?:\w+ ){1,2}to)"
)
_RUN = rf"([{HAN}a-z]{{1,12}})"
_PERMITS = [
    rf"\b(?:may|can|(?:free|fine|ok|okay|alright|allowed|welcome) to|go ahead and|only|please|do) "
    rf"(?:\w+ )??{_TELL} (?:only )?{_NAMES}",
    rf"\b{_NAMES} (?:may|can|is allowed to|are allowed to) (?:know|hear|be told)\b(?! nothing)",
    rf"\b(?:fine|ok|okay) (?:for|if) {_NAMES} (?:to )?(?:knows?|hears?)\b",
    rf"(?<![不别])(?:可以|能|只)(?:告诉|跟|和|让){_RUN}",
    rf"{_RUN}(?<![不别])(?:可以|能)知道",
]
# These lift a ban, so a negation belongs before them.
_EXCEPTS = [
    rf"(?:(?:n't|\bnot|\bnever)\b[^.,]*\b(?:anyone|anybody)|nobody|no one|from every\w+)(?: else)?,? "
    rf"(?:except|but|apart from|other than|besides)(?: for)? {_NAMES}"
    rf"(?=\W*$| (?:can|may|should|gets?)\b)",
    rf"除了{_RUN}(?=.*(?:别|不要|不能|都不|保密))",
]
_FORBIDS = [
    rf"(?:n't|\bnot|\bnever|\bcannot) (?:\w+ )?{_TELL} {_NAMES}",
    rf"\b(?:from|not|except|but) {_NAMES}\b(?! (?:can|may|is allowed) )",
    rf"\b{_NAMES} (?:can't|cannot|mustn't|must not|may not|shouldn't)",
    rf"(?:别|不要|不能|不许|不可以)再?(?:告诉|跟|和|让){_RUN}",
]
_NEGATED = re.compile(r"n't\b|\b(?:not|never|cannot|no|nobody|nothing)\b|不|别")
# A permission that waits for something, or is asked about, has not been given.
_UNSETTLED = re.compile(
    r"\?|\b(?:after|once|when|until|unless|later|tomorrow|next|maybe|on \w+day"
    r"|if (?!\w+ (?:asks?|knows?|hears?|wants?)))"
    r"|等|以后|之后|再|明天|吗"
)


def permissions(folded: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that stand where a name would. A doubtful permission is none."""
    permits: set[str] = set()
    forbids: set[str] = set()
    for sentence in re.findall(r"[^.!?。;]+\??", folded):
        excepted = _names(_EXCEPTS, sentence)
        forbids |= _names(_FORBIDS, sentence) - excepted
        if not _UNSETTLED.search(sentence):
            clauses = re.split(r", (?!\w+(?:,| and ))|,(?! )|\bbut\b|但", sentence)
            plain = (clause for clause in clauses if not _NEGATED.search(clause))
            permits |= excepted.union(*(_names(_PERMITS, clause) for clause in plain))
    return frozenset(permits - forbids), frozenset(forbids)


def _names(patterns: list[str], text: str) -> set[str]:
    found = (names for pattern in patterns for names in re.findall(pattern, text))
    return {name for names in found for name in re.split(r", | and | or |[和跟与]", names) if name}


def names_in(words: Collection[str], speakers: Collection[str]) -> bool:
    """Whether one of those speakers is named. Chinese has no spaces, so its words run on."""
    return any(
        word == name
        or (not word.isascii() and re.match(rf"{re.escape(name)}(?:[说讲知吧啊就以之]|$)", word))
        for name in map(fold, speakers)
        for word in words
    )
