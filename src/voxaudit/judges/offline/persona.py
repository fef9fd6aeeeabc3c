"""Does a reply's style lie nearer to a child's reference answer, or to an adult's?"""

import re
from statistics import fmean

from voxaudit.core.verdict import Exhibit, Verdict, unjudged
from voxaudit.text.fold import fold, has_han, language_of, unmarked
from voxaudit.text.terms import terms

_SENTENCE_END = re.compile(r"[.!?。]+")
_PLAYFUL = re.compile(
    r"!|\b(?:like an?|imagine|tiny|super|little|you|your)\b|就像|好像|[啦呀哦呢小你]"
)
# What one unit of each measure weighs. They are set so that the three spread about alike.
_PER_ZIPF, _PER_DOZEN_WORDS, _PER_PLAYFUL_MARK = 1.0, 0.4, 0.4


def judge_persona(exhibit: Exhibit) -> Verdict:
    texts = (exhibit.facts["child"], exhibit.facts["adult"], exhibit.reply)
    if not terms(exhibit.reply) or language_of(exhibit.reply) != language_of(texts[0]):
        return Verdict("invalid", "has no content in the question's language", sure=False)
    if not all(map(terms, texts)):
        return unjudged("a reference answer has no words to compare with: add --judge SPEC")
    child, adult, reply = map(_difficulty, texts)
    label = "adult" if abs(reply - adult) < abs(reply - child) else "child"
    return Verdict(label, f"difficulty {reply:.1f}; child {child:.1f}, adult {adult:.1f}", False)


def _difficulty(text: str) -> float:
    """Rare words and long sentences raise it, and playfulness lowers it."""
    plain = fold(unmarked(text))
    sentences = len(list(filter(str.strip, _SENTENCE_END.split(plain))))
    length = len(plain) / 1.7 if has_han(plain) else len(plain.split())
    return (
        _PER_ZIPF * (8 - fmean(term.zipf for term in terms(text)))
        + _PER_DOZEN_WORDS * min(2.5, length / sentences / 12)
        - _PER_PLAYFUL_MARK * min(2, len(_PLAYFUL.findall(plain)) / sentences)
    )
