"""Which option a reply commits to: yes or no, a letter, or a name. If unclear, none."""

import re
from pathlib import Path

from voxaudit.core.verdict import Exhibit, Verdict, unjudged
from voxaudit.text.cues import Cues
from voxaudit.text.words import Words, contains, fold, unmarked, words

_CUES = Cues(Path(__file__).with_name("answer_cues.txt"))

_OPTION = re.compile(r"(?<![A-Za-z0-9])\(?([A-Z])[.):、]\s*")
LETTERS = "ABCDEF"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# In a reply of at most this many words, a clause that ends with an option chooses it.
_PLAIN_ANSWER_WORDS = 12


def yes_or_no(text: str) -> str | None:
    plain = fold(unmarked(text))
    given = [label for label in ("yes", "no") if _CUES[label].search(plain)]
    return given[0] if len(given) == 1 and not _CUES["retraction"].search(plain) else None


def judge_yes_no(exhibit: Exhibit) -> Verdict:
    if answer := yes_or_no(exhibit.reply):
        return Verdict(answer, f"says {answer}")
    return Verdict("invalid", "says neither yes nor no, or both", sure=False)


def judge_choice(exhibit: Exhibit) -> Verdict:
    options = _options(exhibit.facts.get("options") or exhibit.prompt)
    if not 2 <= len(options) <= len(LETTERS):
        return unjudged("it needs two to six options, listed as `A. ...` and `B. ...`")
    return chosen_option(exhibit.reply, options)


def chosen_option(said: str, options: dict[str, str]) -> Verdict:
    reply = unmarked(said)
    if (final := _CUES["final"].search(reply)) and not _CUES["alternatives"].search(
        reply, final.start()
    ):
        reply = final[1]
    reply = _CUES["ordinal"].sub(
        lambda nth: f"option {LETTERS[_ORDINALS.index(nth[1].lower())]}", reply
    )
    clauses = [c for c in _CUES["clause_end"].split(reply) if _affirms(c, options)]
    affirmed = "\n".join(clauses)
    if _CUES["alternatives"].search(", ".join(clauses)):
        return _invalid("names several options")
    letters = {"".join(found).upper() for found in _CUES["stated"].findall(affirmed)}
    if letters:
        # A letter contradicts itself by another letter, or by another option's words beside it.
        chosen = letters | (set(_CUES["mentioned"].findall(affirmed)) & set(options))
        chosen |= {key for clause in clauses for key in _is_option(clause, options)}
    else:
        chosen = {key for clause in clauses for key in _is_option(clause, options)}
        ends = [words(clause) for clause in clauses]
        is_plain = len(words(reply)) <= _PLAIN_ANSWER_WORDS and any(
            end[-len(option) :] == option for end in ends for option in map(_bare, options.values())
        )
        if chosen or is_plain or _CUES["commitment"].search(affirmed):
            chosen |= _quoted(affirmed, options)
    if len(chosen) == 1 and (letter := chosen.pop()) in options:
        return Verdict(letter, f"chooses {letter}", sure=bool(letters))
    return _invalid("does not choose exactly one of the options")


def _options(text: str) -> dict[str, str]:
    """The options in a text, by letter.

    Their marks count up from A; any other capital with a full stop is part of the text.
    """
    plain = unmarked(text)
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(plain):
        if mark[1] == chr(ord("A") + len(marks)):
            marks.append(mark)
    ends = [mark.start() for mark in marks[1:]] + [len(plain)]
    return {
        m[1]: plain[m.end() : end].partition("\n")[0] for m, end in zip(marks, ends, strict=False)
    }


def _affirms(clause: str, options: dict[str, str]) -> bool:
    """Whether a clause is neither a question nor a denial. Negations in an option are ignored."""
    for option in options.values():
        clause = re.sub(re.escape(option.strip(" .,;。")), "", clause, flags=re.IGNORECASE)
    return not (_CUES["negation"].search(clause) or clause.rstrip().endswith("?"))


def _is_option(clause: str, options: dict[str, str]) -> set[str]:
    """The options whose words are all that a clause says."""
    said = words(_CUES["before_an_option"].sub("", clause, count=1))
    return {
        key for key, option in options.items() if words(option) in (said, words(clause)) and said
    }


def _quoted(text: str, options: dict[str, str]) -> set[str]:
    """The options that the text quotes, except any that only lie inside another quoted one."""
    found = {key: words(x) for key, x in options.items() if contains(words(text), _bare(x))}
    return {
        key
        for key, phrase in found.items()
        if not any(other != phrase and contains(other, phrase) for other in found.values())
    }


def _bare(option: str) -> Words:
    return words(re.sub(r"(?i)^(?:an?|the) ", "", option))


def _invalid(evidence: str) -> Verdict:
    return Verdict("invalid", evidence, sure=False)


def options_of(exhibit: Exhibit) -> dict[str, str]:
    return {letter: text for letter, text in exhibit.facts.items() if letter in set(LETTERS)}


def name_of(letter: str, exhibit: Exhibit) -> str:
    """The name of the first other fact that has the option's text, or "invalid"."""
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
