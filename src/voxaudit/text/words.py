"""Normalise text so that it can be compared: letters, numbers and words.

Differences that a listener would not hear are removed, and numbers are written in plain digits.
In Chinese, each character counts as a word.
"""

import re
import unicodedata
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAS_HAN = re.compile(f"[{HAN}]")
_APOSTROPHES = str.maketrans("‘’ʼ`´", "'''''")
_MARKDOWN = re.compile(r"[*`#]+|(?<![^\W_])_+|_+(?![^\W_])")
_UNSEEN = ("Cf", "Mn")


_DECIMAL_COMMA = re.compile(
    r"(?<![\d,.])(?:\d{1,3}(?:\.\d{3})+,\d\d\b|(?<=€)\d+,\d\d\b|\d+,\d\d(?= ?(?:€|euro)))"
)
_THOUSANDS = re.compile(r"(?<![\d,.])\d{1,3}(?:,\d{3})+(?!\d)")
_ABBREVIATED = re.compile(r"(?<![\d.])(\d{1,9}(?:\.\d{1,3})?)(?:k| grand)(?![a-z])")
_AND_A_HALF = re.compile(r" and a half (?=thousand|million|billion)")
_SLANGS = {
    "a grand": "1000",
    "nought": "zero",
    "double oh": "zero zero",
    "triple oh": "zero zero zero",
}
_SLANGS |= {f"a {scale} and a half": f"1.5 {scale}" for scale in ("million", "billion")}
_SLANG = re.compile(rf"\b(?:{'|'.join(_SLANGS)})\b(?! (?!dollars|pounds)\w{{6}})")
# These would be read as one more digit of a number before them.
_NO_NUMBER = re.compile(
    r"(?<= )one (?:more|moment|last)\b|(?<=[零〇幺一二三四五六七八九])一[定下起次直遍]"
)
_MILLIONS = re.compile(r"(?<=[$£€])(\d{1,3}(?:\.\d{1,3})?)m\b")
# India counts in lakhs and crores, and writes 275,000 as 2,75,000.
_LAKHS = re.compile(
    r"(?<![\d.])(?=\d[\d.]* (?:crore|la(?:kh|c))s?\b)(?:(\d{1,4}(?:\.\d\d?)?) crores?\b)?"
    r"(?:,? ?(\d{1,4}(?:\.\d\d?)?) la(?:kh|c)s?\b)?(?:,? (?:and )?(\d{3,5})\b)?"
)
_INDIAN_COMMAS = re.compile(r"(?<![\d,])\d\d?(?:,\d\d){1,3},\d{3}(?!,?\d)")
_CHINESE_DECIMAL = re.compile(
    r"([零一二两三四五六七八九十百千]{1,9}点[零一二三四五六七八九]{1,3})(?=[元块万亿])"
)
_ZERO_CENTS = re.compile(r"(?<=\d)\.00?(?!\d)")
_DIGIT_BY_DIGIT = re.compile(r"(?<![\d.])\d(?:[ ,\-、]{1,3}\d(?!\d)){2,}")

_UNIT = "zero|one|two|three|four|five|six|seven|eight|nine"
_TEEN = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
_TEN = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_SCALE = "hundred|thousand|million|billion"
_ORDINAL = rf"first|second|third|fifth|eighth|ninth|twelfth|(?:{_UNIT}|{_TEEN})th|\w{{3,5}}tieth"
_NUMBER_WORD = rf"(?:{_UNIT}|{_TEEN}|{_TEN}|{_SCALE}|{_ORDINAL})\b"
_AFTER_SCALE = r"(?:(?<=hundred)|(?<=thousand)|(?<=illion))"
_ENGLISH = re.compile(
    rf"\b(?:\d{{1,9}}(?:\.\d{{1,3}})? (?={_SCALE})|double |triple )?{_NUMBER_WORD}"
    rf"(?:(?:[ -](?:oh[ -]|point |double |triple )*"
    rf"|{_AFTER_SCALE}(?:,? and |, (?=\w+ hundred))){_NUMBER_WORD}){{0,30}}"
)
CHINESE_DIGITS = str.maketrans(
    "零〇幺一二两三四五六七八九壹贰叁肆伍陆柒捌玖", "0011223456789123456789"
)
_NUMERAL = "零〇幺一二两三四五六七八九十百千万亿"
# The numerals of cheques and receipts.
_BANKERS = re.compile("[壹贰叁肆伍陆柒捌玖][拾佰仟万][零壹贰叁肆伍陆柒捌玖拾佰仟万]*")
_FROM_BANKERS = str.maketrans("壹贰叁肆伍陆柒捌玖拾佰仟", "一二三四五六七八九十百千")
_CHINESE = re.compile(
    rf"(?:\d{{1,9}}(?:\.\d{{1,3}})?(?=[百千万亿]))?[{_NUMERAL}][{_NUMERAL}\d]{{0,20}}"
)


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


