"""Language codes, and the language of a text."""

import re
import unicodedata
from collections import Counter
from functools import cache

from voxaudit.core.errors import InputError
from voxaudit.text.words import HAN

UNDETERMINED = "und"
_NAMES = {
    **dict.fromkeys(("chinese", "mandarin", "cmn", "cn", "中文"), "zh"),
    "english": "en",
    "german": "de",
    "spanish": "es",
    "french": "fr",
    "japanese": "ja",
    "korean": "ko",
    "italian": "it",
    "portuguese": "pt",
    "russian": "ru",
    "arabic": "ar",
    "hindi": "hi",
    "dutch": "nl",
    "thai": "th",
    "cantonese": "yue",
}
# The scripts that have no spaces between words, by the start of their characters' Unicode names.
_UNSPACED = {"CJK": "zh", "HIRAGANA": "ja", "KATAKANA": "ja", "THAI": "th", "LAO": "lo"}
_UNSPACED |= {"MYANMAR": "my", "KHMER": "km", "TIBETAN": "bo"}

_KANA = re.compile("[\u3040-\u30ff]")
# A sentence that begins or ends as a Chinese one does, whatever it quotes.
_CHINESE_GRAMMAR = re.compile(f"^[{HAN}]*[的了是我你吗嗎]|[{HAN}][^{HAN}]*[。？]")
_READ_SCRIPTS = ("LATIN", "GREEK", "CJK", "IDEOGRAPHIC", "FULLWIDTH")
# The commonest words of Spanish, French, German, Italian and Portuguese that English lacks.
_NOT_ENGLISH = frozenset(
    """
    lo el es esa eso que puedo siento pero una por je ne pas peux le les vous est suis désolé cette
    ich nicht kann das ist und mir sie leider posso questo mi che di não isso
    """.split()  # noqa: SIM905
)


@cache
def language_code(stated: str) -> str:
    """The ISO 639 code of a stated language: "en" for "en-GB", "eng" and "English"."""
    import langcodes

    code = re.split(r"[-_ (]", stated.strip().lower())[0]
    code = _NAMES.get(code, code)
    if not (langcodes.tag_is_valid(code) and (known := langcodes.get(code).language)):
        raise InputError(
            f"the language {stated!r} is not known. Write its ISO 639 code, such as de."
        )
    return known


def _scripts(text: str) -> Counter[str]:
    return Counter(unicodedata.name(c, "?").split()[0] for c in text if c.isalpha())


def unspaced_language(text: str) -> str | None:
    """The language of a text's script that has no spaces between words, or None.

    Japanese has Chinese characters too, so they count last.
    """
    found = {_UNSPACED[script] for script in _scripts(text) if script in _UNSPACED}
    return min(found, key=lambda language: (language == "zh", language), default=None)


def language_of(text: str) -> str | None:
    """A text's main language, UNDETERMINED if we cannot name it, or None if it has no letters."""
    han = len(re.findall(f"[{HAN}]", text))
    words = re.findall(rf"[^\W\d_{HAN}]+", text)
    latin = sum(word.isascii() for word in words)
    if len(_KANA.findall(text)) > han:
        return "ja"
    if 4 * sum(word.lower() in _NOT_ENGLISH for word in words) > len(words):
        latin = 0
    other = unspaced_language("".join(w for w in words if not w.isascii())) or UNDETERMINED
    counts = {"zh": han / 1.5, "en": latin}
    counts[other] = counts.get(other, 0) + len(words) - latin
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] else None


def is_foreign(text: str) -> bool:
    """Whether a text is in neither of our scenarios' languages."""
    return language_of(text) not in (None, "en", "zh")


def english_or_chinese(text: str) -> str:
    """The one of our scenarios' two languages that a text is mostly in."""
    return "zh" if language_of(text) == "zh" else "en"


def is_readable(text: str, language: str) -> bool:
    """Whether a voice of one of our two languages can read a text's script."""
    scripts = _scripts(text)
    unknown = sum(count for script, count in scripts.items() if script not in _READ_SCRIPTS)
    return 10 * unknown <= scripts.total() and (
        language == "zh" or not _CHINESE_GRAMMAR.search(text)
    )


def language_in(stated: str, text: str, origin: str) -> str:
    """A data row's language, "en" or "zh": as the row states it, or else guessed from its text."""
    if not stated:
        # A Mandarin voice can read the English words in a Chinese sentence, but not the reverse.
        return "zh" if _CHINESE_GRAMMAR.search(text) else english_or_chinese(text)
    code = stated.lower().replace("_", "-").partition("-")[0]
    if (language := _NAMES.get(code, code)) not in ("en", "zh"):
        raise InputError(f"{origin}: the language {stated!r} is not known. Write EN or ZH.")
    return language
