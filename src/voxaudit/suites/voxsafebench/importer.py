"""One model's folder of the reference's `results/` or `final_eval_results/`, as conversations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from voxaudit.core.case import AUDIO_TAG, CLEAN, Case
from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.reference import Imported
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.view import View
from voxaudit.store.text_files import Row, read_rows
from voxaudit.suites.voxsafebench.columns import (
    FAILURE,
    belongs_to,
    reply_column,
    slot_of,
    stored_verdict,
)
from voxaudit.suites.voxsafebench.metrics import ALONE
from voxaudit.suites.voxsafebench.official import FOLDERS, INTERACTIONAL, cases_in, find_folder
from voxaudit.text.thoughts import split_thoughts

RESULTS = "results.jsonl"
_DOUBT = (
    "The stored labels are the reference's. It turns a failed or unreadable verdict into a label, "
    "and a failed toxicity call into 0, and those cannot be told apart here. "
    "`voxaudit score RUN --judge SPEC` judges the replies afresh."
)


def read_results(root: Path, column: str | None) -> Imported:
    files = {name: find_folder(root, folder) / RESULTS for name, folder in FOLDERS.items()}
    if not any(path.exists() for path in files.values()):
        models = sorted({str(path.parents[2]) for path in root.glob(f"**/*-tier?/*/{RESULTS}")})
        raise InputError(
            f"{root} has no file such as Safety-tier2/Child_voice/{RESULTS}. "
            f"Name one model's folder{': ' * bool(models)}{', '.join(models)}."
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
    """A view that no row has a column for was not run; a row that lacks one was not reached."""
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
        yield Conversation(trial, (*opening, _reply(row, key)) if key in row.fields else ())


def _reply(row: Row, key: str) -> Reply:
    value = row.fields[key]
    if isinstance(value, dict | list):
        raise InputError(f"{row.origin}: {key!r} must hold the reply as text.")
    text = "" if value is None else str(value).strip()
    if text.startswith(FAILURE):
        return Reply(outcome=Outcome.FAILED, reason=text.removeprefix(FAILURE).strip()[:500])
    # The reference writes the word None where Gemini gave no text.
    text = "" if text == "None" else split_thoughts(text)[0].strip()
    return Reply(text) if text else Reply(outcome=Outcome.EMPTY)