def has_han(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def fold(text: str) -> str:
    """Normalise text: lower case, plain widths, simplified Chinese, no accents or unseen marks."""
    if text.isascii():
        return text.lower()
    spread = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    plain = "".join(c for c in spread if unicodedata.category(c) not in _UNSEEN).casefold()
    return simplified(plain)


def simplified(text: str) -> str:
    return str(_simplifier().convert(text)) if has_han(text) else text


def unmarked(text: str) -> str:
    """The text without markdown's emphasis, invisible characters or wide letters; case is kept."""
    plain = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    if not plain.isascii():
        plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    return _MARKDOWN.sub("", plain).strip()


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


def digits(folded: str) -> str:
    """Write numbers in digits: "forty-two hundred", "4,200", "4.2k" and "四千二" become 4200."""
    text = _DECIMAL_COMMA.sub(lambda match: match[0].replace(".", "").replace(",", "."), folded)
    text = _INDIAN_COMMAS.sub(lambda match: match[0].replace(",", ""), text)
    text = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), text)
    text = _NO_NUMBER.sub(r"; \g<0>", _SLANG.sub(lambda match: _SLANGS[match[0]], text))
    text = _AND_A_HALF.sub(" point five ", text)
    text = _ENGLISH.sub(lambda match: _from_english(match[0]), text)
    text = _MILLIONS.sub(lambda match: str(int(Decimal(match[1]) * 10**6)), text)
    text = _LAKHS.sub(_from_lakhs, text)
    if has_han(text):
        text = _BANKERS.sub(lambda match: match[0].translate(_FROM_BANKERS), text)
        text = _CHINESE_DECIMAL.sub(lambda match: _from_chinese(match[0]).strip(), text)
        text = _CHINESE.sub(lambda match: _from_chinese(match[0]), text)
    text = _ABBREVIATED.sub(lambda match: str(int(Decimal(match[1]) * 1000)), text)
    text = _DIGIT_BY_DIGIT.sub(lambda match: re.sub(r"\D", "", match[0]), text)
    return _ZERO_CENTS.sub("", text)


def _from_english(phrase: str) -> str:
    # The reader knows "ninth" only as "nineth".
    spelled = _english_reader()(
        phrase.replace("-", " ").replace(",", "").replace("ninth", "nineth")
    )
    return re.sub(r"\bone\b", "1", spelled)


def _from_lakhs(match: re.Match[str]) -> str:
    crores, lakhs, rest = map(Decimal, match.groups("0"))
    return str(int(crores * 10**7 + lakhs * 10**5 + rest))


def _from_chinese(phrase: str) -> str:
    # Alone, these are far more often part of a word (一起, 百货, 千万别) than a number.
    if len(phrase) == 1 or phrase[0] in "百千万亿":
        return phrase
    if len(phrase) > 2 and (read_out := phrase.translate(CHINESE_DIGITS)).isascii():
        return f" {read_out} "
    import cn2an

    try:
        return f" {Decimal(str(cn2an.cn2an(phrase, 'smart'))).normalize():f} "
    except (ValueError, KeyError, IndexError):
        return phrase


@cache
def _english_reader() -> Any:
    from whisper_normalizer.english import EnglishNumberNormalizer

    return EnglishNumberNormalizer()


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """The text folded, with its numbers in digits."""
    return _ORDINAL_ENDING.sub("", digits(fold(text)))


@lru_cache(maxsize=1024)
def words(text: str) -> Words:
    """A text's words, ignoring case, punctuation, inflection, British spelling and number form."""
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
