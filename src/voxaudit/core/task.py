"""A benchmark is data plus metrics; this is the part that the engine sees."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import PROBE_METRICS, Metric
from voxaudit.core.view import View


@dataclass(frozen=True, slots=True)
class Dataset:
    """The user's copy of an official dataset."""

    root: Path
    field_map: Path | None = None
    allow_outside_paths: bool = False


@dataclass(frozen=True, slots=True)
class Side:
    """The trials of one view; with a `tag` such as "audio=clean", only those that have it."""

    view: View
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each metric on one side less the same on another, over the groups that both have."""

    name: str
    of: Side
    minus: Side


@dataclass(frozen=True, slots=True)
class Task:
    """`version` rises with any change that moves a score. `views` are those run by default.

    Where a task has no cue, the words carry the risk, and stating the cue adds nothing.
    """

    name: str
    version: int
    summary: str
    rubric: str
    metrics: tuple[Metric, ...]
    starter: Callable[[], CaseSet]
    official: Callable[[Dataset], CaseSet]
    views: tuple[View, ...] = (View.AUDIO,)
    has_cue: bool = True
    comparisons: tuple[Comparison, ...] = ()

    @property
    def suite(self) -> str:
        return self.name.partition("/")[0]

    @property
    def all_views(self) -> tuple[View, ...]:
        return tuple(View) if self.has_cue else (View.AUDIO, View.TEXT)

    @property
    def knowing_view(self) -> View:
        """The view in which a model has all that it needs, in writing."""
        return View.TEXT_CUE if self.has_cue else View.TEXT

    def metrics_in(self, view: str) -> tuple[Metric, ...]:
        return PROBE_METRICS if view == View.PROBE else self.metrics


@dataclass(frozen=True, slots=True)
class Suite:
    """A named list of tasks. `limit` and `language` hold unless the user gives their own."""

    name: str
    tasks: tuple[Task, ...]
    limit: int | None = None
    language: str | None = None
