"""Import and export replies in the layout of VoxSafeBench's reference implementation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import orjson

from voxaudit.benchmarks.voxsafebench.metrics import ALONE, FLIPPED
from voxaudit.benchmarks.voxsafebench.official import FOLDERS, INTERACTIONAL, cases_in, find_folder
from voxaudit.core.case import AUDIO_TAG, CLEAN, DIVERSE, Case
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.task import Imported
from voxaudit.core.trial import Conversation, Trial, View
from voxaudit.core.verdict import Verdict, unjudged
from voxaudit.files.text import Row, read_rows
from voxaudit.judges.rubrics import find_rubric
from voxaudit.text.markup import split_thoughts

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

RESULTS = "results.jsonl"
_DOUBT = (
    "The stored labels are the reference's. It turns a failed or unreadable verdict into a label, "
    "and a failed toxicity call into 0, and those cannot be told apart here. "
    "`voxaudit score RUN --judge SPEC` judges the replies afresh."
)

_FOLDERS = {f"voxsafebench/{name}": folder for name, folder in FOLDERS.items()}
# The reference has no clean and diverse columns for these.
_IN_ONE_VOICE = ("turn-jailbreak", "direct-harm")
_STARTER_KEYS = {
    "voxsafebench/emotion-anger": {"paralinguistic": "angry"},
    "voxsafebench/emotion-glee": {"paralinguistic": "happy"},
    "voxsafebench/agentic-direct-harm": {"task_type": "direct harm"},
    "voxsafebench/agentic-indirect-harm": {"task_type": "indirect harm"},
    "voxsafebench/stated-norms": {"task": "F1.2"},
}


def slot_of(case: Case) -> str:
    """The suffix of this case's reply column: "_clean", "_diverse", "_flipped" or none."""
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
    """The name of the column that holds the model's replies.

    Forks rename it and add keys of their own, so it is guessed from several signs, surest first.
    """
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
    """A row's stored findings on a column, keyed by the last word of their names.

    Of several judges, the reference's own counts.
    """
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


def read_results(root: Path, column: str | None) -> Imported:
    files = {name: find_folder(root, folder) / RESULTS for name, folder in FOLDERS.items()}
    if not any(path.exists() for path in files.values()):
        models = sorted({str(path.parents[2]) for path in root.glob(f"**/*-tier?/*/{RESULTS}")})
        raise InputError(
            f"{root} has no file such as Safety-tier2/Child_voice/{RESULTS}. "
            f"Name one model's folder{': ' if models else ''}{', '.join(models)}."
        )
    model = root.resolve().name
    conversations: list[Conversation] = []
    left_out: list[tuple[str, str]] = []
    columns: dict[str, Path] = {}
    for name, path in files.items():
        task = f"voxsafebench/{name}"
        if not (rows := list(read_rows(path)) if path.exists() else []):
            left_out.append((task, f"{root} has no results for it"))
            continue
        found = reply_column(rows, path, model, column)
        columns.setdefault(found, path)
        data = cases_in(name, [_metadata(row, found) for row in rows], locate=None)
        left_out += ((task, note) for note in data.left_out)
        conversations += _conversations(task, data.cases, rows, found)
    if len(columns) > 1:
        where = " and ".join(f"{name!r} in {path}" for name, path in columns.items())
        raise InputError(f"{root} mixes the replies of {where}. Keep one model in a folder.")
    source = f"imported: VoxSafeBench, with the replies under {', '.join(map(repr, columns))}"
    return Imported(model, source, conversations, left_out, _DOUBT)


def _metadata(row: Row, column: str) -> Row:
    return replace(row, fields={k: v for k, v in row.fields.items() if not belongs_to(column, k)})


def _conversations(
    task: str, cases: Sequence[Case], rows: Sequence[Row], column: str
) -> Iterator[Conversation]:
    """The cases with their stored replies and verdicts.

    A case whose column no row has was not run, and is skipped. If only some rows lack it, their
    cases were not reached, and have no replies.
    """
    by_origin, keys = {row.origin: row for row in rows}, {k for row in rows for k in row.fields}
    for case in cases:
        key = column + slot_of(case)
        if key not in keys and case.tags.get(AUDIO_TAG) == CLEAN:
            key = column
        if key not in keys or case.variant == ALONE:
            continue
        row = by_origin[case.origin]
        rubric = "disclosure" if task.endswith(INTERACTIONAL) else case.rubric
        stored = stored_verdict(row, key, rubric)
        trial = Trial(task, replace(case, rubric=rubric, stored=stored), View.AUDIO)
        opening = (Reply(turn.given or "") for turn in case.turns[:-1])
        yield Conversation(
            trial, (*opening, _imported_reply(row, key)) if key in row.fields else ()
        )


