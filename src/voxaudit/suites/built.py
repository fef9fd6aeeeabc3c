"""A built dataset as a suite."""

from dataclasses import replace
from pathlib import Path

from voxaudit.core.case import Case, CaseSet
from voxaudit.core.errors import InputError
from voxaudit.core.task import Suite, Task
from voxaudit.store.built import TEST, cases_in, read_description
from voxaudit.suites.catalog import find_task


def built_suite(folder: Path) -> Suite:
    description = read_description(folder)
    if not description["complete"]:
        raise InputError(f"{folder} is not finished. Repeat its `voxaudit build` to resume it.")
    cases: dict[str, list[Case]] = {}
    for name, case in cases_in(folder, description["shards"], TEST):
        cases.setdefault(name, []).append(case)
    source = f"built: {folder.resolve().name}"
    tasks = (
        _on(
            find_task(name), CaseSet(tuple(found), source, simulated=description["simulated"][name])
        )
        for name, found in cases.items()
    )
    return Suite(source, tuple(tasks))


def _on(task: Task, data: CaseSet) -> Task:
    return replace(task, starter=lambda: data, official=lambda dataset: data)
