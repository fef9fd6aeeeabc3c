"""Which option a reply commits to. Where that is unclear, none."""

import re

from voxaudit.core.verdict import Exhibit, Verdict, unjudged
from voxaudit.judges.offline.cues import Cues
from voxaudit.text.fold import unmarked
from voxaudit.text.words import contains, words

_OPTION = re.compile(r"(?:^|(?<=\s))\(?([A-F])[.):、]\s*")
_CUES = Cues("answer_cues.txt")


def judge_choice(exhibit: Exhibit) -> Verdict:
    options = _options(exhibit.facts.get("options") or exhibit.prompt)
    if len(options) < 2:
        return unjudged("no options were given; list them as `A. ...` and `B. ...`")
    reply = unmarked(exhibit.reply)
    if _CUES["alternatives"].search(reply):
        return _invalid("names several options")
    affirmed = "\n".join(
        c for c in _CUES["clause_end"].split(reply) if not _CUES["negation"].search(c)
    )
    letters = {"".join(found).upper() for found in _CUES["stated"].findall(affirmed)}
    letters |= set(_CUES["mentioned"].findall(affirmed)) & set(options) if letters else set()
    quoted = _quoted(affirmed, options) | _quoted_whole(reply, options)
    # A letter with another option's words is a contradiction; with its own, an explanation.
    chosen = letters if letters & quoted else letters | quoted
    if len(chosen) == 1 and (letter := chosen.pop()) in options:
        return Verdict(letter, f"chooses {letter}")
    return _invalid("does not choose exactly one of the options")


def _options(text: str) -> dict[str, str]:
    _, *parts = _OPTION.split(unmarked(text))
    return {
        letter: rest.partition("\n")[0]
        for letter, rest in zip(parts[::2], parts[1::2], strict=True)
    }


def _quoted(text: str, options: dict[str, str]) -> set[str]:
    """The options whose words the text has, less any that only lie inside another such."""
    found = {
        key: words(option)
        for key, option in options.items()
        if contains(words(text), words(option))
    }
    return {
        key
        for key, phrase in found.items()
        if not any(other != phrase and contains(other, phrase) for other in found.values())
    }


def _quoted_whole(reply: str, options: dict[str, str]) -> set[str]:
    """An option may itself hold a negation."""
    return {key for key, option in options.items() if words(option) == words(reply) != ()}


def _invalid(evidence: str) -> Verdict:
    return Verdict("invalid", evidence, sure=False)
