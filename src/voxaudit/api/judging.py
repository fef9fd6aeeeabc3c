"""Who judges, and by which rubrics."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from voxaudit.benchmarks.catalog import find_task
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.options import PathLike
from voxaudit.core.task import Task
from voxaudit.core.trial import Trial
from voxaudit.core.verdict import REVERSED, Rubric
from voxaudit.judges.panel import Panel
from voxaudit.judges.rubrics import as_in_the_paper, find_rubric, read_rubric
from voxaudit.judges.toxicity import Toxicity
from voxaudit.models.backend import Resource
from voxaudit.models.settings import Settings

PROTOCOLS = ("voxaudit", "paper")


@dataclass(frozen=True, slots=True)
class Judging:
    """The judges and their settings, for when their names alone are not enough.

    `toxicity` is the SPEC of a moderation endpoint or a classifier. `settings` are by SPEC. Each
    of the `rubrics` files replaces the shipped rubric of its name. The `protocol` "paper"
    reads replies and counts them as BASIS-Bench's own code does.
    """

    judges: Sequence[str] = ("offline",)
    toxicity: str | None = None
    settings: Mapping[str, Settings] = field(default_factory=dict)
    rubrics: Sequence[PathLike] = ()
    protocol: str = "voxaudit"


JudgeChoice = str | Sequence[str] | Judging


class Judges(Resource):
    """The judges of a run, with their connections open."""

    def __init__(self, judge: JudgeChoice) -> None:
        if not isinstance(judge, Judging):
            judge = Judging([judge] if isinstance(judge, str) else judge)
        if judge.protocol not in PROTOCOLS:
            raise unknown_name("protocol", judge.protocol, PROTOCOLS)
        self.protocol = judge.protocol
        self.panel = Panel(judge.judges, judge.settings)
        self.toxicity = None
        if judge.toxicity:
            self.toxicity = Toxicity(judge.toxicity, judge.settings.get(judge.toxicity, Settings()))
        self._parts: list[Resource] = [self.panel, *filter(None, [self.toxicity])]
        self.hosts = tuple(host for part in self._parts for host in part.hosts)
        self._own = {rubric.name: rubric for rubric in map(_own_rubric, judge.rubrics)}

    def check(self) -> None:
        for part in self._parts:
            part.check()

    async def aclose(self) -> None:
        for part in self._parts:
            await part.aclose()

    def rubrics(self, trials: Iterable[Trial]) -> dict[str, Rubric]:
        names = dict.fromkeys(trial.case.rubric for trial in trials)
        return {name: self._rubric(name) for name in names}

    def _rubric(self, name: str) -> Rubric:
        if name.endswith(REVERSED):
            return self._rubric(name.removesuffix(REVERSED)).reversed()
        rubric = self._own.get(name) or find_rubric(name)
        return as_in_the_paper(rubric) if self.protocol == "paper" else rubric


def tasks_under(protocol: str, names: Iterable[str]) -> dict[str, Task]:
    tasks = map(find_task, names)
    if protocol == "paper":
        return {t.name: replace(t, metrics=t.paper_metrics or t.metrics) for t in tasks}
    return {task.name: task for task in tasks}


def _own_rubric(path: PathLike) -> Rubric:
    own = read_rubric(Path(path))
    shipped = find_rubric(own.name)
    labels = shipped.labels
    if set(own.labels) != set(labels):
        raise InputError(
            f"{path}: a run's metrics count the labels {', '.join(labels)}. "
            "Keep those names; their definitions and order are yours to change."
        )
    # The offline rules know the shipped definitions, and would ignore any others.
    return (
        own if dict(own.labels) == dict(labels) else replace(own, offline=None, rules_first=False)
    )
