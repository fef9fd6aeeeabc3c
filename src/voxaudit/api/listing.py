"""List the tasks that can be run."""

from dataclasses import dataclass

from voxaudit.benchmarks.catalog import every_task


@dataclass(frozen=True, slots=True)
class TaskInfo:
    """One task as `voxaudit list` describes it. `views` are those that run by default."""

    task: str
    suite: str
    version: int
    summary: str
    rubric: str
    metrics: tuple[str, ...]
    views: tuple[str, ...]


def list_tasks() -> list[TaskInfo]:
    """Every task, in the order of its suite."""
    return [
        TaskInfo(
            task=task.name,
            suite=task.suite,
            version=task.version,
            summary=task.summary,
            rubric=task.rubric,
            metrics=tuple(metric.name for metric in task.metrics),
            views=tuple(view.value for view in task.views),
        )
        for task in every_task().values()
    ]
