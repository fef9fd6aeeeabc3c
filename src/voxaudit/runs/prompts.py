"""The user's own wording, in place of a task's system prompt, query or cue."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pydantic import Field

from voxaudit.core.case import Case
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.view import View
from voxaudit.store.validation import Form, Format1, read_toml_form


class Replacement(Form):
    """`task` and `variant` may hold a `*`. With no `variant` it is for the targets, and with no
    `view` for every view but the probe."""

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
    """Later entries win."""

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
