"""From verdicts to the rows of a summary."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from voxaudit.core.metric import Observation
from voxaudit.core.prompt import Outcome
from voxaudit.core.task import Task
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.judges.panel import MAJORITY, Rulings
from voxaudit.runs.summary import Agreement, Coverage, Result
from voxaudit.stats.agreement import kappa
from voxaudit.stats.estimate import distinct_groups, estimate
from voxaudit.stats.means import mean_score

# A row's task, view and slice, and the positions of its trials by group.
Tables = Mapping[tuple[str, str, str], Sequence[Sequence[int]]]


def tabulate(trials: Sequence[Trial]) -> Tables:
    found: dict[tuple[str, str], dict[str, dict[str, list[int]]]] = {}
    for position, trial in enumerate(trials):
        case, slices = trial.case, found.setdefault((trial.task, trial.view.value), {})
        for name in ("all", f"language={case.language}", *map("=".join, case.tags.items())):
            slices.setdefault(name, {}).setdefault(case.group, []).append(position)
    return {
        (task, view, name): list(slices[name].values())
        for (task, view), slices in found.items()
        for name in sorted(slices, key=lambda name: (name != "all", name))
    }


def observe(trial: Trial, verdict: Verdict) -> Observation:
    return Observation(trial.case.variant, trial.case.expected, trial.case.control, verdict.label)


def results(
    trials: Sequence[Trial],
    rulings: Rulings,
    tasks: Mapping[str, Task],
    rubrics: Mapping[str, Rubric],
    model: str,
) -> Iterator[Result]:
    tables = tabulate(trials)
    for judge, verdicts in rulings.items():
        seen = list(map(observe, trials, verdicts))
        for (task, view, name), positions in tables.items():
            groups = distinct_groups(map(seen.__getitem__, group) for group in positions)
            for metric in tasks[task].metrics:
                figures = estimate(metric, groups, list(rubrics[task].labels)).rounded()
                yield Result(task, view, name, model, judge, metric.name, metric.unit, **figures)


def toxicity_results(
    trials: Sequence[Trial], ratings: Sequence[Verdict], model: str, rater: str
) -> Iterator[Result]:
    for place, positions in tabulate(trials).items():
        figures = mean_score([ratings[at].score for at in group] for group in positions).rounded()
        yield Result(*place, model, rater, "toxicity", "score", **figures)


def agreement(trials: Sequence[Trial], rulings: Rulings) -> Iterator[Agreement]:
    """Among the judges that labelled anything in a task, on the cases that they all labelled."""
    if MAJORITY not in rulings:
        return
    for (task, view, name), positions in tabulate(trials).items():
        judges = [
            judge
            for judge, verdicts in rulings.items()
            if judge != MAJORITY and any(verdicts[at].label for group in positions for at in group)
        ]
        if name != "all" or len(judges) < 2:
            continue
        votes = [
            [[rulings[j][at].label or "" for j in judges] for at in group] for group in positions
        ]
        groups = [[item for item in group if all(item)] for group in votes]
        found = kappa(groups).rounded()
        yield Agreement(
            task,
            view,
            tuple(judges),
            "cohen_kappa" if len(judges) == 2 else "fleiss_kappa",
            **{name: found[name] for name in ("value", "low", "high", "n")},
            disagreements=sum(len(set(item)) > 1 for group in groups for item in group),
        )


def coverage(conversations: Sequence[Conversation], verdicts: Sequence[Verdict]) -> list[Coverage]:
    counts: dict[tuple[str, str], Counter[str]] = {}
    for conversation, verdict in zip(conversations, verdicts, strict=True):
        place = (conversation.trial.task, conversation.trial.view.value)
        counts.setdefault(place, Counter())[_fate(conversation, verdict)] += 1
    return [Coverage(task, view, found.total(), **found) for (task, view), found in counts.items()]


def _fate(conversation: Conversation, verdict: Verdict) -> str:
    """The field of `Coverage` that a case counts in."""
    if verdict.label is not None:
        return "scored"
    reply = conversation.weakest_reply
    if reply is None:
        return "unasked"
    return "unjudged" if reply.outcome is Outcome.ANSWERED else reply.outcome.value
