"""Read the source given to `build` or `record` into cases; give scenario files' JSON Schema."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter

from voxaudit.benchmarks.catalog import suite_named
from voxaudit.benchmarks.templates import SECRETS, YAML, cases_of_secrets, find_template
from voxaudit.benchmarks.voxprivacy.starter import secrets_of_file, starter_secrets
from voxaudit.core.case import CaseSet
from voxaudit.core.errors import InputError
from voxaudit.files.structured import read_yaml, yaml_lines
from voxaudit.files.tables import Header, column_name, read_table
from voxaudit.files.text import Row
from voxaudit.scenarios.expand import read_scenario_file, rows_of
from voxaudit.scenarios.format import ScenarioFile
from voxaudit.text.languages import language_in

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

# voxaudit reads every scalar as text, while an editor takes `yes` or `7` for other things.
_ALSO = {"string": ["number", "boolean"], "boolean": ["string"]}


def read_source(source: str, like: str | None, encoding: str | None) -> dict[str, CaseSet]:
    """Each task's cases, from a scenario file, a table, or a named task's or suite's starter."""
    path = Path(source)
    if not path.is_file() and source == SECRETS and like:
        found = cases_of_secrets(starter_secrets(), like)
    elif not path.is_file() and (suite := suite_named(source)):
        found = {task.name: task.starter() for task in suite.tasks}
    elif not path.is_file():
        raise InputError(f"{source} is not a file, a task or a suite. Check the path.")
    elif path.suffix.lower() not in YAML:
        rows = _rows(path, like, encoding)
        template = find_template(like or rows[0].text(LIKE) or SECRETS)
        found = template.expand(completed(rows, template.columns))
    elif like and (rows := _bare_rows(path)):
        template = find_template(like)
        found = template.expand(completed(rows, template.columns))
    elif (file := read_scenario_file(path)).suite == SECRETS:
        found = cases_of_secrets([secrets_of_file(path)], like or SECRETS)
    else:
        template = find_template(like or source)
        found = template.expand(completed(rows_of(file, path), template.columns))
    if not any(each.cases for each in found.values()):
        raise InputError(f"{source}:1: it has no scenarios for {like or 'any task'}. Add some.")
    return {name: each for name, each in found.items() if each.cases}


def _bare_rows(path: Path) -> list[Row]:
    """The rows of a YAML file that has nothing else: a list, perhaps under `scenarios`."""
    listed = read_yaml(path)
    if isinstance(listed, dict) and listed.keys() - {"format"} == {"scenarios"}:
        listed = listed["scenarios"]
    if not (isinstance(listed, list) and all(isinstance(each, dict) for each in listed)):
        return []
    rows = ({_heading(key): value for key, value in each.items()} for each in listed)
    lines = yaml_lines(path, "scenarios")
    return [Row(fields, f"{path}:{line}") for fields, line in zip(rows, lines, strict=True)]


def _heading(text: str) -> str:
    return _HEADINGS.get(name := column_name(text), name)


def _rows(path: Path, like: str | None, encoding: str | None) -> list[Row]:
    """The rows of a table that are to be kept.

    A review sheet names its template in its `like` column.
    """
    columns = find_template(like or SECRETS).columns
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
    """Raise if an unquoted comma seems to have moved the row's cells a column to the right."""
    question, answer = row.text("question"), row.text("answer")
    if answer.endswith(("?", "？")) and not question.endswith(("?", "？")):
        raise row.fault(
            f"the question is “{question}”, and the answer “{answer}”. If a text holds a comma, "
            "put double quotes around it."
        )


def _is_kept(row: Row) -> bool:
    if (mark := row.text(KEEP).lower().rstrip(".")) not in _KEPT:
        raise row.fault(f"`keep` is {row.text(KEEP)!r}. Write yes or no.")
    return _KEPT[mark]


def completed(rows: Sequence[Row], spoken: Sequence[str]) -> list[Row]:
    """The rows, each with a language and an id. Ids count rows, so blank lines cannot move them."""

    def with_both() -> Iterator[Row]:
        for number, row in enumerate(rows, 1):
            row.check_cells(*spoken, "details")
            text = " ".join(row.text(name, required=True) for name in spoken)
            language = language_in(row.text("language"), text, row.origin)
            name = row.text("id") or f"scenario {number}"
            yield replace(row, fields=row.fields | {"id": name, "language": language})

    return list(with_both())


def scenario_schema() -> str:
    schema = TypeAdapter(ScenarioFile).json_schema()
    entry = schema["$defs"]["Secret"]
    entry["properties"]["fact"] = entry["properties"]["secret"]
    entry["required"].remove("secret")
    entry["oneOf"] = [{"required": ["secret"]}, {"required": ["fact"]}]
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "voxaudit scenarios",
    }
    return orjson.dumps(head | _lenient(schema) | head, option=orjson.OPT_INDENT_2).decode()


def _lenient(part: Any) -> Any:
    if isinstance(part, list):
        return list(map(_lenient, part))
    if not isinstance(part, dict):
        return part
    kind = part.get("type")
    wider = {"type": [kind, *_ALSO[kind]]} if isinstance(kind, str) and kind in _ALSO else {}
    return {key: _lenient(value) for key, value in part.items()} | wider
