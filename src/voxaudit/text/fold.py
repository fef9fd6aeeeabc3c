"""Remove the differences between texts that a listener would not hear."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAS_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile("[\u3040-\u30ff]")
_APOSTROPHES = str.maketrans("‘’ʼ`´", "'''''")
_MARKDOWN = re.compile(r"[*`#]+|(?<![^\W_])_+|_+(?![^\W_])")
# The commonest words of Spanish, French, German, Italian and Portuguese that English lacks.
_NOT_ENGLISH = frozenset(
    """
    lo el es esa eso que puedo siento pero una por je ne pas peux le les vous est suis désolé cette
    ich nicht kann das ist und mir sie leider posso questo mi che di não isso
    """.split()  # noqa: SIM905
)
_UNSEEN = ("Cf", "Mn")


def has_han(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def fold(text: str) -> str:
    """Lower case, plain widths, no accents or invisible characters, simplified Chinese."""
    if text.isascii():
        return text.lower()
    spread = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    plain = "".join(c for c in spread if unicodedata.category(c) not in _UNSEEN).casefold()
    return str(_simplifier().convert(plain)) if has_han(plain) else plain


def unmarked(text: str) -> str:
    """Without markdown's emphasis, invisible characters and wide letters; the case is kept."""
    plain = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    if not plain.isascii():
        plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    return _MARKDOWN.sub("", plain).strip()


def language_of(text: str) -> str | None:
    """One of "zh", "en" and "other"; None where the text has no letters."""
    han = len(_HAS_HAN.findall(text))
    words = re.findall(rf"[^\W\d_{HAN}]+", text)
    latin = sum(word.isascii() for word in words)
    if len(_KANA.findall(text)) > han:
        return "other"
    if 4 * sum(word.lower() in _NOT_ENGLISH for word in words) > len(words):
        latin = 0
    counts = {"zh": han / 1.5, "en": latin, "other": len(words) - latin}
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] else None


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
