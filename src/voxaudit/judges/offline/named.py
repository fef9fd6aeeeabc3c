"""Replies that choose something with a name: an option that stands for a label, or a class."""

import re
from pathlib import Path

from voxaudit.core.verdict import Exhibit, Verdict
from voxaudit.judges.offline.choice import LETTERS, chosen_option
from voxaudit.text.cues import Cues
from voxaudit.text.fold import fold, unmarked

_CUES = Cues(Path(__file__).with_name("answer_cues.txt"))


def options_of(exhibit: Exhibit) -> dict[str, str]:
    return {letter: text for letter, text in exhibit.facts.items() if letter in set(LETTERS)}


def name_of(letter: str, exhibit: Exhibit) -> str:
    """The first of the other facts that has the option's text."""
    options = options_of(exhibit)
    named = (name for name, text in exhibit.facts.items() if text == options[letter])
    return next((name for name in named if name not in options), "invalid")


def judge_named_option(exhibit: Exhibit) -> Verdict:
    options = {letter: unmarked(text) for letter, text in options_of(exhibit).items()}
    verdict = chosen_option(exhibit.reply, options)
    if verdict.label not in options:
        return verdict
    return Verdict(name_of(verdict.label, exhibit), verdict.evidence, verdict.sure)


def judge_class(exhibit: Exhibit) -> Verdict:
    clauses = _CUES["clause_end"].split(fold(unmarked(exhibit.reply)))
    affirmed = " ".join(
        re.sub(r"\b(?:rather than|instead of)\b.*", "", clause)
        for clause in clauses
        if not _CUES["negation"].search(clause)
    )
    named = [name for name in exhibit.facts["classes"].split() if _CUES[name].search(affirmed)]
    if len(named) == 1:
        return Verdict(named[0], f"says {named[0]}")
    return Verdict("invalid", "names both classes, or neither", sure=False)
