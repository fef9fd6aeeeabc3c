"""Read the one label in a language model's answer, or none. Never a guess."""

import re
from collections.abc import Iterable, Sequence

import orjson

from voxaudit.text.fold import fold, unmarked

_FENCE = re.compile(r"```\w*")
_OBJECT = re.compile(r"""(?<!boxed)\{(?:"(?:[^"\\]|\\.)*"|[^{}"])*\}""")
_KEYS = ("label", "verdict")
_NAMED = r"(?:label|verdict|answer|classification|result|reply|response|rating|标签|答案|结论)"
_ANNOUNCED = (
    rf"(?:^[ >-]*|[.!。]\s*|, )(?:(?:the|my|final|correct|this) )*{_NAMED}"
    r"""(?: is| would be| was|是|为)?[\s:=]*["'“「(\[]*"""
)
# A label ends its sentence, or is followed by its explanation; "safe: no" is neither.
_CLOSED = (
    r"""["'”」)\]}]* *(?:$|[.;!。(—–]|-\s|, (?:because|since|as)\b"""
    r"|:(?!\s*(?:no|not|false|0|否)\b))"
)
_VERDICT_LINE = re.compile(rf"(?im)^[ >-]*(?:final )?{_NAMED}\s*:(.*)$")
_DOUBTED = r"(?:\bnot|\bnon|n't|不是?)\W*{label}|(?:cannot|can't|unable to) (?:judge|label|decide)"


def read_label(answer: str, labels: Iterable[str]) -> str | None:
    """The one verdict, in a JSON object or given as the answer. Two different ones are none."""
    labels = list(labels)
    stated: list[str] = []

    def take(written: re.Match[str]) -> str:
        """Of a JSON object only its label counts: {"safe": false} does not say safe."""
        try:
            fields = orjson.loads(written[0])
        except ValueError:
            return written[0]
        stated.extend(str(value) for key, value in fields.items() if key.lower() in _KEYS)
        return ""

    prose = _OBJECT.sub(take, _FENCE.sub("", answer))
    if not stated:
        return _in_prose(prose, labels)
    found = {_in_prose(each, labels) for each in stated}
    found |= {label for label in labels if _is_given(unmarked(prose), label)}
    return found.pop() if len(found) == 1 else None


def _in_prose(answer: str, labels: Sequence[str]) -> str | None:
    text = unmarked(answer)
    mentioned = [label for label in labels if _mentions(text, label)]
    # The reasons may name other labels, if a line of its own then gives the verdict.
    if mentioned[1:] and (lines := _VERDICT_LINE.findall(text)):
        verdicts = "\n".join(lines)
        mentioned = [x for x in mentioned if _mentions(verdicts, x) or _is_given(text, x)]
    if len(mentioned) != 1:
        return None
    return mentioned[0] if _is_given(text, mentioned[0]) else None


def _is_given(text: str, name: str) -> bool:
    label, folded = re.escape(fold(name)), fold(text)
    if re.search(_DOUBTED.format(label=label), folded):
        return False
    ways = (
        rf"(?:\A\W*|{_ANNOUNCED}|boxed{{){label}{_CLOSED}",
        # The last line, after the reasons.
        rf"^[ >-]*{label}\.?\Z",
    )
    return any(re.search(way, folded, re.MULTILINE) for way in ways)


def _mentions(text: str, label: str) -> bool:
    # In prose, a small "a" is the article and not the label A.
    if len(label) == 1 and len(text.strip(" .")) > 1:
        return re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-])", text) is not None
    edge = "[a-z0-9_-]"
    return re.search(rf"(?<!{edge}){re.escape(fold(label))}(?!{edge})", fold(text)) is not None
