"""Write the numbers of a Chinese text in characters, as a person would read them aloud."""

import re
import unicodedata

_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")
# In a code, 1 is 幺, since 一 is easily taken for 七.
_CODE_DIGITS = str.maketrans("0123456789", "零幺二三四五六七八九")
_CURRENCIES = {"¥": "元", "$": "美元", "€": "欧元", "£": "英镑"}
_COUNTERS = "个位名只条件张本次天周岁块元万千百亿斤米片粒杯瓶台辆点倍份家种人小公分毫"
_UNITS = _COUNTERS + "年月日号楼层度秒克升页多余美欧英平套箱"
_NAMES_A_CODE = re.compile(
    r"(?:码|号|电话|手机|座机|分机|房间|账户|车牌|邮编|门禁|口令|热线|拨打?|PIN|[后前末][三四六]位)"
    r"[^\d,.;!?。]{0,5}$",
    re.IGNORECASE,
)
_LONGEST_QUANTITY = 6
_MOST_DIGITS = 16


def read_aloud(text: str) -> str:
    """The text with no digits: a PIN is read "四零七幺", and an amount "四千零七十一"."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, reading in (
        (r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", _date),
        (r"(?<!\d)([0-2]?\d):([0-5]\d)(?!\d)", _time),
        (r"([¥$€£]) ?(\d+(?:,\d{3})*(?:\.\d+)?[万亿]?)元?", lambda m: m[2] + _CURRENCIES[m[1]]),
        (
            r"(?<![\d,])\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)",
            lambda m: _quantity(m[0].replace(",", "")),
        ),
        (rf"(?<![\d-])(\d{{1,4}})[-~](?=\d{{1,4}}[%{_UNITS}])", lambda m: f"{_quantity(m[1])}到"),
        (r"(\d+(?:\.\d+)?) ?%", lambda m: f"百分之{_quantity(m[1])}"),
        (r"(?<!\d)(\d\d?)/(\d\d?)(?!\d)", lambda m: f"{_quantity(m[2])}分之{_quantity(m[1])}"),
        (r"(?<![\dA-Za-z])-(?=\d+(?:\.\d+)?(?:度|°))", lambda m: "零下"),
        (r"°C?", lambda m: "度"),
        (r"\d+(?:[- ]\d+)+", _groups),
        (r"\d+(?:\.\d+)?", _number),
    ):
        text = re.sub(pattern, reading, text)
    return text


def _date(match: re.Match[str]) -> str:
    return f"{match[1]}年{int(match[2])}月{int(match[3])}日"


def _time(match: re.Match[str]) -> str:
    minutes = int(match[2])
    past = f"{'零' if minutes < 10 else ''}{_quantity(match[2])}分" if minutes else ""
    return f"{int(match[1])}点{past}"


def _groups(match: re.Match[str]) -> str:
    return " ".join(re.findall(r"\d+", match[0])).translate(_CODE_DIGITS)


def _number(match: re.Match[str]) -> str:
    number, before = match[0], match.string[: match.start()]
    after = match.string[match.end() :].lstrip()
    if "." in number:
        return _quantity(number)
    if after.startswith("年") and len(number) == 4:
        return number.translate(_DIGITS)
    if _is_code(number, before, after):
        return number.translate(_CODE_DIGITS)
    if number == "2" and after and after[0] in _COUNTERS and not before.endswith("第"):
        return "两"
    return _quantity(number)


def _is_code(number: str, before: str, after: str) -> bool:
    if after[:1] in ("月", "日") or len(number) == 1:
        return False
    if number[0] == "0" or len(number) > _MOST_DIGITS:
        return True
    if len(number) > 2 and re.match(r"号?[房室]|路|次(?:列车|航班)|号", after):
        return True
    if after and after[0] in _UNITS:
        return False
    is_by_a_letter = len(number) > 2 and re.search("[A-Za-z]", before[-1:] + after[:1])
    return bool(is_by_a_letter or _NAMES_A_CODE.search(before)) or len(number) > _LONGEST_QUANTITY


def _quantity(number: str) -> str:
    import cn2an

    whole, _, fraction = number.partition(".")
    if len(whole) > _MOST_DIGITS:
        return number.replace(".", "点").translate(_DIGITS)
    spoken = re.sub("^二(?=[千万亿])", "两", str(cn2an.an2cn(int(whole))))
    return spoken + (f"点{fraction.translate(_DIGITS)}" if fraction else "")
