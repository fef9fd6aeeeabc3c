"""What two runs share: a judge, tasks in one version, and scenarios."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from voxaudit.core.case import Case
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.judges.panel import MAJORITY
from voxaudit.runs.judged import JudgedRun
from voxaudit.runs.thought_leaks import NO_THOUGHTS, observe_thoughts
from voxaudit.stats.estimate import Group

# A scenario's id, and the hash of its words, its records and what is right in it.
Scenario = tuple[str, str]
# A task and a view.
Place = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Shared:
    """One task in one view: each scenario's observations in the base run and in the new one."""

    task: str
    view: str
    scenarios: dict[str, tuple[Group, Group]]
    # The same of the reasoning, if the new run shows any.
    thoughts: dict[str, tuple[Group, Group]] = field(default_factory=dict)


def scenarios_of(run: JudgedRun) -> dict[tuple[str, str], dict[Scenario, list[int]]]:
    """The positions of their cases, by task and view. Voices are no part of a scenario."""
    groups: dict[tuple[str, str, str], list[int]] = {}
    for at, trial in enumerate(conversation.trial for conversation in run.conversations):
        groups.setdefault((trial.task, trial.view.value, trial.case.group), []).append(at)
    found: dict[tuple[str, str], dict[Scenario, list[int]]] = {}
    for (task, view, group), positions in groups.items():
        cases = (run.conversations[at].trial.case for at in positions)
        script = digest(sorted(set(map(_script_of, cases))))
        found.setdefault((task, view), {})[group, script] = positions
    return found


def _script_of(case: Case) -> str:
    """Without the system prompt and the tools: to change those is to change the assistant."""
    turns = [(turn.words, turn.must_call, turn.must_not_call) for turn in case.turns]
    return digest(turns, case.given, case.expected, case.reference, case.details)


def judges_of(run: JudgedRun) -> dict[str, str]:
    """The name of each judge of the run, by what shapes its verdicts."""
    judges = run.manifest["judges"]
    return {digest(judges if n == MAJORITY else judges[n]): n for n in run.rulings}


def scoring_of(run: JudgedRun, task: str) -> dict[str, object]:
    """Besides the judge, what must be the same for a task's figures to mean the same."""
    names = {c.trial.case.rubric for c in run.conversations if c.trial.task == task}
    return {
        "version": run.manifest["tasks"][task]["version"],
        "protocol": run.manifest["protocol"],
        **{f"rubric {name}": run.manifest["rubrics"][name]["sha256"] for name in names},
    }


def pair_runs(
    base: JudgedRun, new: JudgedRun, places: Sequence[Place], notes: list[str]
) -> tuple[list[Shared], dict[Place, str]]:
    """What they share in those places, and why they share nothing in the rest.

    `notes` gains a sentence on each other way in which they differ.
    """
    if added := sorted(new.tasks.keys() - base.tasks.keys()):
        notes.append(f"Only the new run has {', '.join(added)}, so there is nothing to hold it to.")
    before, after = scenarios_of(base), scenarios_of(new)
    shared, unmatched = [], {}
    for place in places:
        (task, view), old, now = place, before[place], after.get(place, {})
        both = {name[0]: (old[name], now[name]) for name in old if name in now}
        if not now:
            unmatched[place] = f"The new run lacks {task} in this view."
        elif differing := _unlike_scoring(task, base, new):
            unmatched[place] = (
                f"The runs of {task} differ in its {' and '.join(differing)}: "
                "`voxaudit score` both alike."
            )
        elif not both:
            unmatched[place] = f"The runs have other scenarios of {task}."
        else:
            differences = _differences(base, new, both, len(old | now))
            notes += (f"{task}, {view}: {difference}." for difference in differences)
            pairs = {name: (_seen(base, a), _seen(new, b)) for name, (a, b) in both.items()}
            thoughts = {
                name: (_thought(base, a), _thought(new, b))
                for name, (a, b) in both.items()
                if new.thoughts
            }
            shared.append(Shared(task, view, pairs, thoughts))
    return shared, unmatched


def by_one_judge(base: JudgedRun, new: JudgedRun, notes: list[str]) -> list[JudgedRun]:
    judges = judges_of(base), judges_of(new)
    common = next((identity for identity in judges[0] if identity in judges[1]), None)
    if common is None and all(judges):
        how = " in version or settings" * (base.judge == new.judge)
        raise InputError(
            f"The judges of the runs differ{how}: {base.judge}, and {new.judge}. "
            "Judge both alike with `voxaudit score RUN --judge SPEC`; no reply is bought again."
        )
    if common is None:
        raise InputError("One of the runs has not been judged. Run `voxaudit score RUN` first.")
    names = [each[common] for each in judges]
    if names != [base.judge, new.judge]:
        notes.append(f"The judges differ. Only the one that both runs had counts: {names[0]}.")
    pairs = zip((base, new), names, strict=True)
    # One run's own error rates would not cancel against the other's shipped ones.
    is_checked = base.checked and new.checked and names == [base.judge, new.judge]
    return [
        replace(run, rulings={name: run.rulings[name]}, checked=run.checked if is_checked else {})
        for run, name in pairs
    ]


def _unlike_scoring(task: str, base: JudgedRun, new: JudgedRun) -> list[str]:
    old, now = scoring_of(base, task), scoring_of(new, task)
    return [name for name in old if now.get(name, old[name]) != old[name]]


def _differences(
    base: JudgedRun, new: JudgedRun, both: dict[str, tuple[list[int], list[int]]], known: int
) -> Iterator[str]:
    if known > len(both):
        yield f"the data differs, and only the {len(both)} scenario(s) that both runs have count"
    if any(_clips(base, a) != _clips(new, b) for a, b in both.values()):
        yield "the same scripts are in other recordings, which may explain a difference"


def _clips(run: JudgedRun, positions: Sequence[int]) -> set[str]:
    trials = (run.conversations[at].trial for at in positions)
    return {t.clip.sha256 for x in trials if x.view.has_audio for t in x.case.turns if t.clip}


def _seen(run: JudgedRun, positions: Sequence[int]) -> Group:
    return tuple(map(run.observation, positions))


def _thought(run: JudgedRun, positions: Sequence[int]) -> Group:
    verdicts = run.thoughts.get(run.judge)
    return tuple(
        observe_thoughts(
            run.conversations[at], run.rubrics, verdicts[at] if verdicts else NO_THOUGHTS
        )
        for at in positions
    )
