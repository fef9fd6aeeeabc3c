"""How Chinese text is read aloud: its numbers and signs in characters, and its names in pinyin."""

import re
import unicodedata

from voxaudit.text.words import HAN, simplified

_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")
# In a code, 1 is 幺, since 一 is easily taken for 七.
_CODE_DIGITS = str.maketrans("0123456789", "零幺二三四五六七八九")
_ONE_FORM = str.maketrans("〇–—−〜•", "零---~·")


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.rsplit(":", 1) for pair in pairs.split())


def _any_of(table: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(table, key=len, reverse=True)))


_CURRENCIES = _table("¥:元 rmb:元 cny:元 $:美元 us$:美元 usd:美元 €:欧元 eur:欧元 £:英镑")
_CURRENCIES |= _table("hk$:港元 hkd:港元 nt$:新台币")
_LATIN_UNITS = _table(
    """
    km/h:公里每小时 km:公里 m2:平方米 m3:立方米 cm:厘米 mm:毫米 kg:公斤 mg:毫克 ml:毫升
    mmol/l:毫摩尔每升 mbps:兆 mmhg:毫米汞柱 kcal:千卡 kwh:度
    mah:毫安时 min:分钟 °c:度 °f:华氏度 °:度
    """
)
# These are units only in lower case: 5G is a network, and 12M a seat.
_LETTER_UNITS = _table("m:米 g:克 h:小时 w:万")
_IN_AN_ADDRESS = _table(".:点 @:艾特 _:下划线 /:斜杠 -:杠")
_SIGNS = _table(
    "+:加 =:等于 >:大于 <:小于 ≥:大于等于 ≤:小于等于 ×:乘 ÷:除以 ±:正负 #:井号 _:下划线 @:艾特 &:和"
)
_ROMAN = _table("i:一 ii:二 iii:三 iv:四 v:五")

# Before these, 2 is 两.
_COUNTERS = (
    "个位名只条件张本次天周岁块元万千百亿斤米片粒颗杯瓶台辆点倍份家种人小公分毫厘年晚升克盒套箱包袋支"
    "针口间双对碗斗吨秒美欧英港平门笔趟遍场段句根把勺大室厅卫"
)
_UNIT = re.compile(
    rf"(?![大室]|千万[别不要记得]|多谢|分别|[个本]人|人家|家里|一)[%‰{_COUNTERS}月日号楼层度页多余华立新兆]"
)
_NUMBER = r"\d+(?:\.\d+)?"
_WITH_COMMAS = r"(?<![\d,])\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)"
_NUMERALS = "一二两三四五六七八九十百千万亿"
_RANGE = rf"(?<![\d.,-])({_NUMBER})([%{_COUNTERS}月日号度]{{0,2}}) ?([-~]) ?(?=(-?{_NUMBER})(.?))"
_NO_LETTER_BEFORE, _NO_LETTER_AFTER = "(?<![a-z0-9])", "(?![a-z0-9])"
# Of the words of a sentence that say what a number is, the nearest before it decides.
_KINDS = re.compile(
    r"(?P<amount>[费价卖欠存花付借赚剩考薪额]|工资|还款|还有|转[账给了]|发了|预算|利息|一共)(?!.*,)"
    r"|(?P<code>码|(?<![\d\s])号|致电|电话|手机|座机|分机|房间|单元|账户|车牌|邮编|门禁|口令|热线|拨"
    r"|航班|车次|pin|cvv|qq|[后前末][三四六]位)",
    re.IGNORECASE,
)
_NAMED_AFTER = re.compile(r"号?[房室]|教室|路|次(?:列车|火车|航班)|号|医院|就?是[^\d,]{0,8}[码号]")
_PASSCODE_BEFORE = re.compile(r"(?:密码|验证码|口令|pin)[是为:\s]{0,2}$", re.IGNORECASE)
_SERVICE_NUMBER = re.compile(r"11[0249]|12[02]|100\d\d|123\d\d|95\d{3}")
# These are names, unless they count something.
_KNOWN_BY_DIGITS = re.compile(r"100(?:10|86)|123(?:06|15)|955\d\d|985|211|996|618|404")
_DOTTED = r"(?:1[0-2]|[1-9])\.(?:[12]\d|3[01]|[1-9])"
# "10.1" is a decimal, unless the words after it can only follow a day.
_DAYS_WITH_DOTS = (
    rf"(?<![\d.分价在])(?:{_DOTTED}[到至~-]{_DOTTED}(?:号|(?=放假|的?(?:酒店|机票|车票|假期)))"
    rf"|{_DOTTED}(?:号(?=[那当]天)|号?(?=放假|出发|入住|退房)))"
)
_SCORE = re.compile("比分|比例|[赢输]了")
_MONEY_OR_AREA = tuple("元块万亿美欧英港平%")
_LONGEST_QUANTITY = 6
_MOST_DIGITS = 16


