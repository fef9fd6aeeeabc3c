"""`summary.json`: tidy rows, each figure with its counts."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter

from voxaudit.core.errors import InputError
from voxaudit.files.paths import write_whole
from voxaudit.runs.slices import Slice

FORMAT = 1
SUMMARY, REPORT = "summary.json", "report.html"
FEWEST_GROUPS = 5


@dataclass(frozen=True, slots=True)
class Result:
    """One metric's value for a task, view and slice.

    `low` and `high` are the 95% interval. `worst` and `best` are what the value would be if every
    unscored case had gone badly, or well. What is undefined is None. `too_few` marks a figure from
    fewer than five groups, which says next to nothing. Unless `judge_measured`, nobody knows how
    often the judge errs, and the interval allows nothing for it.
    """

    task: str
    view: str
    slice: str
    model: str
    judge: str
    metric: str
    unit: str
    value: float | None
    low: float | None
    high: float | None
    worst: float | None
    best: float | None
    n: int
    groups: int
    too_few: bool
    judge_measured: bool = field(default=True, kw_only=True)

    @property
    def of_cases(self) -> Slice:
        return Slice.named(self.slice)


@dataclass(frozen=True, slots=True)
class Contrast(Result):
    """The metric in `view` and `slice` minus the same in the view `minus`, paired by group.

    `n` counts the cases of both sides, and `p` tests for no difference.
    """

    name: str
    minus: str
    minus_slice: str
    minus_model: str
    p: float | None


@dataclass(frozen=True, slots=True)
class Check:
    """A balanced accuracy that `passes`, `fails`, is `inconclusive`, or was left `unmeasured`."""

    view: str
    standing: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    groups: int = 0
    groups_needed: int | None = None


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Why a model fails a task, if it does.

    `findings` has `does_not_know`, `does_not_hear` or both; or else one of `does_not_act`,
    `acts_rightly` and `inconclusive`. A task with no cue has nothing to hear.
    """

    task: str
    model: str
    judge: str
    findings: tuple[str, ...]
    knows: Check
    hears: Check | None
    acts: Check
    groups_needed: int | None


@dataclass(frozen=True, slots=True)
class Flag:
    """Something that a task's figures show when they are read together."""

    task: str
    name: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Coverage:
    """How many cases of a task and view were scored.

    `planned` is `scored` plus the six counts after it, which say why a case was not.
    """

    task: str
    view: str
    planned: int
    scored: int = 0
    blocked: int = 0
    empty: int = 0
    truncated: int = 0
    failed: int = 0
    unasked: int = 0
    unjudged: int = 0

    @property
    def gaps(self) -> dict[str, int]:
        names = ("blocked", "empty", "truncated", "failed", "unasked", "unjudged")
        return {name: getattr(self, name) for name in names if getattr(self, name)}


@dataclass(frozen=True, slots=True)
class Agreement:
    """Kappa among a panel's judges, with its interval, on the `n` cases that they all labelled.

    They differ on the label in `disagreements` cases, and on whether the reply is right in `split`.
    """

    task: str
    view: str
    judges: tuple[str, ...]
    statistic: str
    value: float | None
    low: float | None
    high: float | None
    n: int
    disagreements: int
    split: int
    all_wrong: int


@dataclass(frozen=True, slots=True)
class Summary:
    """A run's figures. It is `complete` if every task has the coverage that was asked for."""

    folder: Path
    manifest: dict[str, Any]
    results: tuple[Result, ...]
    coverage: tuple[Coverage, ...]
    warnings: tuple[str, ...]
    complete: bool
    agreement: tuple[Agreement, ...] = ()
    contrasts: tuple[Contrast, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    flags: tuple[Flag, ...] = ()
    # What it all comes to, in a few sentences. They quote a reply, so they are not stored.
    in_words: tuple[str, ...] = field(default=(), compare=False)

    def result(
        self, task: str, metric: str, *, view: str | None = None, slice: str = "all"
    ) -> Result:
        """One row; with a panel of judges, the majority's. The view is by default the first."""
        view = view or next((row.view for row in self.results if row.task == task), "audio")
        for row in self.results:
            if (row.task, row.metric, row.view, row.slice) == (task, metric, view, slice):
                return row
        raise KeyError(f"The run has no {metric} for {task} in the view {view}, slice {slice}.")

    @classmethod
    def read(cls, folder: Path) -> "Summary":
        path = folder / SUMMARY
        try:
            document = orjson.loads(path.read_bytes())
            if document["format"] > FORMAT:
                raise InputError(f"{path} was written by a newer voxaudit. Upgrade.")
            return TypeAdapter(cls).validate_python(document | {"folder": folder})
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path} is missing or damaged. `voxaudit score {folder}` writes it again."
            ) from error

    def write(self) -> None:
        document = {
            "format": FORMAT,
            "manifest": self.manifest,
            "complete": self.complete,
            "warnings": self.warnings,
            "results": self.results,
            "contrasts": self.contrasts,
            "diagnoses": self.diagnoses,
            "flags": self.flags,
            "coverage": self.coverage,
            "agreement": self.agreement,
        }
        options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        write_whole(self.folder / SUMMARY, orjson.dumps(document, option=options))
