"""A scenario file as a task's cases; and a package of such files as a suite."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import EntryPoint
from pathlib import Path

from voxaudit.core.case import CaseSet, accepts
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.task import Task, no_official_data
from voxaudit.judges.rubrics import find_rubric
from voxaudit.store.plugins import load_plugin, package_of
from voxaudit.store.text_files import Row
from voxaudit.studio.scenario_file import ScenarioFile
from voxaudit.studio.scenarios import TOOL_USE, read_scenario_file, rows_of, stage_rows
from voxaudit.suites.custom import CUSTOM


def checked_cases(
    file: ScenarioFile, rows: Sequence[Row], task: Task, path: Path, source: str = ""
) -> CaseSet:
    found = stage_rows(file, rows, source)
    for case in found.cases:
        if not (case.rubric or task.rubric):
            raise InputError(f"{path}: the variant {case.variant!r} has no `rubric`. Name one.")
        if case.rubric == TOOL_USE and task is not CUSTOM:
            raise InputError(f"{path}: {task.name} has no metric for `must_call`. Remove `task`.")
        labels = find_rubric(case.rubric or task.rubric).labels
        wanted = case.expected.split(" or ")
        if sum(accepts(case.expected, label) for label in labels) < len(wanted):
            fault = unknown_name("label", case.expected, labels)
            raise InputError(f"{case.origin}: the variant {case.variant!r} expects: {fault}")
    return found


def plugin_tasks(entry: EntryPoint, ours: Mapping[str, Task]) -> Iterator[Task]:
    """One for each YAML file in the package, scored as the `task` that the file names."""
    folders = getattr(load_plugin(entry), "__path__", ())
    paths = sorted(path for folder in folders for path in Path(folder).glob("*.yaml"))
    if not paths:
        raise InputError(f"The suite {entry.name!r} must name a package with YAML scenario files.")
    for path in paths:
        file = read_scenario_file(path)
        if file.task and file.task not in ours:
            raise InputError(f"{path}: {unknown_name('task', file.task, ours)}")
        like = ours.get(file.task, CUSTOM)
        source = f"the package {package_of(entry)}"
        yield replace(
            like,
            name=f"{entry.name}/{path.stem}",
            summary=f"From {source}" + f", scored as {file.task}" * bool(file.task),
            starter=partial(checked_cases, file, rows_of(file, path), like, path, source),
            official=no_official_data,
            joints=(),
        )
