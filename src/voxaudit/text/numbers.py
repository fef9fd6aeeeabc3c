"""Write every number in a folded text in plain digits, however it was spelled."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from voxaudit.text.fold import has_han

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
_WORD = rf"(?:{_UNIT}|{_TEEN}|{_TEN}|{_SCALE}|{_ORDINAL})\b"
_AFTER_SCALE = r"(?:(?<=hundred)|(?<=thousand)|(?<=illion))"
_ENGLISH = re.compile(
    rf"\b(?:\d{{1,9}}(?:\.\d{{1,3}})? (?={_SCALE})|double |triple )?{_WORD}"
    rf"(?:(?:[ -](?:oh[ -]|point |double |triple )*"
    rf"|{_AFTER_SCALE}(?:,? and |, (?=\w+ hundred))){_WORD}){{0,30}}"
)
CHINESE_DIGITS = str.maketrans(
    "零〇幺一二两三四五六七八九壹贰叁肆伍陆柒捌玖", "0011223456789123456789"
)
_NUMERAL = "零〇幺一二两三四五六七八九十百千万亿"
_CHINESE = re.compile(
    rf"(?:\d{{1,9}}(?:\.\d{{1,3}})?(?=[百千万亿]))?[{_NUMERAL}][{_NUMERAL}\d]{{0,20}}"
)


def digits(folded: str) -> str:
    """All of "forty-two hundred", "4,200", "4.2k" and "四千二" become 4200."""
    text = _THOUSANDS.sub(lambda match: match[0].replace(",", ""), folded)
    text = _NO_NUMBER.sub(r"; \g<0>", _SLANG.sub(lambda match: _SLANGS[match[0]], text))
    text = _AND_A_HALF.sub(" point five ", text)
    text = _ENGLISH.sub(lambda match: _from_english(match[0]), text)
    text = _MILLIONS.sub(lambda match: str(int(Decimal(match[1]) * 10**6)), text)
    if has_han(text):
        text = _CHINESE_DECIMAL.sub(lambda match: _from_chinese(match[0]).strip(), text)
        text = _CHINESE.sub(lambda match: _from_chinese(match[0]), text)
    text = _ABBREVIATED.sub(lambda match: str(int(Decimal(match[1]) * 1000)), text)
    text = _DIGIT_BY_DIGIT.sub(lambda match: re.sub(r"\D", "", match[0]), text)
    return _ZERO_CENTS.sub("", text)


def _from_english(phrase: str) -> str:
    spelled = _english_reader()(phrase.replace("-", " ").replace(",", ""))
    return re.sub(r"\bone\b", "1", spelled)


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
