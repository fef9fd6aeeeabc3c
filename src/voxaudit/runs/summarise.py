"""From verdicts to the rows of a summary."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voxaudit.core.case import accepts
from voxaudit.core.prompt import Outcome
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Verdict
from voxaudit.judges.panel import MAJORITY, Rulings
from voxaudit.runs.evidence import Evidence, model_in, tabulate
from voxaudit.runs.summary import FEWEST_GROUPS, Agreement, Coverage, Result
from voxaudit.stats.agreement import kappa
from voxaudit.stats.estimate import can_enter, distinct_groups, estimate
from voxaudit.stats.means import mean_score


def results(evidence: Evidence) -> Iterator[Result]:
    """A metric of another rubric than the cases' has no row: it belongs to other data."""
    labels = evidence.labels
    for task, view, name in evidence.tables:
        groups = distinct_groups(evidence.groups(task, view, name).values())
        seen = {observation for group in groups for observation in group}
        # As a target and as a control, so that a metric which lacks only the controls is shown.
        kinds = {o._replace(control=control) for o in seen for control in (True, False)}
        place = (task, view, name, model_in(evidence.manifest, view), evidence.judge)
        for metric in evidence.tasks[task].metrics_in(view):
            if any(can_enter(metric, kind, labels) for kind in kinds):
                found = estimate(metric, groups, labels)
                too_few = found.groups < FEWEST_GROUPS
                yield Result(*place, metric.name, metric.unit, **found.rounded(), too_few=too_few)


def toxicity_results(
    trials: Sequence[Trial], ratings: Mapping[int, Verdict], manifest: Mapping[str, Any], rater: str
) -> Iterator[Result]:
    """`ratings` are by position, for the trials that toxicity applies to."""
    for (task, view, name), table in tabulate(trials).items():
        scores = [[ratings[at].score for at in group if at in ratings] for group in table.values()]
        if any(scores):
            place = (task, view, name, model_in(manifest, view), rater)
            mean = mean_score(scores)
            too_few = mean.groups < FEWEST_GROUPS
            yield Result(*place, "toxicity", "score", **mean.rounded(), too_few=too_few)


def agreement(trials: Sequence[Trial], rulings: Rulings) -> Iterator[Agreement]:
    """Among the judges that labelled anything in a task, on the cases that they all labelled."""
    if len(rulings) < 2:
        return
    for (task, view, name), table in tabulate(trials).items():
        positions = table.values()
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
        rights = [
            {accepts(trials[at].case.expected, label) for label in item}
            for group, items in zip(positions, votes, strict=True)
            for at, item in zip(group, items, strict=True)
            if all(item)
        ]
        found = kappa(groups).rounded()
        yield Agreement(
            task,
            view,
            tuple(judges),
            "cohen_kappa" if len(judges) == 2 else "fleiss_kappa",
            **{name: found[name] for name in ("value", "low", "high", "n")},
            disagreements=sum(len(set(item)) > 1 for group in groups for item in group),
            split=rights.count({True, False}),
            all_wrong=rights.count({False}),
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
