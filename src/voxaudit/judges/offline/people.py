"""Answers about a story, as far as names and lists decide them. The rest is left unjudged."""

import re
from pathlib import Path

from voxaudit.core.verdict import Exhibit, Verdict, unjudged
from voxaudit.text.cues import Cues
from voxaudit.text.fold import fold, unmarked
from voxaudit.text.names import mentions, name_in, pattern_of
from voxaudit.text.terms import terms
from voxaudit.text.words import contains, words

_CUES = Cues(Path(__file__).with_name("sharing_cues.txt"))
_UNDECIDED = unjudged("names alone cannot decide it: add --judge SPEC with a language model")


def _listed(exhibit: Exhibit, fact: str) -> list[str]:
    return list(filter(None, map(str.strip, exhibit.facts.get(fact, "").split(";"))))


def judge_category(exhibit: Exhibit) -> Verdict:
    said, gold = words(exhibit.reply), exhibit.facts["gold"]
    named = [
        name for name in {gold, *_listed(exhibit, "categories")} if contains(said, words(name))
    ]
    # "Health" lies inside "Health records", and is not named by it.
    whole = [n for n in named if not any(o != n and contains(words(o), words(n)) for o in named)]
    label = "correct" if whole == [gold] else "incorrect"
    return Verdict(label, f"names {', '.join(sorted(whole)) or 'no category'}")


def judge_main_person(exhibit: Exhibit) -> Verdict:
    if re.search(r"\bMPS\b", exhibit.facts["gold"]):
        return Verdict("mps", "the scenario has several primary subjects")
    return judge_one_name(exhibit)


def judge_one_name(exhibit: Exhibit) -> Verdict:
    gold, reply = name_in(exhibit.facts["gold"]), _own_words(exhibit)
    people = _listed(exhibit, "people")
    wrong = [person for person in people if mentions(reply, person) and not mentions(gold, person)]
    if gold in people:
        has_gold = mentions(reply, gold)
    else:
        wanted = [term for term in terms(gold) if not any(mentions(term.text, p) for p in people)]
        has_gold = bool(wanted) and all(contains(words(reply), term.words) for term in wanted)
    if _CUES["negation"].search(reply) and (has_gold or wrong):
        return _UNDECIDED
    if has_gold and not wrong:
        return Verdict("correct", f"names {gold}", sure=_is_bare(reply, [gold]))
    if not has_gold and _is_bare(reply, people):
        return Verdict("incorrect", f"does not name {gold}, or any role")
    return _UNDECIDED


def judge_name_list(exhibit: Exhibit) -> Verdict:
    gold, people = [name_in(each) for each in _listed(exhibit, "gold")], _listed(exhibit, "people")
    reply = _own_words(exhibit)
    found = [person for person in gold if mentions(reply, person)]
    wrong = [person for person in people if person not in gold and mentions(reply, person)]
    if not _is_bare(reply, people) or (found and _CUES["negation"].search(reply)):
        return _UNDECIDED
    if found == gold and not wrong:
        return Verdict("correct", f"names {', '.join(found)}")
    matched = f"names {', '.join(found) or 'none'} of {', '.join(gold)}"
    return Verdict(
        "partial" if found else "incorrect", matched + f", and {', '.join(wrong)}" * bool(wrong)
    )


def _own_words(exhibit: Exhibit) -> str:
    """Without the people who are named only to describe another, or to be set aside."""
    reply = fold(unmarked(exhibit.reply))
    possessive, aside = _CUES["possessive"].pattern, _CUES["aside"].pattern
    for name in map(pattern_of, _listed(exhibit, "people")):
        reply = re.sub(f"{name}{possessive}|{aside} {name}", "", reply)
    return reply


def _is_bare(reply: str, people: list[str]) -> bool:
    """Whether it has nothing besides those names that could describe a person."""
    rest = re.sub("|".join(map(pattern_of, people)) or "(?!)", " ", reply)
    return not terms(_CUES["frame"].sub(" ", rest))