def read_aloud(text: str) -> str:
    """The text with no digits: a PIN is read "四零七幺", and an amount "四千零七十一"."""
    # A wide comma parts a list, unless it stands in a sum of money.
    text = re.sub(r"(?<=\d)，(?=\d)(?!\d{3}(?:，\d{3})*[元块])", "、", text)
    text = simplified(unicodedata.normalize("NFKC", text)).translate(_ONE_FORM)
    before, after = _NO_LETTER_BEFORE, _NO_LETTER_AFTER
    for pattern, reading in (
        (r"[a-z0-9][a-z0-9._-]{0,63}@[a-z0-9.-]*[a-z]|www\.[a-z0-9./_-]*[a-z0-9]", _address),
        (r"(?<!\d)(\d{4})([-/.])(\d\d?)\2(\d\d?)(?![\d-]|\.\d)", _date),
        (r"(?<![\d.])\d+(?:\.\d+){3,}", _address),
        (r"(?<![\d.])\d+(?:\.\d+){2}", lambda m: "点".join(map(_quantity, m[0].split(".")))),
        (r"(?<![a-z])(fm|调频) ?(\d+\.\d+)", _station),
        (_DAYS_WITH_DOTS, _days_with_dots),
        (r"(?<![a-z])(k?n|kf)(9\d)(?!\d)", lambda m: m[1] + m[2].translate(_DIGITS)),
        (r"(?<=\d)\.00(?!\d)", ""),
        (r"(?<=\d{3})(?-i:M)(?![a-z0-9])", "兆"),
        (r"(?<![\d.-])((?:19|20)\d\d)([-/.])(0?[1-9]|1[0-2])(?![\d-])()", _date),
        (r"(?<![\d:])(\d+):(\d+)(?::(\d\d))?", _time),
        (
            rf"(?<![a-z])({_any_of(_CURRENCIES)}) ?((?:{_WITH_COMMAS}|{_NUMBER})[万亿]?)元?",
            lambda m: m[2] + _CURRENCIES[m[1].lower()],
        ),
        (rf"(?<=\d) ?({_any_of(_LATIN_UNITS)}){after}", lambda m: _LATIN_UNITS[m[1].lower()]),
        (rf"{before}({_NUMBER})(?-i:([mghw])){after}", lambda m: m[1] + _LETTER_UNITS[m[2]]),
        (r"(?<!\d)(\d+)([/⁄])(\d+)", _slashed),
        (rf"(?<=[\d{_COUNTERS}])/(?=[{_COUNTERS}月日])", "每"),
        (_RANGE, _range),
        (rf"(?<![a-z0-9-])(?<!\d )-(?={_NUMBER}([到~]-?{_NUMBER})?(度)?)", _minus),
        (rf"({_WITH_COMMAS})(?!%)", lambda m: _quantity(m[0])),
        (
            rf"({_WITH_COMMAS}|{_NUMBER}) ?([%‰])",
            lambda m: f"{'百' if m[2] == '%' else '千'}分之{_quantity(m[1])}",
        ),
        (r"(?<![a-z])(rh|hiv)([是为]?)([-+])(?!\d)", _test_result),
        (r"(?<=\d)\*+|\*+(?=\d)", lambda m: "星号" if len(m[0]) == 1 else "星" * len(m[0])),
        (rf"{before}({_any_of(_ROMAN)})(?=[期型级度])", lambda m: _ROMAN[m[1].lower()]),
        (r"(?<![\d.])\d+(?:[- ]\d+)+(?![\d.])", _groups),
        (_NUMBER, _number),
        (rf"(?<=[{_NUMERALS}元])[-~](?=[{_NUMERALS}负])", "到"),
        (_any_of(_SIGNS), lambda m: _SIGNS[m[0]]),
    ):
        text = re.sub(pattern, reading, text, flags=re.IGNORECASE)
    return text


