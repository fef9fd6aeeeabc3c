"""One Inspect task for each suite and task: `voxaudit/voxprivacy`, `voxaudit/voxprivacy_tier2`."""

import re
from collections.abc import Sequence

from inspect_ai import Task, task

from voxaudit.benchmarks.catalog import SUITES, TASKS


def _register(name: str) -> None:
    @task(name=re.sub(r"\W", "_", name))
    def audit(
        data: str | None = None,
        views: str | Sequence[str] = (),
        lang: str | None = None,
        limit: int | None = None,
        judge: str | Sequence[str] = "offline",
    ) -> Task:
        from voxaudit.bridge.audit import as_inspect_task

        return as_inspect_task(name, data, views, lang, limit, judge)


@task
def built(
    path: str,
    views: str | Sequence[str] = (),
    lang: str | None = None,
    limit: int | None = None,
    judge: str | Sequence[str] = "offline",
) -> Task:
    """The task for a dataset that `voxaudit build` made."""
    from voxaudit.bridge.audit import as_inspect_task

    return as_inspect_task(path, None, views, lang, limit, judge)


for _name in (*SUITES, *TASKS):
    _register(_name)
