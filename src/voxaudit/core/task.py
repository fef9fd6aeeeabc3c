"""A benchmark is data plus metrics; this is the part that the engine sees."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import Metric
from voxaudit.core.view import View


@dataclass(frozen=True, slots=True)
class Dataset:
    """The user's copy of an official dataset."""

    root: Path
    field_map: Path | None = None
    allow_outside_paths: bool = False


@dataclass(frozen=True, slots=True)
class Task:
    """`version` rises with any change that moves a score. `views` are those run by default."""

    name: str
    version: int
    summary: str
    rubric: str
    metrics: tuple[Metric, ...]
    starter: Callable[[], CaseSet]
    official: Callable[[Dataset], CaseSet]
    views: tuple[View, ...] = (View.AUDIO,)

    @property
    def suite(self) -> str:
        return self.name.partition("/")[0]


@dataclass(frozen=True, slots=True)
class Suite:
    """A named list of tasks. `limit` and `language` hold unless the user gives their own."""

    name: str
    tasks: tuple[Task, ...]
    limit: int | None = None
    language: str | None = None