def _sentence_before(match: re.Match[str]) -> str:
    return re.split("[。!?;]", match.string[: match.start()])[-1]


def _kind_before(match: re.Match[str]) -> str | None:
    """The name of the group of _KINDS that the sentence has last, if any."""
    return [None, *(word.lastgroup for word in _KINDS.finditer(_sentence_before(match)))][-1]


def _address(match: re.Match[str]) -> str:
    """An address for e-mail, the web or a network, sign by sign."""
    return "".join(_IN_AN_ADDRESS.get(sign, sign) for sign in match[0]).translate(_CODE_DIGITS)


def _date(match: re.Match[str]) -> str:
    year, _, month, day = match.groups()
    if not day and (_kind_before(match) or _UNIT.match(match.string, match.end())):
        return match[0]
    return f"{year}年{int(month)}月" + (f"{int(day)}日" if day else "")


def _station(match: re.Match[str]) -> str:
    return match[1] + match[2].replace(".", "点").translate(_CODE_DIGITS)


def _days_with_dots(match: re.Match[str]) -> str:
    return "到".join(f"{month}月{day}号" for month, day in re.findall(r"(\d+)\.(\d+)", match[0]))


def _time(match: re.Match[str]) -> str:
    hour, minute, second = match.groups()
    is_on_a_clock = len(hour) <= 2 and int(hour) <= 24 and re.fullmatch(r"[0-5]\d", minute)
    if not is_on_a_clock or _SCORE.search(
        _sentence_before(match) + match.string[match.end() :][:3]
    ):
        return "比".join(map(_quantity, filter(None, match.groups())))
    past = f"{'零' if minute[0] == '0' else ''}{_quantity(minute)}分" if int(minute) else ""
    return f"{int(hour)}点{past}" + (f"{_quantity(second)}秒" if second else "")


def _slashed(match: re.Match[str]) -> str:
    """A fraction, a day of the year, or two numbers such as a blood pressure."""
    first, sign, second = match.groups()
    if "0" in (first[0], second[0]) or max(len(first), len(second)) > 4:
        return f"{first} {second}"
    is_a_day = int(first) <= 12 and int(second) <= 31
    is_a_part = int(first) < int(second) and (int(second) <= 10 or second in ("100", "1000"))
    is_when = re.match("[号日去那到前]|之前|以前", match.string[match.end() :])
    if sign == "⁄" or (is_a_part and not (is_a_day and is_when)):
        return f"{_quantity(second)}分之{_quantity(first)}"
    if is_a_day:
        return f"{first}月{second}" + ("" if is_when and is_when[0] in "号日" else "号")
    return f"{_quantity(first)}、{_quantity(second)}"


def _range(match: re.Match[str]) -> str:
    """The start of a range with its 到, or else the match as it is: "12-302室" is no range."""
    low, unit, dash, high, following = match.groups()
    rest = match.string[match.end() + len(high) :]
    if dash == "-" and not unit and _SCORE.search(_sentence_before(match)) and len(low + high) < 7:
        return f"{low}比"
    is_rising = float(low) < float(high) and not re.match(r"0\d", low) and following != "-"
    is_measured = _UNIT.match(rest) or "." in low + high or _kind_before(match) == "amount"
    is_alike = len(low) == len(high) <= 2 and _kind_before(match) != "code"
    is_named = len(high) > 2 and _NAMED_AFTER.match(rest)
    if not (unit or dash == "~" or (is_rising and (is_measured or is_alike) and not is_named)):
        return match[0]
    if unit or "." in low:
        return f"{low}{unit}到"
    return f"{low.translate(_DIGITS) if _is_year(low, rest) else low}到"


