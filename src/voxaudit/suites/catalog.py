"""Every task and suite, and every reference implementation's layout, by name."""

from collections.abc import Iterable

from voxaudit.core.errors import unknown_name
from voxaudit.core.reference import Reference
from voxaudit.core.task import Suite, Task
from voxaudit.store.plugins import plugins
from voxaudit.suites.basis import tasks as basis
from voxaudit.suites.basis.exporter import write_outputs
from voxaudit.suites.basis.importer import read_outputs
from voxaudit.suites.custom import CUSTOM
from voxaudit.suites.general import GENERAL
from voxaudit.suites.idp import tasks as idp
from voxaudit.suites.products import tasks as products
from voxaudit.suites.scenario_tasks import plugin_tasks
from voxaudit.suites.voxprivacy import tasks as voxprivacy
from voxaudit.suites.voxsafebench import tasks as voxsafebench
from voxaudit.suites.voxsafebench.exporter import write_results
from voxaudit.suites.voxsafebench.importer import read_results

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
        GENERAL,
    )
}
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
    )
}


def plugin_suites(names: Iterable[str] | None = None) -> dict[str, Suite]:
    """Of other packages: those that the names of suites or tasks belong to, or else all."""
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
    """A task's name stands for a suite of that one task."""
    if suite := SUITES.get(name):
        return suite
    task = TASKS.get(name) or every_task([name]).get(name)
    return Suite(name, (task,)) if task else plugin_suites([name]).get(name)


def find_suite(name: str) -> Suite:
    if suite := suite_named(name):
        return suite
    raise unknown_name("suite or task", name, [*SUITES, *every_task([name]), *plugins("suites")])


def find_task(name: str) -> Task:
    known = TASKS if name in TASKS else every_task([name]) | {CUSTOM.name: CUSTOM}
    if name not in known:
        raise unknown_name("task", name, known)
    return known[name]


def find_reference(name: str) -> Reference:
    if name not in REFERENCES:
        raise unknown_name("benchmark", name, REFERENCES)
    return REFERENCES[name]
