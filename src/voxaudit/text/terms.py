"""The content words of a text, how common they are, and their vectors.

The vectors of English and Chinese share one space, where near words mean much the same.
`bench/judges/distil_vectors.py` makes them.
"""

import gzip
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

import msgpack
import numpy as np
from numpy.typing import NDArray

from voxaudit.text.words import HAN, Words, fold, plain, stem, unmarked

# Word frequencies are Zipf values: log10 of the uses in a billion words. "The" is near 7.7,
# "money" 5.6, "sister" 4.9, "cello" 3.3. The lists end at 3.
UNLISTED = 2.5
_LONGEST_CHINESE_WORD = 4
_PIECE = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[a-z]+)?")
# A capital inside a sentence marks a name, which is telling however common it is.
_NAME = re.compile(r"(?<=[a-zI,] )[A-Z][a-z]+")
# The list takes 不清 for a word, which would cut 不清楚 in the wrong place.
_NEGATED = re.compile("[不没].$|.$")
_ENGLISH_GRAMMAR = """
    a about above actually after again against ago all almost along already also although always
    am an and another any anybody anymore anyone anything are around as at away back be because
    been before behind being between both but by can cannot could did do does doing done down
    during each either else enough even ever every everybody everyone everything few for from get
    go going gone got had has have having he her here hers herself him himself his how i if in
    inside instead into is it its itself just last may maybe me might mine more most much must my
    myself neither never next no nobody none nor not nothing now of off oh ok okay on once only
    onto or other our ours out over own quite rather really same she should since so some somebody
    someone something still such than that the their theirs them themselves then there these they
    thing this those though through till to too under until up upon us very was we well went were
    what when where whether which while who whole whom whose why will with without would yeah yes
    yet you your yours yourself
"""
_CHINESE_GRAMMAR = """
    的 地 得 了 着 过 是 在 有 没 不 也 都 就 还 又 再 才 很 太 挺 最 更 和 跟 与 或 把 被 给 让
    对 向 从 到 为 我 你 您 他 她 它 咱 们 这 那 哪 谁 啥 个 些 吗 呢 吧 啊 呀 嘛 啦 哦 会 能 要
    想 去 来 上 下 里 儿 一 两 说 我们 你们 他们 她们 咱们 自己 这个 那个 这些 那些 这样 那样
    这么 那么 什么 怎么 一个 一下 一些 一直 一点 已经 没有 不是 就是 还是 可是 但是 不过 因为
    所以 如果 其实 可以 可能 应该 现在 之前 以前 以后 时候 到底 还有 而且 然后 的话 真的 不会
    不能 不想 不要 只有 只是 别人 任何 这里 那里 这儿 那儿 都是 这是 那是 一次
"""
_GRAMMAR = frozenset(_ENGLISH_GRAMMAR.split() + _CHINESE_GRAMMAR.split())

VECTORS_FILE = Path(__file__).with_name("vectors.npz")
Vectors = NDArray[np.float64]
_TOKEN = re.compile(rf"([{HAN}]+)|[^\W\d_{HAN}]+(?:'[a-z]+)?|\d+|[.,?!:]")
_STOPS = str.maketrans("。;\n、", "...,")


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    words: Words
    zipf: float
    is_name: bool = False


@lru_cache(maxsize=1024)
def terms(text: str) -> tuple[Term, ...]:
    """The distinct content words, in their order."""
    found: dict[Words, Term] = {}
    names = {fold(name) for name in _NAME.findall(text)}
    for piece in _PIECE.findall(plain(text)):
        for term in _chinese_terms(piece) if re.match(f"[{HAN}]", piece) else _term(piece):
            found.setdefault(
                term.words,
                replace(term, zipf=UNLISTED, is_name=True) if term.text in names else term,
            )
    return tuple(found.values())


def zipf_of(word: str) -> float:
    return _frequencies("en" if word.isascii() else "zh").get(word, UNLISTED)


def _term(word: str) -> Iterator[Term]:
    if word[0].isdigit():
        # "One" is mostly a pronoun, and each further digit makes a number ten times as telling.
        if word != "1":
            yield Term(word, (word,), max(UNLISTED, 6.5 - len(word)))
        return
    base = word.partition("'")[0]
    if len(base) > 1 and base not in _GRAMMAR and not word.endswith("n't"):
        zipf = max(_frequencies("en").get(form, UNLISTED) for form in (base, stem(base)))
        yield Term(base, (stem(base),), zipf)


def _chinese_terms(run: str) -> Iterator[Term]:
    """The content words in a run of Chinese characters.

    The longest listed words are taken first. Leftover characters side by side make one unlisted
    word.
    """
    listed = _frequencies("zh")
    leftover = ""
    at = 0
    while at <= len(run):
        candidates = (run[at : at + size] for size in range(_LONGEST_CHINESE_WORD, 1, -1))
        word = next(
            (w for w in candidates if w in listed and not _NEGATED.match(w)), run[at : at + 1]
        )
        at += len(word) or 1
        if len(word) == 1 and word not in _GRAMMAR:
            leftover += word
            continue
        for content in (leftover, word):
            if content and content not in _GRAMMAR:
                yield Term(content, tuple(content), listed.get(content, UNLISTED))
        leftover = ""


@cache
def _frequencies(language: str) -> dict[str, float]:
    return frequencies(language, UNLISTED)


def frequencies(language: str, least: float) -> dict[str, float]:
    """wordfreq's list down to a Zipf value, read from its file: its package is slow to import."""
    path = distribution("wordfreq").locate_file(f"wordfreq/data/small_{language}.msgpack.gz")
    _, *bands = msgpack.unpackb(gzip.decompress(Path(str(path)).read_bytes()))
    common = enumerate(bands[: round(100 * (9 - least))])
    return {word: 9 - centibels / 100 for centibels, band in common for word in band}


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[str, ...]:
    """A text's words and punctuation. Every number becomes "0"."""
    found: list[str] = []
    for piece in _TOKEN.finditer(fold(unmarked(text)).translate(_STOPS)):
        if piece[1]:
            found += _chinese_words(piece[1])
        elif piece[0] != "." or found[-1:] not in ([], ["."], ["?"], ["!"], [":"]):
            found.append("0" if piece[0].isdigit() else piece[0])
    return tuple(found)


def _chinese_words(run: str) -> Iterator[str]:
    rows, at = _table()[0], 0
    while at < len(run):
        candidates = (run[at : at + size] for size in range(_LONGEST_CHINESE_WORD, 1, -1))
        yield (word := next(filter(rows.__contains__, candidates), run[at]))
        at += len(word)


def vectors_of(words: Sequence[str]) -> Vectors:
    """The words' vectors: a unit row for each word, or zeros for one that is not listed."""
    rows, table = _table()
    found = table[[rows.get(word, -1) for word in words]].astype(float)
    found /= np.maximum(1, np.linalg.norm(found, axis=1, keepdims=True))
    return found


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    with np.load(VECTORS_FILE) as stored:
        words, table = stored["words"].tobytes().decode().split("\n"), stored["vectors"]
    return {word: row for row, word in enumerate(words)}, np.pad(table, ((0, 1), (0, 0)))
