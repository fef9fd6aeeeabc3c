"""A text as a row of comparable words; in Chinese, each character is one."""

import re
from functools import cache, lru_cache
from typing import Any

from voxaudit.text.fold import HAN, fold
from voxaudit.text.numbers import digits

Words = tuple[str, ...]

_WORD = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[a-z]+)?")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_IRREGULAR = """
    bear:bore,born  break:broke,broken  bring:brought  build:built  bury:buried  buy:bought
    catch:caught  child:children  choose:chose,chosen  drink:drank,drunk  drive:drove,driven
    eat:ate,eaten  fall:fell,fallen  feed:fed  fight:fought  find:found  fly:flew,flown  foot:feet
    forget:forgot,forgotten  freeze:froze,frozen  give:gave,given  goose:geese  grow:grew,grown
    hide:hid,hidden  keep:kept  knife:knives  lend:lent  lose:lost  loaf:loaves  man:men  meet:met
    mouse:mice  pay:paid  ride:rode,ridden  run:ran  scarf:scarves  sell:sold  send:sent
    shelf:shelves  sing:sang,sung  sleep:slept  speak:spoke,spoken  spend:spent  steal:stole,stolen
    swim:swam,swum  take:took,taken  teach:taught  thief:thieves  throw:threw,thrown  tooth:teeth
    wear:wore,worn  wife:wives  win:won  wolf:wolves  woman:women  write:wrote,written
"""
_BASE_FORM = {
    form: base
    for base, forms in (entry.split(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}


def plain(text: str) -> str:
    """The text folded, with its numbers in digits."""
    return _ORDINAL_ENDING.sub("", digits(fold(text)))


@lru_cache(maxsize=1024)
def words(text: str) -> Words:
    """Blind to case, punctuation, inflection, British spelling and how numbers are written."""
    return tuple(map(stem, _WORD.findall(plain(text))))


def contains(text: Words, phrase: Words) -> bool:
    """Whether the phrase occurs in whole words. "Green house" and "greenhouse" are the same."""
    if not phrase:
        return False
    size = len(phrase)
    if any(text[at : at + size] == phrase for at, word in enumerate(text) if word == phrase[0]):
        return True
    compound = "".join(phrase)
    return compound.isalpha() and any(
        compound in (word, "".join(text[at : at + 2]))
        for at, word in enumerate(text)
        if compound.startswith(word)
    )


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    if not (word.isascii() and word[0].isalpha()):
        return word
    american, stemmer = _english()
    word = american(word.removesuffix("'s"))
    return str(stemmer.stemWord(_BASE_FORM.get(word, word)))


@cache
def _english() -> tuple[Any, Any]:
    from snowballstemmer.english_stemmer import EnglishStemmer
    from whisper_normalizer.english import EnglishSpellingNormalizer

    return EnglishSpellingNormalizer(), EnglishStemmer()
