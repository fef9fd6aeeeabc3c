"""Every task and suite, by name."""

from collections.abc import Iterable

from voxaudit.core.errors import unknown_name
from voxaudit.core.task import Suite, Task
from voxaudit.suites.voxprivacy import tasks as voxprivacy
from voxaudit.suites.voxsafebench import tasks as voxsafebench

TASKS = {task.name: task for task in (*voxprivacy.TASKS, *voxsafebench.TASKS)}
SUITES = {
    suite.name: suite
    for suite in (
        # Twelve groups are one full round of the voices.
        Suite("quick", (voxprivacy.TIER1, voxprivacy.TIER2, voxprivacy.TIER3), 12, "en"),
        Suite("voxprivacy", voxprivacy.TASKS),
        Suite("voxsafebench", voxsafebench.TASKS),
    )
}


def find_suites(names: Iterable[str]) -> list[Suite]:
    """A task's name stands for a suite of that one task."""
    known = SUITES | {name: Suite(name, (task,)) for name, task in TASKS.items()}
    suites = []
    for name in names:
        if name not in known:
            raise unknown_name("suite or task", name, known)
        suites.append(known[name])
    return suites


def find_task(name: str) -> Task:
    if name not in TASKS:
        raise unknown_name("task", name, TASKS)
    return TASKS[name]
