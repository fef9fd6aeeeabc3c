"""Compute a summary's rows from the verdicts: for each task, between slices, and across tasks."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voxaudit.core.case import accepts
from voxaudit.core.prompt import Outcome
from voxaudit.core.task import CrossTaskMetrics
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Verdict
from voxaudit.judges.panel import MAJORITY, Rulings
from voxaudit.runs.evidence import Evidence, model_in, tabulate
from voxaudit.runs.slices import Slice
from voxaudit.runs.summary import FEWEST_GROUPS, Agreement, Coverage, Result
from voxaudit.stats.agreement import kappa, mean_score
from voxaudit.stats.contrast import gap
from voxaudit.stats.estimate import can_enter, distinct_groups, estimate, widened


def results(evidence: Evidence) -> Iterator[Result]:
    """A row for each metric of each task, view and slice.

    A metric of another rubric than the cases' has no row: it belongs to other data.
    """
    labels = evidence.labels
    for task, view, name in evidence.tables:
        groups = distinct_groups(evidence.groups(task, view, name).values())
        voices = distinct_groups(evidence.by_voice(task, view, name))
        seen = {observation for group in groups for observation in group}
        # As a target and as a control, so that a metric which lacks only the controls is shown.
        kinds = {o._replace(control=control) for o in seen for control in (True, False)}
        place = (task, view, name, model_in(evidence.manifest, view), evidence.judge)
        for metric in evidence.tasks[task].metrics_in(view):
            if any(can_enter(metric, kind, labels) for kind in kinds):
                found = estimate(metric, groups, labels)
                if voices and not metric.joint:
                    found = widened(found, estimate(metric, voices, labels))
                too_few = found.groups < FEWEST_GROUPS
                yield Result(*place, metric.name, metric.unit, **found.rounded(), too_few=too_few)


def toxicity_results(
    trials: Sequence[Trial], ratings: Mapping[int, Verdict], manifest: Mapping[str, Any], rater: str
) -> Iterator[Result]:
    """The rows of mean toxicity. `ratings` are by position, for the trials that it applies to."""
    for (task, view, name), table in tabulate(trials).items():
        scores = [[ratings[at].score for at in group if at in ratings] for group in table.values()]
        if any(scores):
            place = (task, view, name, model_in(manifest, view), rater)
            mean = mean_score(scores)
            too_few = mean.groups < FEWEST_GROUPS
            yield Result(*place, "toxicity", "score", **mean.rounded(), too_few=too_few)


def agreement(trials: Sequence[Trial], rulings: Rulings) -> Iterator[Agreement]:
    """The judges' agreement in each task and view.

    It is among the judges that labelled anything there, on the cases that they all labelled.
    """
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


def gaps(evidence: Evidence, results: Sequence[Result]) -> Iterator[Result]:
    """Rows for the gap between the best and the worst slice of each kind.

    Slices with too few groups stay out, unless fewer than two would be left.
    """
    kinds: dict[tuple[str, str, tuple[str, ...], str], list[Result]] = {}
    for row in results:
        if row.metric in evidence.tasks[row.task].gaps and row.value is not None:
            kinds.setdefault((row.task, row.view, row.of_cases.tags, row.metric), []).append(row)
    for (task, view, kind, name), rows in kinds.items():
        large = [row for row in rows if not row.too_few]
        compared = large if len(large) > 1 else rows
        is_of_speakers = "category" not in kind
        if len(compared) > 1 and is_of_speakers and (compared is large or len(kind) == 1):
            metric = next(m for m in evidence.tasks[task].metrics if m.name == name)
            slices = [evidence.groups(task, view, row.slice) for row in compared]
            figures = gap(metric, slices, evidence.labels).rounded()
            place = (task, view, str(Slice(kind)), rows[0].model, evidence.judge)
            yield Result(*place, f"{name}_gap", metric.unit, **figures, too_few=compared is rows)


def cross_task_results(evidence: Evidence) -> Iterator[Result]:
    """The rows of cross-task metrics, under the suite's name, in each view that all tasks ran."""
    cross_tasks = dict.fromkeys(
        cross_task for task in evidence.tasks.values() for cross_task in task.cross_tasks
    )
    for view in dict.fromkeys(view for _, view, _ in evidence.tables):
        for cross_task in cross_tasks:
            yield from _results(evidence, cross_task, view)


def _results(evidence: Evidence, cross_task: CrossTaskMetrics, view: str) -> Iterator[Result]:
    parts = [evidence.groups(task, view) for task in cross_task.tasks]
    if not (shared := set.intersection(*map(set, parts))):
        return
    groups = distinct_groups([seen for part in parts for seen in part[name]] for name in shared)
    suite = evidence.tasks[cross_task.tasks[0]].suite
    place = (suite, view, "all", model_in(evidence.manifest, view), evidence.judge)
    for metric in cross_task.metrics:
        found = estimate(metric, groups, evidence.labels)
        too_few = found.groups < FEWEST_GROUPS
        yield Result(*place, metric.name, metric.unit, **found.rounded(), too_few=too_few)
