"""Whether a run is worse than another by more than chance explains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voxaudit.core.case import accepts
from voxaudit.core.errors import InputError
from voxaudit.core.metric import Metric
from voxaudit.gate.decision import Criterion, Decision, incompleteness
from voxaudit.gate.pairing import Shared, by_one_judge, pair_runs
from voxaudit.runs.judged import JudgedRun
from voxaudit.stats.contrast import contrast
from voxaudit.stats.estimate import Estimate, Group, Labels, distinct_groups, estimate
from voxaudit.stats.regression import LEVEL, holm, smallest_visible
from voxaudit.text.figures import figure, p_in_words, span

_BLIND = "The sample is too small to show any change reliably."


@dataclass(frozen=True, slots=True)
class Headline:
    """A metric, with its value in each run on the scenarios that they share."""

    shared: Shared
    metric: Metric
    base: float | None
    new: float | None


def compare_runs(base: JudgedRun, new: JudgedRun, min_coverage: float) -> Decision:
    notes: list[str] = []
    base, new = by_one_judge(base, new, notes)
    if not (shared := pair_runs(base, new, notes)):
        lacking = "The runs share no scenario in any task and view. Run the same in both."
        raise InputError(" ".join([lacking, *notes]))
    labels = {name: list(rubric.labels) for name, rubric in {**base.rubrics, **new.rubrics}.items()}
    headlines = [found for each in shared for found in _headlines(each, base, labels)]
    criteria = [
        *incompleteness(base, min_coverage),
        *incompleteness(new, min_coverage),
        *regressions(headlines, labels),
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
    for metric in task.headlines(shared.view, defined):
        yield Headline(shared, metric, *values[metric.name])


def regressions(headlines: Sequence[Headline], labels: Labels) -> Iterator[Criterion]:
    """Two-sided tests with Holm's correction, so a false alarm has a chance of about 2.5%."""
    tests = len(headlines)
    contrasts = [
        contrast(h.metric, (p[::-1] for p in h.shared.scenarios.values()), labels, LEVEL / tests)
        for h in headlines
    ]
    corrected = holm([1 if p is None else p for _, p in contrasts])
    for headline, (difference, _), p in zip(headlines, contrasts, corrected, strict=True):
        yield _criterion(headline, difference, p, tests)


def _criterion(headline: Headline, difference: Estimate, p: float, tests: int) -> Criterion:
    metric, shared = headline.metric, headline.shared
    place = shared.task, f"{metric.name} is no worse ({shared.view})"
    moved = f"{figure(headline.base)} → {figure(headline.new)}"
    if difference.value is None:
        return Criterion(*place, "inconclusive", f"{moved}: there is nothing to pair.")
    moved += f": {difference.value:+z.1f} ({span(difference.low, difference.high)})"
    moved += f", p {p_in_words(p)}."
    if p >= LEVEL:
        visible = smallest_visible(difference, tests)
        sight = f"The sample could show a change of {visible:.0f} points." if visible else _BLIND
        return Criterion(*place, "passes", f"{moved} {sight}")
    if (difference.value > 0) == metric.higher_is_better:
        return Criterion(*place, "passes", f"{moved} Better.")
    return Criterion(*place, "fails", f"{moved} Worse.")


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
