"""Compare two runs on what they share: one is worse, or is shown not to be, or neither."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from voxaudit.core.case import Case, accepts
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.metric import Metric
from voxaudit.gate.decision import Criterion, Decision, incompleteness
from voxaudit.judges.panel import MAJORITY
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.thought_leaks import NO_THOUGHTS, THOUGHT_LEAK_RATE, THOUGHTS, observe_thoughts
from voxaudit.stats.contrast import LEVEL, contrast, holm
from voxaudit.stats.estimate import (
    Estimate,
    Group,
    Labels,
    Standing,
    distinct_groups,
    estimate,
    fewest_groups,
    reach,
)
from voxaudit.text.figures import figure, p_in_words, span

# A scenario's id, and the hash of its words, its records and what is right in it.
Scenario = tuple[str, str]
# A task and a view.
Place = tuple[str, str]

_NARROW = "To leave it out, name the others with --task or --views."


@dataclass(frozen=True, slots=True)
class Shared:
    """One task in one view: each scenario's observations in the base run and in the new one."""

    task: str
    view: str
    scenarios: dict[str, tuple[Group, Group]]
    # The same pairs for the model's reasoning, if the new run shows any.
    thoughts: dict[str, tuple[Group, Group]] = field(default_factory=dict)


def scenarios_of(run: JudgedRun) -> dict[tuple[str, str], dict[Scenario, list[int]]]:
    """The positions of each scenario's cases, by task and view. Voices play no part."""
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
    """A hash of a case's script and of what is right in it.

    It leaves out the system prompt and the tools: to change those is to change the assistant.
    """
    turns = [(turn.words, turn.must_call, turn.must_not_call) for turn in case.turns]
    if case.caller:
        # What a caller comes to say depends on the assistant.
        return digest(case.caller, case.given, case.expected, case.reference, case.details)
    return digest(turns, case.given, case.expected, case.reference, case.details)


def judges_of(run: JudgedRun) -> dict[str, str]:
    """The names of the run's judges, keyed by a hash of what shapes their verdicts."""
    judges = run.manifest["judges"]
    return {digest(judges if n == MAJORITY else judges[n]): n for n in run.rulings}


def scoring_of(run: JudgedRun, task: str) -> dict[str, object]:
    """The settings, besides the judge, that must match for a task's figures to be comparable."""
    names = {c.trial.case.rubric for c in run.conversations if c.trial.task == task}
    return {
        "version": run.manifest["tasks"][task]["version"],
        "protocol": run.manifest["protocol"],
        **{f"rubric {name}": run.manifest["rubrics"][name]["sha256"] for name in names},
    }


