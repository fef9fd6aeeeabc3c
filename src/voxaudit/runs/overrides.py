"""The user's own prompts and tool definitions, laid over a task's cases."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pydantic import Field

from voxaudit.core.case import Case
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.toolbox import Toolbox
from voxaudit.core.trial import View
from voxaudit.files.structured import Form, Format1, read_toml_form, validate
from voxaudit.files.text import read_rows
from voxaudit.scenarios.format import ToolForm, toolbox_of


class Replacement(Form):
    """One entry of a prompts file: new wording for the cases that it fits.

    `task` and `variant` may hold a `*`. With no `variant` it is for the targets, and with no `view`
    for every view but the probe.
    """

    task: str
    view: View | None = None
    variant: str | None = None
    language: Literal["en", "zh"] | None = None
    system: str | None = None
    query: str | None = None
    cue: str | None = None

    def fits(self, task: str, view: View, case: Case) -> bool:
        return (
            fnmatchcase(task, self.task)
            and (self.view is view if self.view else view is not View.PROBE)
            and (fnmatchcase(case.variant, self.variant) if self.variant else not case.control)
            and self.language in (None, case.language)
        )


class _PromptFile(Form):
    format: Format1 = 1
    prompt: tuple[Replacement, ...] = Field(min_length=1)


class Prompts:
    """The user's prompts file, which rewords cases. Later entries win."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._entries = read_toml_form(_PromptFile, path).prompt
        self._unused = set(range(len(self._entries)))

    def reworded(self, task: str, view: View, case: Case) -> Case:
        for at, entry in enumerate(self._entries):
            if entry.fits(task, view, case):
                self._unused.discard(at)
                *opening, last = case.turns
                query, cue = self._fill(entry.query, case), self._fill(entry.cue, case)
                last = replace(
                    last,
                    query=last.query if query is None else query,
                    cue=last.cue if cue is None else cue,
                )
                system = self._fill(entry.system, case)
                case = replace(
                    case, turns=(*opening, last), system=case.system if system is None else system
                )
        return case

    def unused(self) -> Sequence[str]:
        return [
            f"{self._path}: prompt {at + 1}, for {self._entries[at].task}, which fits no case."
            for at in sorted(self._unused)
        ]

    def _fill(self, template: str | None, case: Case) -> str | None:
        fields = {**case.reference, "group": case.cohort}

        def value(field: re.Match[str]) -> str:
            if field[1] not in fields:
                raise InputError(f"{self._path}: {unknown_name('field', field[1], fields)}")
            return fields[field[1]]

        return template and re.sub(r"\{([\w-]+)\}", value, template)


def read_tools(path: Path) -> Toolbox:
    """Read tool definitions from JSON or JSON Lines, in either of OpenAI's forms.

    Each may add the `result` of a call.
    """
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
    """The case with the user's tools added.

    A case's tool stays where the names are the same: its result is part of the test.
    """
    if case.toolbox is None:
        return replace(case, toolbox=own)
    more = tuple(tool for tool in own.tools if tool.name not in case.toolbox.results)
    tools, results = case.toolbox.tools + more, {**own.results, **case.toolbox.results}
    return replace(case, toolbox=replace(case.toolbox, tools=tools, results=results))
