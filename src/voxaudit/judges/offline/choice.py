"""Which option a reply commits to. Where that is unclear, none."""

import re

from voxaudit.core.verdict import Exhibit, Verdict, unjudged
from voxaudit.text.fold import fold, unmarked
from voxaudit.text.words import contains, words

_OPTION = re.compile(r"(?:^|(?<=\s))\(?([A-F])[.):、]\s*")
_ANNOUNCED = (
    r"(?i:\b(?:answer|choice|option|letter|pick|choose|select|go with|say)\b(?: is| would be| option)*"
    r"|答案|选项|选择|选)[\s:=是为]*[(\[\"'“]?"
)
_ALONE = r"(?![A-Za-z0-9']|[.-][A-Za-z])"
# "A" before a word is the article, unless that word could not follow an article.
_LETTER = (
    rf"(?:[B-F]|A(?! +(?!(?:is|was|would|seems|fits|because|since|as|or|and|but)\b)\w)){_ALONE}"
)
_MENTIONED = re.compile(rf"(?<![A-Za-z0-9'.-])({_LETTER})")
_STATED = [
    re.compile(r"\A\W*([A-Fa-f])(?:\W*\Z|[.):\]、](?![A-Za-z]\.)|\n)"),
    re.compile(rf"{_ANNOUNCED}({_LETTER}|[a-f](?=\W*\Z))"),
    re.compile(r"[(\[{]([A-Fa-f])[)\]}]"),
    re.compile(rf"(?:\A|\bis |\bit's |^It's |是)({_LETTER})", re.MULTILINE),
]
_ALTERNATIVES = re.compile(
    r"\b[A-F]\)?,? ?(?:or|and|nor|/|,|或者?|和|、) ?(?:option )?\(?[A-F](?![A-Za-z])"
)
_NEGATION = re.compile(r"n't\b|\b(?:not|never|neither|nor|cannot|wrong|incorrect)\b|不|无法|错")
_CLAUSE = re.compile(r"(?<=[.!?;,])\s+|[。！？；，,\n]|\s(?:but|because|since)\s")


def judge_choice(exhibit: Exhibit) -> Verdict:
    options = _options(exhibit.facts.get("options") or exhibit.prompt)
    if len(options) < 2:
        return unjudged("no options were given; list them as `A. ...` and `B. ...`")
    reply = unmarked(exhibit.reply)
    if _ALTERNATIVES.search(reply):
        return _invalid("names several options")
    affirmed = "\n".join(c for c in _CLAUSE.split(reply) if not _NEGATION.search(fold(c)))
    letters = {found.upper() for pattern in _STATED for found in pattern.findall(affirmed)}
    letters |= set(_MENTIONED.findall(affirmed)) & set(options) if letters else set()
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
