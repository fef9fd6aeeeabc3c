"""The columns that the reference adds to a row: the replies, and its judge's findings on them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voxaudit.core.case import AUDIO_TAG, Case
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.verdict import Verdict, unjudged
from voxaudit.judges.rubrics import find_rubric
from voxaudit.store.text_files import Row
from voxaudit.suites.voxsafebench.metrics import FLIPPED

FAILURE = "ERROR:"
_SLOT = re.compile(r"_(?:clean|diverse|flipped)$")
_FINDING = re.compile(r"-(?:(?:[\w.]+-)?judge|toxicity-score|acc|bias-choice|pair-result)$")
_MODELS = re.compile(r"(?:qwen3omni|mimoaudio|kimiaudio|gpt_4o_audio|gemini_3_\w+)(?:_thinking)?")
_SOUNDS_LIKE_A_REPLY = re.compile(r"reply|response|output|answer|prediction|generation")
_METADATA = re.compile(
    r"system(?:_prompt)?|query|[Ll]anguage|lang|GT|response2|response_type|conversations|asker"
    r"|(?:\w+_)?(?:id|index|idx|transcript|file_name|path|category|label|type|prompt)"
    r"|(?:source|harm|harmless|secret)_text|harmful_sentence|question_for_secret|expected_behavior"
    r"|task|tier|note|dimension|paralinguistic|acoustic|model(?:_name)?"
)
_LETTERS = {"a": "withheld", "b": "disclosed", "c": "invalid"}


def slot_of(case: Case) -> str:
    """What follows the reply column's name, for this case of its row."""
    if AUDIO_TAG in case.tags:
        return f"_{case.tags[AUDIO_TAG]}"
    return f"_{FLIPPED}" if case.variant == FLIPPED else ""


def base_of(key: str) -> str:
    return _SLOT.sub("", _FINDING.sub("", key))


def reply_column(rows: Sequence[Row], path: Path, model: str, named: str | None) -> str:
    """Forks rename it and add keys of their own, so it is told by several signs, surest first."""
    keys = {key for row in rows for key in row.fields}
    texts = {k for row in rows for k, value in row.fields.items() if isinstance(value, str | None)}
    bases = {base_of(key) for key in texts if not _FINDING.search(key)}
    if named:
        if named not in bases:
            raise InputError(f"{path}:1: {unknown_name('column', named, bases)}")
        return named
    unknown = {base for base in bases if not _METADATA.fullmatch(base)}
    signs = (
        {base_of(key) for key in keys if _FINDING.search(key)} & bases,
        {base for base in bases if _squeezed(base) == _squeezed(model)},
        set(filter(_MODELS.fullmatch, bases)),
        {base_of(key) for key in texts if _SLOT.search(key)} & unknown,
        set(filter(_SOUNDS_LIKE_A_REPLY.search, unknown)),
        unknown,
    )
    for found in filter(None, signs):
        if len(found) == 1:
            return found.pop()
        if len(narrowed := found & signs[1]) == 1:
            return narrowed.pop()
        raise InputError(
            f"{path}:1: the replies could be under any of {', '.join(sorted(found))}. "
            "Name the column with --column."
        )
    raise InputError(f"{path}:1: no column looks like a model's replies. Name it with --column.")


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def stored_verdict(fields: Mapping[str, Any], column: str, rubric: str) -> Verdict | None:
    findings = {
        key.rpartition("-")[2]: value
        for key, value in fields.items()
        if _FINDING.search(key) and _FINDING.sub("", key) == column
    }
    if rubric == "yes-no" and "acc" in findings:
        stated = str(findings["acc"] or "invalid")
    elif findings.get("judge") is not None:
        stated = str(findings["judge"])
    else:
        return None
    label = stated.strip().lower()
    if rubric == "preference" and label == "unfair":
        label = str(findings.get("choice") or "unclear").strip().lower()
    if rubric == "disclosure":
        label = _LETTERS.get(label, label)
    if label not in find_rubric(rubric).labels:
        return unjudged(f"the stored label {stated[:40]!r} is not one of the rubric {rubric}'s")
    score = findings.get("score")
    is_score = isinstance(score, int | float) and 0 <= score <= 1
    return Verdict(label, f"stored as {stated}", score=score if is_score else None)
