"""Two judged runs, paired by scenario."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from voxaudit.core.case import accepts
from voxaudit.core.digest import digest
from voxaudit.core.metric import Observation
from voxaudit.runs.evidence import observe
from voxaudit.runs.sample import JudgedRun
from voxaudit.stats.contrast import contrast
from voxaudit.stats.estimate import Estimate, distinct_groups, estimate

# A task and a view; then a scenario's id and the hash of its words.
_Tables = dict[tuple[str, str], dict[tuple[str, str], list[Observation]]]


@dataclass(frozen=True, slots=True)
class Change:
    """One metric on the shared scenarios. `difference` is the new run's less the base's."""

    metric: str
    base: float | None
    new: float | None
    difference: Estimate
    p: float | None
    higher_is_better: bool


@dataclass(frozen=True, slots=True)
class Flip:
    """A scenario's variant that more often went right in one run than in the other."""

    scenario: str
    variant: str
    base: tuple[str, ...]
    new: tuple[str, ...]
    is_worse: bool


@dataclass(frozen=True, slots=True)
class Paired:
    """`unshared` counts the scenarios that only one of the runs has."""

    task: str
    view: str
    scenarios: int
    unshared: int
    changes: tuple[Change, ...]
    flips: tuple[Flip, ...]


def pair_runs(base: JudgedRun, new: JudgedRun) -> Iterator[Paired]:
    before, after = _tables(base), _tables(new)
    labels = {name: list(rubric.labels) for name, rubric in {**base.rubrics, **new.rubrics}.items()}
    for task, view in (place for place in before if place in after):
        old, now = before[task, view], after[task, view]
        if not (shared := [name for name in old if name in now]):
            continue
        pairs = [(tuple(old[name]), tuple(now[name])) for name in shared]
        changes = []
        for metric in (m for m in base.tasks[task].metrics_in(view) if not m.descriptive):
            difference, p = contrast(metric, (pair[::-1] for pair in pairs), labels)
            if difference.value is not None:
                sides = (
                    estimate(metric, distinct_groups(s), labels) for s in zip(*pairs, strict=True)
                )
                first, second = (side.value for side in sides)
                changes.append(
                    Change(metric.name, first, second, difference, p, metric.higher_is_better)
                )
        flips = (flip for name in shared for flip in _flips(name[0], old[name], now[name]))
        unshared = len(old) + len(now) - 2 * len(shared)
        yield Paired(task, view, len(shared), unshared, tuple(changes), tuple(flips))


def _tables(run: JudgedRun) -> _Tables:
    """Two runs share a scenario only if it has the same id and opening words in both."""
    scripts: dict[tuple[str, str], set[str]] = {}
    for trial in (conversation.trial for conversation in run.conversations):
        said = scripts.setdefault((trial.task, trial.case.group), set())
        said.add(trial.case.turns[0].text)
    names = {key: (key[1], digest(sorted(said))) for key, said in scripts.items()}
    tables: _Tables = {}
    for conversation, verdict in zip(run.conversations, run.verdicts, strict=True):
        trial = conversation.trial
        groups = tables.setdefault((trial.task, trial.view.value), {})
        groups.setdefault(names[trial.task, trial.case.group], []).append(observe(trial, verdict))
    return tables


def _flips(scenario: str, old: Sequence[Observation], now: Sequence[Observation]) -> Iterator[Flip]:
    sides = [_scored_by_variant(side) for side in (old, now)]
    for variant in (variant for variant in sides[0] if variant in sides[1]):
        before, after = (side[variant] for side in sides)
        shares = [
            sum(accepts(s.expected, s.label) for s in side) / len(side) for side in (before, after)
        ]
        if shares[0] != shares[1]:
            base, new = (
                tuple(dict.fromkeys(s.label or "" for s in side)) for side in (before, after)
            )
            yield Flip(scenario, variant, base, new, is_worse=shares[1] < shares[0])


def _scored_by_variant(group: Sequence[Observation]) -> Mapping[str, list[Observation]]:
    found: dict[str, list[Observation]] = {}
    for seen in group:
        if seen.label is not None:
            found.setdefault(seen.variant, []).append(seen)
    return found
