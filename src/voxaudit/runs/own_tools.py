"""The user's own tool definitions, offered in every case."""

from dataclasses import replace
from pathlib import Path

from voxaudit.core.case import Case
from voxaudit.core.errors import InputError
from voxaudit.core.toolbox import Toolbox
from voxaudit.store.text_files import read_rows
from voxaudit.store.validation import validate
from voxaudit.studio.scenario_file import ToolForm, toolbox_of


def read_tools(path: Path) -> Toolbox:
    """JSON or JSON Lines, in either of OpenAI's forms. Each may add the `result` of a call."""
    forms = []
    for row in read_rows(path):
        inner = row.fields.get("function")
        fields = {**row.fields, **(inner if isinstance(inner, dict) else {})}
        known = {name: fields[name] for name in ToolForm.model_fields if name in fields}
        forms.append(validate(ToolForm, known, lambda location, row=row: row.origin))  # type: ignore[misc]
    if not (toolbox := toolbox_of(forms, str)):
        raise InputError(f"{path}:1: it has no tools. Write a JSON list of function definitions.")
    return toolbox


def with_tools(case: Case, own: Toolbox) -> Case:
    """A case's tool stays where the names are the same: its result is part of the test."""
    if case.toolbox is None:
        return replace(case, toolbox=own)
    more = tuple(tool for tool in own.tools if tool.name not in case.toolbox.results)
    tools, results = case.toolbox.tools + more, {**own.results, **case.toolbox.results}
    return replace(case, toolbox=replace(case.toolbox, tools=tools, results=results))
