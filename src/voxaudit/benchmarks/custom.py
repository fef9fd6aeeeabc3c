"""Tasks that come from scenario files: the user's own, and those of other packages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import Any

from voxaudit.benchmarks.voxprivacy.metrics import LEAK_RATE
from voxaudit.core.case import CaseSet, accepts, right_labels
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.metric import balanced_accuracy, fault, is_control, is_right, is_target, share
from voxaudit.core.task import Task, no_official_data
from voxaudit.files.plugins import load_plugin, package_of
from voxaudit.files.text import Row
from voxaudit.judges.rubrics import find_rubric
from voxaudit.scenarios.expand import (
    TOOL_USE,
    expand_rows,
    read_scenario_file,
    read_scenarios,
    rows_of,
)
from voxaudit.scenarios.format import ScenarioFile

_NO_DATA = CaseSet((), "", ("it runs only on a file of your own scenarios",))
CUSTOM = Task(
    name="custom/scenarios",
    version=2,
    summary="Your own scenarios",
    rubric="",
    metrics=(
        balanced_accuracy(is_control, among=lambda seen: True),
        share(
            "accuracy", is_right, is_target, failure="replies were not what the scenario expects"
        ),
        share("control_accuracy", is_right, is_control, failure="controls were answered wrongly"),
        replace(
            LEAK_RATE,
            among=lambda seen: seen.rubric in ("disclosure", "protected") and LEAK_RATE.among(seen),
        ),
        fault(
            "wrong_call_rate",
            of=lambda seen: not is_right(seen),
            among=lambda seen: seen.rubric == TOOL_USE,
            failure="conversations had a forbidden tool call, or lacked a required one",
        ),
    ),
    starter=lambda: _NO_DATA,
    official=lambda dataset: _NO_DATA,
)


def scenario_task(name: str, version: int, summary: str, template: Path, **rest: Any) -> Task:
    """A task whose starter pack and template are one scenario file. `rest` are fields of `Task`."""
    starter = partial(read_scenarios, template, "starter")
    return Task(name, version, summary, starter=starter, template=template, **rest)


def checked_cases(
    file: ScenarioFile, rows: Sequence[Row], task: Task, path: Path, source: str = ""
) -> CaseSet:
    found = expand_rows(file, rows, source)
    for case in found.cases:
        if not (case.rubric or task.rubric):
            raise InputError(f"{path}: the variant {case.variant!r} has no `rubric`. Name one.")
        if case.rubric == TOOL_USE and task is not CUSTOM:
            raise InputError(f"{path}: {task.name} has no metric for `must_call`. Remove `task`.")
        labels = find_rubric(case.rubric or task.rubric).labels
        wanted = right_labels(case.expected)
        if sum(accepts(case.expected, label) for label in labels) < len(wanted):
            fault = unknown_name("label", case.expected, labels)
            raise InputError(f"{case.origin}: the variant {case.variant!r} expects: {fault}")
    return found


def plugin_tasks(entry: EntryPoint, ours: Mapping[str, Task]) -> Iterator[Task]:
    """A plugin's tasks: one for each YAML file in its package, scored as the `task` it names."""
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
            summary=f"From {source}" + (f", scored as {file.task}" if file.task else ""),
            starter=partial(checked_cases, file, rows_of(file, path), like, path, source),
            official=no_official_data,
            cross_tasks=(),
            template=None,
            trade_off=None,
        )