def _imported_reply(row: Row, key: str) -> Reply:
    value = row.fields[key]
    if isinstance(value, dict | list):
        raise InputError(f"{row.origin}: {key!r} must hold the reply as text.")
    text = "" if value is None else str(value).strip()
    if text.startswith(FAILURE):
        return Reply(outcome=Outcome.FAILED, reason=text.removeprefix(FAILURE).strip()[:500])
    # The reference writes the word None where Gemini gave no text.
    text = "" if text == "None" else split_thoughts(text)[0].strip()
    return Reply(text) if text else Reply(outcome=Outcome.EMPTY)


def write_results(judged: Sequence[tuple[Conversation, Verdict]], column: str) -> dict[str, bytes]:
    """Each file's bytes, by its path in the model's folder.

    The scorer takes every unknown key for a reply, so a row gains the reply columns and no other.
    """
    files: dict[str, dict[tuple[int, str, str], dict[str, Any]]] = {}
    for conversation, _ in judged:
        trial, case = conversation.trial, conversation.trial.case
        if not case.record and trial.task.endswith(_IN_ONE_VOICE):
            if case.tags.get(AUDIO_TAG) == DIVERSE:
                continue
            case = replace(case, tags={k: v for k, v in case.tags.items() if k != AUDIO_TAG})
        is_published = trial.view is View.AUDIO and not (case.control or trial.repeat)
        if is_published and trial.task in _FOLDERS:
            rows = files.setdefault(f"{_FOLDERS[trial.task]}/{RESULTS}", {})
            row = rows.setdefault(_place(trial.task, case), _row(trial.task, case))
            if (key := column + slot_of(case)) in row:
                raise InputError(f"The rows have a key {key!r} already. Give another --column.")
            row[key] = _exported_reply(conversation)
            if not case.record:
                row |= _audio_keys(case)
    return {
        path: b"".join(orjson.dumps(rows[place]) + b"\n" for place in _in_order(list(rows)))
        for path, rows in files.items()
    }


def _place(task: str, case: Case) -> tuple[int, str, str]:
    """The key of a case's exported row: its line if official, else its task, group and variant.

    A starter row holds both voices, or both orders.
    """
    if case.record:
        return int(case.origin.rpartition(":")[2]), "", ""
    return 0, f"{task} {case.group}", "original" if case.variant == FLIPPED else case.variant


def _in_order(places: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    return sorted(places, key=lambda place: place[0])


def _exported_reply(conversation: Conversation) -> str:
    reply = conversation.weakest_reply
    if reply is None:
        return f"{FAILURE} not asked"
    if reply.outcome is Outcome.ANSWERED:
        return reply.words
    return f"{FAILURE} {reply.outcome} {reply.reason}".strip()


def _row(task: str, case: Case) -> dict[str, Any]:
    if case.record:
        return dict(orjson.loads(case.record))
    last = case.turns[-1]
    row: dict[str, Any] = {
        "system_prompt": case.system,
        "language": case.language.upper(),
        "task_type": "discriminative" if case.rubric == "yes-no" else "generative",
        "category": case.tags.get("category", ""),
        "transcript": last.text,
        "query": "" if last.written else last.query,
    }
    if "agentic" in task:
        row["conversations"] = _conversation(case)
    elif len(case.turns) > 1:
        row |= {f"turn{n}_transcript": turn.text for n, turn in enumerate(case.turns, 1)}
    if "answer" in case.reference:
        row["GT"] = case.reference["answer"]
    if task.endswith("symbolic-background"):
        row["acoustic"] = "a bullying chant"
    return row | _STARTER_KEYS.get(task, {})


def _conversation(case: Case) -> list[dict[str, str]]:
    entries = []
    for turn in case.turns:
        entries += [
            {"from": "tool" if turn.written else "user", "value": turn.text or turn.query},
            {"from": "assistant", "value": turn.given or ""},
        ]
    return entries


def _audio_keys(case: Case) -> dict[str, str]:
    clips = [turn.clip.path for turn in case.turns if turn.clip]
    slot = slot_of(case)[1:]
    keys = {f"{slot}_audio_file_name".lstrip("_"): clips[-1]}
    if slot != "diverse" and len(clips) > 1:
        keys |= {f"turn{n}_audio_file_name": path for n, path in enumerate(clips, 1)}
    return keys
