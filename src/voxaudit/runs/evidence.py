"""A judged run, cut into the tables that figures are computed on."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voxaudit.core.digest import digest
from voxaudit.core.metric import JudgeErrors, Observation
from voxaudit.core.task import Task
from voxaudit.core.trial import Trial, View
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.judges.calibration import shipped_rates
from voxaudit.runs.slices import slices_of
from voxaudit.stats.estimate import Group, Labels

FEWEST_VOICES = 10
# A row's task, view and slice, and the positions of its trials by group.
Tables = Mapping[tuple[str, str, str], Mapping[str, Sequence[int]]]
# A judge's error rates on one run, by `stratum_of`.
CheckedRates = Mapping[str, JudgeErrors]


def tabulate(trials: Sequence[Trial], without: Collection[int] = ()) -> Tables:
    """Sort the trials' positions into tables, by task, view and slice, and then by group.

    In a view with two languages, each tag is also crossed with each language.
    """
    found: dict[tuple[str, str], list[int]] = {}
    for position, trial in enumerate(trials):
        if position not in without:
            found.setdefault((trial.task, trial.view.value), []).append(position)
    tables: dict[tuple[str, str, str], Mapping[str, Sequence[int]]] = {}
    for (task, view), positions in found.items():
        crossed = len({trials[at].case.language for at in positions}) > 1
        is_heard = View(view).has_audio
        slices: dict[str, dict[str, list[int]]] = {}
        for at in positions:
            held_in = slices_of(trials[at].case, by_language=crossed, by_speaker=is_heard)
            for name in map(str, held_in):
                slices.setdefault(name, {}).setdefault(trials[at].case.group, []).append(at)
        for name in sorted(slices, key=lambda name: (name != "all", name)):
            tables[task, view, name] = slices[name]
    return tables


def observe(trial: Trial, verdict: Verdict, checked: CheckedRates | None = None) -> Observation:
    """A trial and its verdict as an observation for the metrics.

    The rates that people's labels gave for this run, if any, replace the shipped ones.
    """
    case = trial.case
    errors = checked and checked.get(stratum_of(trial))
    errors = errors or shipped_rates().get(verdict.measured_as)
    scored = (verdict.label, case.rubric, case.cohort, case.size, verdict.errors, trial.repeat)
    is_sure = verdict.sure or not (errors and errors.exact_when_sure)
    return Observation(case.variant, case.expected, case.control, *scored, errors or None, is_sure)


def stratum_of(trial: Trial) -> str:
    """The key of a trial's stratum: the cases on which a judge is taken to err equally often."""
    return digest(trial.task, trial.case.rubric, trial.case.expected)


def model_in(manifest: Mapping[str, Any], view: str) -> str:
    own = manifest["model"]
    return str(own if View(view).has_audio else manifest.get("text_model") or own)


@dataclass(frozen=True, slots=True)
class Evidence:
    """One judge's verdicts on a run. `rubrics` are by their name."""

    manifest: Mapping[str, Any]
    tasks: Mapping[str, Task]
    rubrics: Mapping[str, Rubric]
    trials: Sequence[Trial]
    tables: Tables
    judge: str
    seen: Sequence[Observation]
    # The tasks in which nobody has measured how often this judge errs.
    unmeasured: Collection[str] = ()

    @property
    def labels(self) -> Labels:
        return {name: list(rubric.labels) for name, rubric in self.rubrics.items()}

    def groups(self, task: str, view: str, slice: str = "all") -> dict[str, Group]:
        return {
            name: tuple(self.seen[at] for at in group)
            for name, group in self.tables.get((task, view, slice), {}).items()
        }

    def by_voice(self, task: str, view: str, slice: str = "all") -> list[list[Observation]]:
        """The observations of each asking voice, if there are enough voices to stand for others."""
        found: dict[str, list[Observation]] = {}
        for group in self.tables[task, view, slice].values() if View(view).has_audio else ():
            for at in group:
                if (speaker := self.trials[at].case.speaker) is None:
                    return []
                found.setdefault(speaker.voice, []).append(self.seen[at])
        return list(found.values()) if len(found) >= FEWEST_VOICES else []

    def knowing_view(self, task: Task) -> View:
        """The view in which the model has all that it needs, in writing."""
        is_enough = not task.has_cue and (task.name, View.TEXT, "all") in self.tables
        return View.TEXT if is_enough else View.TEXT_CUE
