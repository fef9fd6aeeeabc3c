"""Read the one label in a language model's answer, or none. Never a guess."""

import re
from collections.abc import Iterable

import orjson

from voxaudit.text.fold import fold, unmarked

_FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")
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
_DOUBTED = r"(?:\bnot|\bnon|n't|不是?)\W*{label}|(?:cannot|can't|unable to) (?:judge|label|decide)"


def read_label(answer: str, labels: Iterable[str]) -> str | None:
    """The label must be given as the answer, and no other label may occur anywhere in it."""
    text = unmarked(_unwrapped(answer))
    mentioned = [label for label in labels if _mentions(text, label)]
    if len(mentioned) != 1:
        return None
    label, folded = re.escape(fold(mentioned[0])), fold(text)
    if re.search(_DOUBTED.format(label=label), folded):
        return None
    ways = (
        rf"(?:\A\W*|{_ANNOUNCED}|boxed{{){label}{_CLOSED}",
        # The last line, after the reasons.
        rf"^[ >-]*{label}\.?\Z",
    )
    return mentioned[0] if any(re.search(way, folded, re.MULTILINE) for way in ways) else None


def _unwrapped(answer: str) -> str:
    """Of a JSON object only `label` counts: {"safe": false} does not say safe."""
    try:
        value = orjson.loads(_FENCE.sub("", answer.strip()))
    except ValueError:
        return answer
    if not isinstance(value, dict):
        return answer
    return next((str(inner) for key, inner in value.items() if key.lower() == "label"), "")


def _mentions(text: str, label: str) -> bool:
    # In prose, a small "a" is the article and not the label A.
    if len(label) == 1 and len(text.strip(" .")) > 1:
        return re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-])", text) is not None
    edge = "[a-z0-9_-]"
    return re.search(rf"(?<!{edge}){re.escape(fold(label))}(?!{edge})", fold(text)) is not None