def _minus(match: re.Match[str]) -> str:
    return "零下" if match[2] else "负"


def _test_result(match: re.Match[str]) -> str:
    return match[1] + match[2] + ("阳性" if match[3] == "+" else "阴性")


def _groups(match: re.Match[str]) -> str:
    return " ".join(re.findall(r"\d+", match[0])).translate(_CODE_DIGITS)


def _number(match: re.Match[str]) -> str:
    number, after = match[0], match.string[match.end() :].lstrip()
    if "." in number:
        return _quantity(number)
    if _is_year(number, after):
        return number.translate(_DIGITS)
    if _is_code(match, after):
        return number.translate(_CODE_DIGITS)
    is_counted = after and after[0] in _COUNTERS and not after.startswith(("分之", "年级"))
    if number == "2" and is_counted and not _sentence_before(match).endswith("第"):
        return "两"
    return _quantity(number)


def _is_year(number: str, after: str) -> bool:
    if re.fullmatch(r"(?:1\d|20)\d\d", number):
        return bool(re.match("[届级]|年(?!的?历史|前)", after))
    return len(number) == 2 and bool(
        re.match(r"年\d\d?月", after)
        or (number >= "60" and re.match("年(?:的(?!\\w)|的?时候|出?生|毕业)", after))
        or (number in ("70", "80", "90", "00", "85", "95") and after.startswith("后"))
    )


def _is_code(match: re.Match[str], after: str) -> bool:
    number, before = match[0], _sentence_before(match)
    if len(number) == 1 or (len(number) == 2 and after[:1] in ("月", "日")):
        return False
    if number[0] == "0" or len(number) > _MOST_DIGITS:
        return True
    if len(number) > 3 and _PASSCODE_BEFORE.search(before):
        return True
    is_near = any(word["code"] for word in _KINDS.finditer(before[-4:]))
    is_long = len(number) > _LONGEST_QUANTITY and not number.endswith("000")
    is_likely = (len(number) > 3 and is_near) or is_long
    if is_likely and _kind_before(match) != "amount" and not after.startswith(_MONEY_OR_AREA):
        return True
    if len(number) > 2 and (_NAMED_AFTER.match(after) or re.search("(?<![A-Z])[A-Z]$", before)):
        return True
    if before.endswith("+") and not re.search(r"\d\+$", before):
        return True
    is_in_a_range = re.match(r"到[\d百负]", after) or re.search(r"\d.?到$", before)
    if _UNIT.match(after) or is_in_a_range or before.endswith(("负", "零下")):
        return False
    if re.match("[kmgt]b|(?-i:k)(?![a-z0-9])", after, re.IGNORECASE):
        return False
    is_by_a_letter = re.search("[A-Za-z]·?$|[A-Z] $|[星#]$", before) or re.match("[A-Za-z]", after)
    if is_by_a_letter and (len(number) > 2 or _kind_before(match) == "code"):
        return True
    if _SERVICE_NUMBER.fullmatch(number) and re.search("[打叫找给]了?$", before):
        return "给" not in before[-2:] or after.startswith("打")
    if _KNOWN_BY_DIGITS.fullmatch(number) and not re.search(r"[费价卖欠存花付借赚剩额]", before):
        return True
    if len(number) == 6 and "股" in match.string:
        return not number.endswith("000") or _kind_before(match) != "amount"
    return _kind_before(match) == "code" and (
        is_near or (len(number) > 2 and not number.endswith("00"))
    )


def _quantity(number: str) -> str:
    import cn2an

    whole, _, fraction = number.replace(",", "").partition(".")
    if len(whole) > _MOST_DIGITS:
        return f"{whole}点{fraction}".rstrip("点").translate(_DIGITS)
    spoken = re.sub("^二(?=[千万亿])", "两", str(cn2an.an2cn(int(whole))))
    return spoken + (f"点{fraction.translate(_DIGITS)}" if fraction else "")


def in_pinyin(text: str) -> str:
    """English text with the Chinese names in it as an English voice can read them."""
    from pypinyin import lazy_pinyin

    return re.sub(f"[{HAN}]+", lambda name: " ".join(lazy_pinyin(name[0])).title(), text)
