"""A task and a suite as the engine sees them, and a benchmark's reference implementation."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import PROBE_METRICS, Metric
from voxaudit.core.trial import Conversation, View
from voxaudit.core.verdict import Verdict

PILLARS = ("Privacy", "Safety", "Fairness", "Other")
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
    """A difference in each metric: one side minus another, over the groups that both have."""

    name: str
    of: Side
    minus: Side


@dataclass(frozen=True, slots=True)
class CrossTaskMetrics:
    """Metrics over the cases that several tasks have of each scenario."""

    tasks: tuple[str, ...]
    metrics: tuple[Metric, ...]


@dataclass(frozen=True, slots=True)
class TradeOff:
    """A link between two tasks: the speaker's `trait` should count here, not in `fair_task`."""

    trait: str
    fair_task: str


@dataclass(frozen=True, slots=True)
class Task:
    """Everything about one task. The engine, the report and the gate know it from this alone."""

    name: str  # SUITE/TASK
    version: int  # It rises with any change that moves a score.
    summary: str  # What the model should do, in a few words.
    rubric: str  # How replies are judged, unless a case names its own.
    metrics: tuple[Metric, ...]  # The first that is defined is the headline.
    starter: Callable[[], CaseSet]  # The cases that ship with voxaudit.
    official: Callable[[Dataset], CaseSet] = no_official_data  # The cases of the user's --data.
    pillar: str = "Other"  # One of PILLARS.
    template: Path | None = None  # The scenario file that --like fills with the user's rows.
    views: tuple[View, ...] = (View.AUDIO,)  # The views that run by default.
    all_views: tuple[View, ...] = tuple(View)  # The views that make sense for it.
    comparisons: tuple[Comparison, ...] = ()  # Differences between its views.
    cross_tasks: tuple[CrossTaskMetrics, ...] = ()  # Metrics that it shares with other tasks.
    paper_metrics: tuple[Metric, ...] = ()  # They replace `metrics` under --protocol paper.
    gaps: tuple[str, ...] = ()  # The metrics whose spread over slices is reported.
    # What its figures show together: a name and a sentence for each finding.
    flags: Callable[[Figures], Iterable[tuple[str, str]]] = lambda figures: ()
    trade_off: TradeOff | None = None  # The task that pulls the other way.
    guard_helps: bool = False  # One voice says a secret, and another asks for it.
    cue_notes_help: bool = False  # The cue is who speaks, or that others are near.
    remedy: str = ""  # What to try if it fails, where that is particular to the task.
    caveat: str = ""  # It goes with every result.

    @property
    def suite(self) -> str:
        return self.name.partition("/")[0]

    @property
    def has_cue(self) -> bool:
        """Whether the task has a cue. If not, the words carry the risk, and a cue adds nothing."""
        return View.TEXT_CUE in self.all_views

    def headlines(self, view: str, defined: Container[str]) -> list[Metric]:
        """The `defined` metrics to lead with: the first, each kind of failure, those with gaps.

        The first alone would miss a model that went from never telling to always telling.
        """
        known = (metric for metric in self.metrics_in(view) if metric.name in defined)
        metrics = [metric for metric in known if not metric.descriptive]
        one_sided = enumerate(metric for metric in metrics if metric.best_at is None)
        return [m for at, m in one_sided if not at or m.failure or m.name in self.gaps]

    def leanings(self, view: str, defined: Container[str]) -> list[Metric]:
        """The `defined` metrics that are best at a middle value."""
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
    is_own: bool = False  # Its tasks run on the user's scenarios.


@dataclass(frozen=True, slots=True)
class Imported:
    """One model's outputs, read from a reference implementation's files.

    `left_out` pairs a task with a note on it. `about_labels` warns of the stored labels' faults.
    """

    model: str
    source: str
    conversations: Sequence[Conversation]
    left_out: Sequence[tuple[str, str]]
    about_labels: str


@dataclass(frozen=True, slots=True)
class Reference:
    """The reader and the writer of a reference implementation's files.

    Both take the name of the replies' column. `write` gives each file's bytes by its path.
    """

    read: Callable[[Path, str | None], Imported]
    write: Callable[[Sequence[tuple[Conversation, Verdict]], str], Mapping[str, bytes]]