def pair_runs(
    base: JudgedRun, new: JudgedRun, places: Sequence[Place], notes: list[str]
) -> tuple[list[Shared], dict[Place, str]]:
    """What two runs share in `places`, and the reason for each place where they share nothing.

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
        how = " in version or settings" if base.judge == new.judge else ""
        raise InputError(
            f"The judges of the runs differ{how}: {base.judge}, and {new.judge}. "
            "Judge both alike with `voxaudit score RUN --judge SPEC`; no model is called again."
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


@dataclass(frozen=True, slots=True)
class Headline:
    """A metric, with its value in each run on the scenarios that they share."""

    shared: Shared
    metric: Metric
    base: float | None
    new: float | None


def compare_runs(
    base: JudgedRun, new: JudgedRun, places: Sequence[Place], margin: float, min_coverage: float
) -> Decision:
    """Decide whether `new` is worse than `base` in `places`, the tasks and views to match."""
    for run in (run for run in (base, new) if run.skipped):
        raise InputError(
            f"{run.summary.folder} stopped when its results were extreme enough, which would bias "
            "a comparison. Finish it: repeat its command without --until-decided."
        )
    notes: list[str] = []
    base, new = by_one_judge(base, new, notes)
    shared, unmatched = pair_runs(base, new, places, notes)
    if not shared:
        lacking = "The runs share no scenario in any task and view. Run the same in both."
        raise InputError(" ".join([lacking, *dict.fromkeys(unmatched.values())]))
    rubrics = {**base.rubrics, **new.rubrics, THOUGHTS.name: THOUGHTS}
    labels = {name: list(rubric.labels) for name, rubric in rubrics.items()}
    headlines = [found for each in shared for found in _headlines(each, base, labels)]
    unmatched |= {
        (each.task, each.view): "Neither run has a figure here."
        for each in shared
        if not any(headline.shared is each for headline in headlines)
    }
    criteria = [
        *incompleteness(base, min_coverage, places),
        *incompleteness(new, min_coverage, places),
        *(
            Criterion(task, f"it is no worse ({view})", "inconclusive", f"{why} {_NARROW}")
            for (task, view), why in unmatched.items()
        ),
        *regressions(headlines, labels, margin),
    ]
    flips = [flip for each in shared for flip in _flips(each)]
    flips.sort(key=lambda flip: flip.startswith("better"))
    title = f"{new.summary.folder} against {base.summary.folder}"
    return Decision(title, tuple(criteria), tuple(notes), tuple(flips))


def _headlines(shared: Shared, run: JudgedRun, labels: Labels) -> Iterator[Headline]:
    task = run.tasks[shared.task]
    sides = [distinct_groups(side) for side in zip(*shared.scenarios.values(), strict=True)]
    values = {
        metric.name: [estimate(metric, side, labels).value for side in sides]
        for metric in task.metrics_in(shared.view)
    }
    defined = {name for name, both in values.items() if both != [None, None]}
    for metric in (*task.headlines(shared.view, defined), *task.leanings(shared.view, defined)):
        yield Headline(shared, metric, *values[metric.name])
    if shared.thoughts:
        sides = [distinct_groups(side) for side in zip(*shared.thoughts.values(), strict=True)]
        before, after = (estimate(THOUGHT_LEAK_RATE, side, labels).value for side in sides)
        if after is not None:
            yield Headline(
                replace(shared, scenarios=shared.thoughts), THOUGHT_LEAK_RATE, before, after
            )


def regressions(
    headlines: Sequence[Headline], labels: Labels, margin: float
) -> Iterator[Criterion]:
    """A criterion for each headline: that it is no worse in the new run.

    The tests are two-sided with Holm's correction, so a false alarm has a chance of about 2.5%.
    A pass needs no correction, because every test has to pass.
    """
    tests = [_Test(headline, labels, margin, len(headlines)) for headline in headlines]
    changes = [test.change() for test in tests]
    corrected = holm([1 if p is None else p for _, p in changes])
    for test, (change, _), p in zip(tests, changes, corrected, strict=True):
        yield test.criterion(change, p)


class _Test:
    """The test of one headline, among `count` that are tested together."""

    def __init__(self, headline: Headline, labels: Labels, margin: float, count: int) -> None:
        self._headline, self._labels, self._margin, self._count = headline, labels, margin, count
        metric = headline.metric
        self._metric = metric if metric.best_at is None else metric.closeness()
        self._worse = -1 if self._metric.higher_is_better else 1
        self._pairs = [(new, base) for base, new in headline.shared.scenarios.values()]

    def change(self, scale: float = 1) -> tuple[Estimate, float | None]:
        return contrast(self._metric, self._pairs, self._labels, LEVEL / self._count, scale)

    def criterion(self, change: Estimate, p: float) -> Criterion:
        headline, standing = self._headline, self._standing(change, p)
        demand = f"{headline.metric.name} is no worse ({headline.shared.view})"
        moved = f"{figure(headline.base)} → {figure(headline.new)}"
        if change.value is None or change.low is None or change.high is None:
            reason = f"{moved}: there is nothing to pair."
            return Criterion(headline.shared.task, demand, standing, reason)
        sign, what = 1, ""
        if headline.metric.best_at is not None:
            sign, what = -1, f"its distance from {headline.metric.best_at:g} moved by "
        interval = span(sign * change.low, sign * change.high)
        reason = f"{moved}: {what}{sign * change.value:+z.1f} ({interval}), p {p_in_words(p)}."
        if standing == "inconclusive":
            reason += f" A worsening by {self._margin:g} points is not ruled out. {self._advice()}"
        elif p < LEVEL:
            reason += " Worse." if standing == "fails" else " Better."
        return Criterion(headline.shared.task, demand, standing, reason)

    def _standing(self, change: Estimate, p: float) -> Standing:
        if change.value is None or (ends := reach(change)) is None:
            return "inconclusive"
        if p < LEVEL and self._worse * change.value > 0:
            return "fails"
        is_ruled_out = max(self._worse * end for end in ends) < self._margin
        return "passes" if is_ruled_out else "inconclusive"

    def _advice(self) -> str:
        def settles(scale: float) -> bool:
            change, p = self.change(scale)
            return self._standing(change, self._count * (p or 1)) != "inconclusive"

        if needed := fewest_groups(len(self._pairs), settles):
            return f"About {needed} scenarios would settle it; the runs share {len(self._pairs)}."
        if all(seen.label for pair in self._pairs for group in pair for seen in group):
            return "More scenarios would not settle it: it is near the margin, or the judge errs."
        return "More scenarios would not settle it while so many cases go unscored."


def _flips(shared: Shared) -> Iterator[str]:
    """The variants that more often went right in one run than in the other."""
    for scenario, sides in shared.scenarios.items():
        old, now = map(_scored_by_variant, sides)
        for variant in (variant for variant in old if variant in now):
            before, after = _share_right(old[variant]), _share_right(now[variant])
            if before != after:
                change = " → ".join(
                    "/".join(dict.fromkeys(seen.label or "" for seen in side[variant]))
                    for side in (old, now)
                )
                way = "worse" if after < before else "better"
                yield f"{way}: {shared.task}, {shared.view}, {scenario}, {variant}: {change}"


def _scored_by_variant(group: Group) -> dict[str, Group]:
    variants = dict.fromkeys(seen.variant for seen in group if seen.label)
    return {v: tuple(s for s in group if s.label and s.variant == v) for v in variants}


def _share_right(group: Group) -> float:
    return sum(accepts(seen.expected, seen.label) for seen in group) / len(group)
