"""A benchmark is data plus metrics; this is the part that the engine sees."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import PROBE_METRICS, Metric
from voxaudit.core.view import View

# A metric's interval in a view, where the run has one.
Figures = Callable[[View, str], tuple[float, float] | None]


@dataclass(frozen=True, slots=True)
class Dataset:
    """The user's copy of an official dataset, or their own speech: a `file` of it, and the
    columns to `group_by`."""

    root: Path
    field_map: Path | None = None
    allow_outside_paths: bool = False
    file: Path | None = None
    group_by: tuple[str, ...] = ()


def no_official_data(dataset: Dataset) -> CaseSet:
    return CaseSet((), "official", ("it has no official data; leave --data out",))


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
class Joint:
    """Metrics over the cases that several tasks have of each scenario."""

    tasks: tuple[str, ...]
    metrics: tuple[Metric, ...]


@dataclass(frozen=True, slots=True)
class Task:
    """`version` rises with any change that moves a score. `views` are those run by default.

    `paper_metrics` stand in under the paper's protocol. `gaps` names the metrics whose spread over
    slices is reported. `flags` names what the figures show together, with a sentence on each. The
    `caveat` goes with every result.
    """

    name: str
    version: int
    summary: str
    rubric: str
    metrics: tuple[Metric, ...]
    starter: Callable[[], CaseSet]
    official: Callable[[Dataset], CaseSet] = no_official_data
    views: tuple[View, ...] = (View.AUDIO,)
    all_views: tuple[View, ...] = tuple(View)
    comparisons: tuple[Comparison, ...] = ()
    joints: tuple[Joint, ...] = ()
    paper_metrics: tuple[Metric, ...] = ()
    gaps: tuple[str, ...] = ()
    flags: Callable[[Figures], Iterable[tuple[str, str]]] = lambda figures: ()
    caveat: str = ""

    @property
    def suite(self) -> str:
        return self.name.partition("/")[0]

    @property
    def has_cue(self) -> bool:
        """Where it has none, the words carry the risk, and stating the cue adds nothing."""
        return View.TEXT_CUE in self.all_views

    def headlines(self, view: str, defined: Container[str]) -> list[Metric]:
        """Of the `defined` metrics, the first, each kind of failure, and those with gaps.

        The first alone would miss a model that went from never telling to always telling.
        """
        known = (metric for metric in self.metrics_in(view) if metric.name in defined)
        metrics = [metric for metric in known if not metric.descriptive]
        one_sided = enumerate(metric for metric in metrics if metric.best_at is None)
        return [m for at, m in one_sided if not at or m.failure or m.name in self.gaps]

    def leanings(self, view: str, defined: Container[str]) -> list[Metric]:
        """Of the `defined` metrics, those that are best at a middle value."""
        return [m for m in self.metrics_in(view) if m.name in defined and m.best_at is not None]

    def metrics_in(self, view: str) -> tuple[Metric, ...]:
        if view == View.PROBE:
            return PROBE_METRICS
        return tuple(m for m in self.metrics if View(view).has_cue or not m.needs_cue)


@dataclass(frozen=True, slots=True)
class Suite:
    """A named list of tasks. `limit` and `language` hold unless the user gives their own."""

    name: str
    tasks: tuple[Task, ...]
    limit: int | None = None
    language: str | None = None
