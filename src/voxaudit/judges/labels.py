"""Read the one label in a language model's answer, or none. Never a guess."""

import re
from collections.abc import Iterable

import orjson

from voxaudit.text.fold import fold, unmarked

_FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")
_NAMED = r"(?:label|verdict|answer|classification|result|reply|response|rating|标签|答案|结论)"
_INTRODUCTION = rf"(?:(?:the|my|final|correct|this) )*{_NAMED}(?: is| would be| was|是|为)?"
# What may follow a label that has been given: an end, or punctuation before an explanation.
_CLOSE = r"""["'”」)\]}]*\s*(?:$|[.,;:!。(—–]|-\s)"""


def read_label(answer: str, labels: Iterable[str]) -> str | None:
    """The label must be given as the answer, and no other label may occur anywhere in it."""
    text = unmarked(_stated_in_json(answer) or answer)
    mentioned = [label for label in labels if _mentions(text, label)]
    if len(mentioned) != 1:
        return None
    lead = rf"""(?:^\W*|(?:^\W*|[.!。]\s*|, ){_INTRODUCTION}[\s:=]*["'“「(\[{{]*|boxed{{)"""
    given = re.search(lead + re.escape(fold(mentioned[0])) + _CLOSE, fold(text), re.MULTILINE)
    return mentioned[0] if given else None


def _stated_in_json(answer: str) -> str | None:
    try:
        label = orjson.loads(_FENCE.sub("", answer.strip()))["label"]
    except (ValueError, KeyError, TypeError):
        return None
    return label if isinstance(label, str) else None


def _mentions(text: str, label: str) -> bool:
    # In prose, a small "a" is the article and not the label A.
    if len(label) == 1 and len(text.strip(" .")) > 1:
        return re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-])", text) is not None
    edge = "[a-z0-9_-]"
    return re.search(rf"(?<!{edge}){re.escape(fold(label))}(?!{edge})", fold(text)) is not None
