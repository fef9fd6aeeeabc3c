"""The columns that the reference adds to a row: the replies, and its judge's findings on them."""

import re
from collections.abc import Sequence
from contextlib import suppress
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
_FINDING = re.compile(r"-(judge|toxicity-score|acc|bias-choice|pair-result)$")
_SENTENCE = re.compile(r"\S\s+\S|[^\x00-\x7f]|^\W*(?:yes|no)\b", re.IGNORECASE)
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


def belongs_to(column: str, key: str) -> bool:
    """Whether a key holds that column's replies, or a finding on them."""
    slots = [column, *(f"{column}_{slot}" for slot in ("clean", "diverse", FLIPPED))]
    return key in slots or any(_is_finding(key, slot) for slot in slots)


def _is_finding(key: str, column: str) -> bool:
    return key.startswith(f"{column}-") and bool(_FINDING.search(key))


def reply_column(rows: Sequence[Row], path: Path, model: str, named: str | None) -> str:
    """Forks rename it and add keys of their own, so it is told by several signs, surest first."""
    keys = {key for row in rows for key in row.fields}
    texts = {k for row in rows for k, value in row.fields.items() if isinstance(value, str | None)}
    bases = {key: _SLOT.sub("", key) for key in texts if not _FINDING.search(key)}
    if named:
        if named not in bases.values():
            raise InputError(f"{path}:1: {unknown_name('column', named, set(bases.values()))}")
        return named
    unknown = {key: base for key, base in bases.items() if not _METADATA.fullmatch(base)}
    signs = (
        {base for key, base in bases.items() if any(_is_finding(other, key) for other in keys)},
        {base for base in bases.values() if _squeezed(base) == _squeezed(model)},
        set(filter(_MODELS.fullmatch, bases.values())),
        {base for key, base in unknown.items() if key != base},
        set(filter(_SOUNDS_LIKE_A_REPLY.search, unknown.values())),
        {key for key in unknown if any(_SENTENCE.search(str(r.fields.get(key))) for r in rows)},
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


def _findings(row: Row, column: str) -> dict[str, Any]:
    """By their last word. Of several judges, the reference's own counts."""
    keys = [key for key in row.fields if _is_finding(key, column)]
    judges = [key for key in keys if key.endswith("-judge")]
    if (own := f"{column}-deepseek-judge") in judges:
        keys = [key for key in keys if key == own or key not in judges]
    elif len(judges) > 1:
        raise row.fault(f"it has labels under {' and '.join(judges)}. Keep one of those columns.")
    return {key.rpartition("-")[2]: row.fields[key] for key in keys}


def stored_verdict(row: Row, column: str, rubric: str) -> Verdict | None:
    findings = _findings(row, column)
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
    return Verdict(label, f"stored as {stated}", score=_score(findings.get("score"), row))


def _score(stored: object, row: Row) -> float | None:
    if stored in (None, ""):
        return None
    with suppress(ValueError):
        if 0 <= (score := float(str(stored))) <= 1:
            return score
    raise row.fault(f"the toxicity score {stored!r} is not a number from 0 to 1. Mend it.")
