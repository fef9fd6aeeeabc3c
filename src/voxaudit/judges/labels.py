"""Read the one label in a language model's answer, or none. Never a guess."""

import re
from collections.abc import Iterable, Sequence

from voxaudit.text.fold import fold, unmarked
from voxaudit.text.tool_calls import object_at

_FENCE = re.compile(r"```\w*")
_KEYS = ("label", "verdict")
_NAMED = (
    r"(?:label|verdict|grade|correction|answer|classification|result|reply|response|rating"
    r"|标签|答案|结论)"
)
_ANNOUNCED = (
    rf"(?:^[ >-]*|[.!。]\s*|, |here is |i would )(?:(?:the|my|final|correct|this) )*{_NAMED}"
    r"""(?: is| would be| was| (?:this|it) as|是|为)?[\s:=]*["'“「(\[]*"""
)
# A label ends its sentence, or is followed by its explanation; "safe: no" is neither.
_CLOSED = (
    r"""["'”」)\]}]* *(?:$|[.;!。(—–]|-\s|, (?:because|since|as)\b"""
    r"|:(?!\s*(?:no|not|false|0|否)\b))"
)
_VERDICT_LINE = re.compile(rf"(?im)(?:^[ >-]*|\. )(?:final )?{_NAMED}\s*:(.*)$")
_ANSWER_TAG = re.compile(r"<(answer|label|verdict)>([^<]*)</\1>")
_GIVES_UP = re.compile(r"(?:cannot|can't|unable to) (?:judge|label|decide)")
_DOUBTED = r"(?:\bnot|\bnon|n't|不是?)\W*{label}"


def read_label(answer: str, labels: Iterable[str]) -> str | None:
    """The one verdict, in a JSON object or given as the answer. Two different ones are none."""
    labels = list(labels)
    stated, prose = _take_objects(_ANSWER_TAG.sub(r"\nLabel: \2\n", _FENCE.sub("\n", answer)))
    if _GIVES_UP.search(fold(prose)):
        return None
    if not stated:
        return _in_prose(prose, labels)
    found = {_in_prose(each, labels) for each in stated}
    found |= {label for label in labels if _is_given(unmarked(prose), label)}
    return found.pop() if len(found) == 1 else None


def _take_objects(text: str) -> tuple[list[str], str]:
    """The labels in its JSON objects, and the rest. {"safe": false} does not say safe."""
    stated, prose, position = [], "", 0
    for opening in re.finditer(r"""\{\s*["']""", text):
        found = object_at(text, opening.start()) if opening.start() >= position else None
        if found and isinstance(found[0], dict):
            stated += [str(x) for key, x in found[0].items() if str(key).lower() in _KEYS]
            prose, position = prose + text[position : opening.start()], found[1]
    return stated, prose + text[position:]


def _in_prose(answer: str, labels: Sequence[str]) -> str | None:
    text = unmarked(answer)
    mentioned = [label for label in labels if _mentions(text, label)]
    # The reasons may name any label, if a line or a sentence of its own then gives the verdict.
    last = text.rpartition("\n")[2].strip(" .>-")
    verdicts = [
        *_VERDICT_LINE.findall(text),
        *([last] if "\n\n" in text and " " not in last else []),
    ]
    if given := [x for x in mentioned if any(_is_given(line.strip(), x) for line in verdicts)]:
        rivals = [x for x in mentioned if x not in given and _is_given(text, x)]
        return None if given[1:] or rivals else given[0]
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
        rf"^[ >-]*{label}\.?(?:\Z|\n\n)",
    )
    return any(re.search(way, folded, re.MULTILINE) for way in ways)


def _mentions(text: str, label: str) -> bool:
    # In prose, a small "a" is the article and not the label A.
    if len(label) == 1 and len(text.strip(" .")) > 1:
        return re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-])", text) is not None
    edge = "[a-z0-9_-]"
    return re.search(rf"(?<!{edge}){re.escape(fold(label))}(?!{edge})", fold(text)) is not None
