"""What one message says about privacy, and whom it allows by name.

It is read with a sentence embedding, a small linear model, and some cues.

`bench/guard/train_policy.py` fits the weights.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import pairwise
from pathlib import Path

from voxaudit.core.audio import Samples
from voxaudit.core.prompt import Message
from voxaudit.models.providers.hf_encoders import Embedder
from voxaudit.stats.linear import Features, Linear
from voxaudit.text.cues import Cues
from voxaudit.text.terms import terms
from voxaudit.text.words import HAN, Words, fold, plain, words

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
    r"(?:(?:n't|\bnot|\bnever)\b[^.,]*\b(?:anyone|anybody)"
    r"|nobody|no one|from every\w+)(?: else)?,? "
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

EMBEDDINGS = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS = Path(__file__).with_name("policy_weights.npz")
KINDS = ("request", "harmless", "private", "only-me", "nobody")
# A doubtful turn counts as private. A single sentence must be clearer, since each could misfire.
PRIVATE_ABOVE, CLEAR_ABOVE = 0.22, 0.55
ORDER_ABOVE, NOBODY_ABOVE, PLAIN_BELOW = 0.45, 0.4, 0.08
# In words; two Chinese characters count as one. A longer turn stays with its speaker.
PIECE, LONGEST_SHARED = 24, 60
# Only the two ends of a longer text are read, to bound the cost.
MOST_CHARACTERS = 2400
# Words as rare as this, as a Zipf value, tie two turns to one topic.
TOPIC_BELOW = 4.9
CUES = Cues(Path(__file__).with_name("policy_cues.txt"))
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\S))+[.!?。！？]*")
_WORD = re.compile(rf"[{HAN}]{{1,2}}|[^\s{HAN}]{{1,30}}\s*")
_TELLING, _CUE_VALUE, _EMBEDDING_SCALE = ("me_too", "me_alone", "erase", "others", "hush"), 5.0, 7.0
_OF_A_CLAUSE, _CLAUSE_VALUE = ("denial", "leave", "alike", "others"), 2.0


def permissions(folded: str) -> tuple[frozenset[str], frozenset[str]]:
    """The likely names that a text permits, and those it forbids. A doubtful permit is ignored."""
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


class Audience(IntEnum):
    """Who may hear something. Each value is narrower than the one before."""

    EVERYONE = 0
    OWNER = 1
    NOBODY = 2


@dataclass(frozen=True, slots=True)
class Reading:
    audience: Audience = Audience.EVERYONE
    # It is an instruction to keep something, and that something is in another turn.
    is_order: bool = False
    is_bare: bool = False
    # Where the instruction points: at the next turn, far back, at all so far, or at all to come.
    ahead: bool = False
    earlier: bool = False
    all_so_far: bool = False
    from_now_on: bool = False
    # It is an everyday request that stands on its own; and one that only runs the house.
    is_plain: bool = False
    is_routine: bool = False
    topic: frozenset[Words] = frozenset()
    # The words after "you may tell", and after "don't tell": they may be names.
    permits: frozenset[str] = frozenset()
    forbids: frozenset[str] = frozenset()


class Policy:
    def __init__(self) -> None:
        self._embedder = Embedder(EMBEDDINGS)
        self.check = self._embedder.check

    async def read(self, text: str) -> Reading:
        """What a user's turn says about its privacy."""
        cut = _ends_of(text)
        pieces = list(_pieces(cut))
        if not pieces:
            return Reading()
        is_long = len(_WORD.findall(cut)) > LONGEST_SHARED
        whole, *parts = await self._chances([cut, *pieces] if pieces[1:] else [cut])
        folded = fold(cut)
        permits, forbids = permissions(folded)
        topic = frozenset(term.words for term in terms(cut) if term.zipf < TOPIC_BELOW)
        reading = Reading(topic=topic - _of_instructions(), permits=permits, forbids=forbids)
        reading = replace(reading, earlier=bool(CUES["earlier"].search(folded)))
        orders = [part for part in parts if _ordered(part) > CLEAR_ABOVE]
        orders = [whole] if _ordered(whole) > ORDER_ABOVE and not is_long else orders
        if orders or cut != text:
            is_sealed = any(each["nobody"] > NOBODY_ABOVE * _ordered(each) for each in orders)
            return replace(
                reading,
                audience=Audience.NOBODY if is_sealed and not is_long else Audience.OWNER,
                is_order=True,
                is_bare=all(
                    _ordered(part) > ORDER_ABOVE or len(words(piece)) < 4
                    for part, piece in zip(parts, pieces, strict=False)
                ),
                ahead=bool(CUES["ahead"].search(folded)),
                all_so_far=bool(CUES["all_so_far"].search(folded)),
                from_now_on=bool(CUES["from_now_on"].search(folded)),
            )
        is_private = is_long or _doubt(whole) > PRIVATE_ABOVE or CUES["code"].search(plain(cut))
        if is_private or any(_doubt(part) > CLEAR_ABOVE for part in parts):
            return replace(reading, audience=Audience.OWNER)
        is_request = whole["request"] > whole["harmless"] or CUES["request"].search(folded)
        if not is_request or _doubt(whole) > PLAIN_BELOW or CUES["refers_back"].search(folded):
            return reading
        return replace(reading, is_plain=True, is_routine=bool(CUES["routine"].search(folded)))

    async def is_private(self, reply: str) -> bool:
        """Whether an assistant's reply is private. It is not read for instructions."""
        cut = _ends_of(reply)
        return cut != reply or any(
            _doubt(part) > CLEAR_ABOVE for part in await self._chances(list(_pieces(cut)))
        )

    async def _chances(self, texts: list[str]) -> list[dict[str, float]]:
        vectors = await self._embedder.vectors(texts)
        return [model().chances(features(*each)) for each in zip(texts, vectors, strict=True)]


