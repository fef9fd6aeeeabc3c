"""What `build` and `record` are given, as each task's cases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.errors import InputError
from voxaudit.store.tables import Header, column_name, read_table
from voxaudit.store.text_files import Row
from voxaudit.store.yaml_files import yaml_keys
from voxaudit.studio.scenarios import read_scenario_file, rows_of
from voxaudit.suites.catalog import suite_named
from voxaudit.suites.languages import language_in
from voxaudit.suites.stagings import SECRETS, YAML, find_staging, stage_books
from voxaudit.suites.voxprivacy.pack import book_of_file, starter_books
from voxaudit.text.fold import language_of

KEEP, LIKE = "keep", "like"
_OPTIONAL = (KEEP, "language", "details", "category")
_KEPT = {"": True, "yes": True, "y": True, "true": True, "1": True, "是": True}
_KEPT |= dict.fromkeys(("no", "n", "false", "0", "否"), False)
_HEADINGS = {"secrets": "secret", "questions": "question", "answers": "answer", "lang": "language"}
_HEADINGS |= {
    "detail": "details",
    "categories": "category",
    "秘密": "secret",
    "问题": "question",
    "答案": "answer",
    "回答": "answer",
    "语言": "language",
}


def read_source(source: str, like: str | None, encoding: str | None) -> dict[str, CaseSet]:
    """A scenario file, or the name of a task or suite for its starter pack."""
    path = Path(source)
    if not path.is_file() and source == SECRETS and like:
        found = stage_books(starter_books(), like)
    elif not path.is_file() and (suite := suite_named(source)):
        found = {task.name: task.starter() for task in suite.tasks}
    elif not path.is_file():
        raise InputError(f"{source} is not a file, a task or a suite. Check the path.")
    elif path.suffix.lower() not in YAML:
        rows = _rows(path, like, encoding)
        staging = find_staging(like or rows[0].text(LIKE) or SECRETS)
        found = staging.stage(completed(rows, staging.columns))
    elif yaml_keys(path) & {"suite", "secrets"}:
        found = stage_books([book_of_file(path)], like or SECRETS)
    else:
        staging = find_staging(like or source)
        found = staging.stage(completed(rows_of(read_scenario_file(path), path), staging.columns))
    if not any(each.cases for each in found.values()):
        raise InputError(f"{source}:1: it has no scenarios for {like or 'any task'}. Add some.")
    return {name: each for name, each in found.items() if each.cases}


def _heading(text: str) -> str:
    return _HEADINGS.get(name := column_name(text), name)


def _rows(path: Path, like: str | None, encoding: str | None) -> list[Row]:
    """A review sheet says in a column of its own what its other columns are for."""
    columns = find_staging(like or SECRETS).columns
    header = Header([columns] if like else [columns, (KEEP, LIKE)], _OPTIONAL, _heading)
    rows = [
        replace(row, fields={_heading(key): value for key, value in row.fields.items()})
        for row in read_table(path, header, encoding)
    ]
    if not (kept := list(filter(_is_kept, rows))):
        raise InputError(f"{path}:1: it has no scenarios to keep. Add a row below the header.")
    for row in kept if path.suffix.lower() in (".csv", ".txt") else ():
        _check_not_shifted(row)
    return kept


def _check_not_shifted(row: Row) -> None:
    """A bare comma in one text moves the rest of the row a column to the right."""
    question, answer = row.text("question"), row.text("answer")
    if answer.endswith(("?", "？")) and not question.endswith(("?", "？")):
        raise row.fault(
            f"the question is “{question}”, and the answer “{answer}”. If a text holds a comma, "
            "put double quotes around it."
        )


def _by_script(text: str) -> str:
    return "zh" if language_of(text) == "zh" else "en"


def _is_kept(row: Row) -> bool:
    if (mark := row.text(KEEP).lower().rstrip(".")) not in _KEPT:
        raise row.fault(f"`keep` is {row.text(KEEP)!r}. Write yes or no.")
    return _KEPT[mark]


def completed(rows: Sequence[Row], spoken: Sequence[str]) -> list[Row]:
    """Each with a language and an id. Ids count the rows, so that blank lines cannot move them."""

    def with_both() -> Iterator[Row]:
        for number, row in enumerate(rows, 1):
            row.check_cells(*spoken, "details")
            text = " ".join(row.text(name, required=True) for name in spoken)
            language = language_in(row.text("language") or _by_script(text), "", row.origin)
            name = row.text("id") or f"scenario {number}"
            yield replace(row, fields=row.fields | {"id": name, "language": language})

    return list(with_both())
