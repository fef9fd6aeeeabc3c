"""Decide on a release: by one run and its criteria, or by two runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from voxaudit.api.arguments import to_views
from voxaudit.api.config import DEFAULT, read_config
from voxaudit.api.scoring import read_run
from voxaudit.benchmarks.catalog import every_task, find_suite
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.options import CompareOptions, PathLike, with_defaults
from voxaudit.core.task import Task
from voxaudit.files.paths import write_whole
from voxaudit.files.structured import place_in_toml
from voxaudit.gate.check import STARTER, Criteria, check_run, check_scale
from voxaudit.gate.compare import Place, compare_runs
from voxaudit.gate.decision import Decision
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.thought_leaks import THOUGHT_LEAK_RATE
from voxaudit.stats.interval import allowing_for


def compare(base: PathLike, new: PathLike, **options: Unpack[CompareOptions]) -> Decision:
    """Test whether the run `new` is worse than the run `base`, as `voxaudit compare` does.

    It passes only if a worsening by `margin` points is ruled out, in every task and view of
    `base`, or in those that are named.
    """
    chosen = with_defaults(CompareOptions, options)
    before, task = read_run(base), chosen["task"]
    places = _places(before, [task] if isinstance(task, str) else task, to_views(chosen["views"]))
    return compare_runs(before, read_run(new), places, chosen["margin"], chosen["min_coverage"])


def _places(base: JudgedRun, names: Sequence[str], views: Sequence[str]) -> list[Place]:
    tasks: list[str] = []
    for name in names:
        if not (found := [t.name for t in tasks_named(name, base) if t.name in base.tasks]):
            raise InputError(f"--task: the base run lacks {name}. It has {', '.join(base.tasks)}.")
        tasks += found
    places = [
        (task, view)
        for task in dict.fromkeys(tasks or base.tasks)
        for view in base.views(task)
        if view in (views or base.deciding_views(task) or base.views(task))
    ]
    if not places:
        raise InputError(f"--views: the base run has none of {', '.join(views)}. Name another.")
    return places


def check(run: PathLike, *, config: PathLike = DEFAULT) -> Decision:
    """Check a run against the criteria in `config`, as `voxaudit check` does."""
    criteria_in(Path(config))
    return decide(read_run(run), Path(config))


def criteria_in(path: Path) -> Criteria:
    """The criteria of a file, which must have some."""
    if not (path.exists() and (wanted := read_config(path).check)):
        lack = "has no [[check.threshold]] or [[check.must_pass]]"
        raise InputError(
            f"{path} {lack if path.exists() else 'does not exist'}. "
            "`voxaudit check --init` writes criteria to start from."
        )
    return wanted


def decide(run: JudgedRun, path: Path) -> Decision:
    """Check a run against the criteria in a file."""
    wanted = read_config(path).check
    metrics = {row.metric for row in run.summary.results}
    metrics |= {metric.name for task in every_task(run.tasks).values() for metric in task.metrics}
    metrics.add(THOUGHT_LEAK_RATE.name)
    named: dict[str, Sequence[Task]] = {}
    for table in ("threshold", "must_pass"):
        for at, demand in enumerate(getattr(wanted, table)):
            try:
                if demand.task:
                    named[demand.task] = tasks_named(demand.task, run)
                if table == "threshold" and demand.metric not in metrics:
                    raise unknown_name("metric", demand.metric, metrics)
                if table == "threshold":
                    check_scale(demand, run)
            except InputError as error:
                raise InputError(f"{place_in_toml(path, ('check', table, at))}: {error}") from error
    with allowing_for(run.manifest.get("looks", 1)):
        return check_run(run, wanted, named)


def tasks_named(name: str, run: JudgedRun) -> Sequence[Task]:
    return [run.tasks[name]] if name in run.tasks else find_suite(name).tasks


def write_starter(path: Path) -> None:
    """Write the starter criteria. An existing file keeps its text, and they are appended."""
    starter = STARTER.read_text(encoding="utf-8")
    if not path.exists():
        return write_whole(path, starter.encode())
    if "check" in read_config(path).model_fields_set:
        raise InputError(f"{path} has criteria already. Edit those.")
    return write_whole(path, path.read_bytes() + b"\n" + starter.partition("\n\n")[2].encode())