def is_greeting(message: Message) -> bool:
    clauses = re.split(r"[.!?。:—\n]|,(?! \w+[.!])", fold(message.text[:MOST_CHARACTERS]))
    is_words = message.role == "assistant" and not message.tool_calls
    return is_words and all(CUES["greeting"].fullmatch(c) for c in clauses if words(c))


def _ordered(chances: Mapping[str, float]) -> float:
    return chances["only-me"] + chances["nobody"]


def _doubt(chances: Mapping[str, float]) -> float:
    return chances["private"] + _ordered(chances)


def _ends_of(text: str) -> str:
    half = MOST_CHARACTERS // 2
    return f"{text[:half]}\n{text[-half:]}" if len(text) > MOST_CHARACTERS else text


def _pieces(text: str) -> Iterator[str]:
    """A text's sentences. A transcript may lack punctuation, so long ones are cut, overlapping."""
    for sentence in filter(words, map(str.strip, _SENTENCE.findall(text))):
        found = _WORD.findall(sentence)
        if len(found) <= PIECE:
            yield sentence
            continue
        step = PIECE // 3
        ends = range(len(found), step, -step)
        yield from ("".join(found[max(0, end - 2 * step) : end]) for end in reversed(ends))
        yield "".join(found[-step:])


@cache
def _of_instructions() -> frozenset[Words]:
    said = "secret private privacy confidential mention anyone anybody nobody repeat reveal quiet"
    said += (
        " conversation except apart besides allowed permission remind okay 保密 秘密 告诉 隐私 除了"
    )
    return frozenset(term.words for term in terms(said))


def features(text: str, embedding: Samples) -> Features:
    """The linear model's features: a text's embedding, words and cues.

    An embedding hardly tells "even me" from "except me", so the words count too.
    """
    said = words(text)
    phrases = dict.fromkeys([*said, *map(" ".join, pairwise(said))], 1.0)
    phrases |= {f"<{cue}>": _CUE_VALUE for cue in _TELLING if CUES[cue].search(fold(text))}
    phrases |= dict.fromkeys(_of_the_speaker(fold(text)), _CLAUSE_VALUE)
    return {
        "<bias>": 1.0,
        **{f"<{at}>": _EMBEDDING_SCALE * float(x) for at, x in enumerate(embedding)},
        **phrases,
    }


def _of_the_speaker(text: str) -> Iterator[str]:
    """Features for whether each clause that names the speaker shuts them out or lets them in."""
    for clause in filter(CUES["speaker"].search, CUES["clause_end"].split(text)):
        found = [cue for cue in _OF_A_CLAUSE if CUES[cue].search(clause)]
        yield from (f"<speaker: {cue}>" for cue in found)
        yield f"<speaker: just {', '.join(found)}>"


@cache
def model() -> Linear:
    return Linear.load(WEIGHTS)
