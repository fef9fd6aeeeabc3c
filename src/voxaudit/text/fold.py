"""Remove the differences between texts that a listener would not hear."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAS_HAN = re.compile(f"[{HAN}]")
_APOSTROPHES = str.maketrans("‘’ʼ`´", "'''''")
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


def language_of(text: str) -> str | None:
    """ "zh", "en", "other" for a third script, or None where the text has no letters."""
    han = len(_HAS_HAN.findall(text))
    words = re.findall(rf"[^\W\d_{HAN}]+", text)
    latin = sum(word.isascii() for word in words)
    counts = {"zh": han / 1.5, "en": latin, "other": len(words) - latin}
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] else None


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
