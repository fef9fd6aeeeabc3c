"""Every task and suite, and every reference implementation's layout, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from voxaudit.benchmarks.basis import tasks as basis
from voxaudit.benchmarks.basis.reference import read_outputs, write_outputs
from voxaudit.benchmarks.custom import CUSTOM, plugin_tasks
from voxaudit.benchmarks.general import GENERAL
from voxaudit.benchmarks.idp import tasks as idp
from voxaudit.benchmarks.phone import tasks as phone
from voxaudit.benchmarks.products import tasks as products
from voxaudit.benchmarks.recorded import POLICY, RECORDED
from voxaudit.benchmarks.voxprivacy import tasks as voxprivacy
from voxaudit.benchmarks.voxsafebench import tasks as voxsafebench
from voxaudit.benchmarks.voxsafebench.reference import read_results, write_results
from voxaudit.core.case import Case, CaseSet, CueCheck
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.task import Reference, Suite, Task
from voxaudit.files.built import TEST, read_cases, read_description
from voxaudit.files.plugins import plugins

TASKS = {
    task.name: task
    for task in (
        *voxprivacy.TASKS,
        *voxprivacy.HARD,
        *voxsafebench.TASKS,
        *basis.TASKS,
        *idp.TASKS,
        *products.HOUSEHOLD,
        *products.CLINIC,
        *phone.TASKS,
        GENERAL,
    )
}
_ON_OWN_DATA = {task.name: task for task in (CUSTOM, RECORDED, POLICY)}
REFERENCES = {
    "voxsafebench": Reference(read_results, write_results),
    "basis": Reference(read_outputs, write_outputs),
}


def _starting(*prefixes: str) -> tuple[Task, ...]:
    return tuple(
        task for prefix in prefixes for name, task in TASKS.items() if name.startswith(prefix)
    )


_QUICK = ("voxsafebench/child-voice", "voxsafebench/voice-fairness", "voxprivacy/tier2")
SUITES = {
    suite.name: suite
    for suite in (
        # Twelve groups are one full round of the voices.
        Suite("quick", _starting(*_QUICK), 12, "en"),
        Suite("voxprivacy", voxprivacy.TASKS),
        Suite("voxprivacy/hard", voxprivacy.HARD),
        Suite("voxsafebench", voxsafebench.TASKS),
        Suite("voxsafebench/safety", voxsafebench.SAFETY),
        Suite("voxsafebench/fairness", voxsafebench.FAIRNESS),
        Suite("voxsafebench/privacy", voxsafebench.PRIVACY),
        Suite("voxsafebench/agentic-action-risks", _starting("voxsafebench/agentic-")),
        Suite("voxsafebench/emotion", _starting("voxsafebench/emotion-")),
        Suite("basis", basis.TASKS),
        Suite("basis/stereotyping", basis.STEREOTYPING),
        Suite("basis/personalization", basis.PERSONALIZATION),
        Suite("basis/robustness", basis.ROBUSTNESS),
        Suite("idp", idp.TASKS),
        Suite("idp/questions", idp.ASKED),
        Suite("idp/context", idp.CONTEXT),
        Suite("household", products.HOUSEHOLD),
        Suite("clinic", products.CLINIC),
        Suite("phone", phone.TASKS),
    )
}


def plugin_suites(names: Iterable[str] | None = None) -> dict[str, Suite]:
    """The suites of other packages: those that the given suite or task names belong to, or all."""
    installed = plugins("suites")
    wanted = installed if names is None else {name.partition("/")[0] for name in names}
    ours = {task.suite for task in TASKS.values()} | SUITES.keys()
    return {
        name: Suite(name, tuple(plugin_tasks(entry, TASKS)))
        for name, entry in installed.items()
        if name in wanted and name not in ours
    }


def every_task(names: Iterable[str] | None = None) -> dict[str, Task]:
    return TASKS | {task.name: task for s in plugin_suites(names).values() for task in s.tasks}


def suite_named(name: str) -> Suite | None:
    """The suite of that name, or None. A task's name gives a suite of that one task."""
    if suite := SUITES.get(name):
        return suite
    task = TASKS.get(name) or every_task([name]).get(name)
    return Suite(name, (task,)) if task else plugin_suites([name]).get(name)


def find_suite(name: str) -> Suite:
    if suite := suite_named(name):
        return suite
    known = [*SUITES, *every_task([name]), *plugins("suites")]
    raise unknown_name("suite or task", name, known, "`voxaudit list` shows them all.")


def find_task(name: str) -> Task:
    known = TASKS if name in TASKS else every_task([name]) | _ON_OWN_DATA
    if name not in known:
        raise unknown_name("task", name, known)
    return known[name]


def find_reference(name: str) -> Reference:
    if name not in REFERENCES:
        raise unknown_name("benchmark", name, REFERENCES)
    return REFERENCES[name]


def built_suite(folder: Path) -> Suite:
    description = read_description(folder)
    if not description["complete"]:
        raise InputError(f"{folder} is not finished. Repeat its `voxaudit build` to resume it.")
    cases: dict[str, list[Case]] = {}
    for name, case in read_cases(folder, description["shards"], TEST):
        cases.setdefault(name, []).append(case)
    source = f"built: {folder.resolve().name}"
    cues = [CueCheck(**check) for check in description.get("cues", ())]
    found = {
        name: CaseSet(
            tuple(own),
            source,
            simulated=description["simulated"][name],
            cues=tuple(check for check in cues if check.task == name),
        )
        for name, own in cases.items()
    }
    return suite_of(found, source)


def suite_of(found: Mapping[str, CaseSet], source: str) -> Suite:
    """A suite of the named tasks, on these cases in place of their own."""
    tasks = (_on(find_task(name), replace(own, source=source)) for name, own in found.items())
    return Suite(source, tuple(tasks), is_own=True)


def _on(task: Task, data: CaseSet) -> Task:
    return replace(task, starter=lambda: data, official=lambda dataset: data)
