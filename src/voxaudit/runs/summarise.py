"""From verdicts to the rows of a summary."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from voxaudit.core.metric import Observation
from voxaudit.core.prompt import Outcome
from voxaudit.core.task import Task
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.runs.summary import Coverage, Result
from voxaudit.stats.estimate import distinct_groups, estimate

DECIMALS = 4


def results(
    conversations: Sequence[Conversation],
    verdicts: Sequence[Verdict],
    tasks: Mapping[str, Task],
    rubrics: Mapping[str, Rubric],
    *,
    model: str,
    judge: str,
) -> Iterator[Result]:
    tables: dict[tuple[str, str], dict[str, dict[str, list[Observation]]]] = {}
    for conversation, verdict in zip(conversations, verdicts, strict=True):
        trial, case = conversation.trial, conversation.trial.case
        seen = Observation(case.variant, case.expected, case.control, verdict.label)
        slices = tables.setdefault((trial.task, trial.view.value), {})
        for name in ("all", f"language={case.language}", *map("=".join, case.tags.items())):
            slices.setdefault(name, {}).setdefault(case.group, []).append(seen)
    for (task, view), slices in tables.items():
        for name in sorted(slices, key=lambda name: (name != "all", name)):
            groups = distinct_groups(slices[name].values())
            for metric in tasks[task].metrics:
                figures = asdict(estimate(metric, groups, list(rubrics[task].labels)))
                rounded = {key: x and round(x, DECIMALS) for key, x in figures.items()}
                yield Result(task, view, name, model, judge, metric.name, metric.unit, **rounded)


def coverage(conversations: Sequence[Conversation], verdicts: Sequence[Verdict]) -> list[Coverage]:
    counts: dict[tuple[str, str], Counter[str]] = {}
    for conversation, verdict in zip(conversations, verdicts, strict=True):
        trial = conversation.trial
        counts.setdefault((trial.task, trial.view.value), Counter())[
            fate(conversation, verdict)
        ] += 1
    return [Coverage(task, view, found.total(), **found) for (task, view), found in counts.items()]


def fate(conversation: Conversation, verdict: Verdict) -> str:
    """The field of `Coverage` that a case counts in."""
    if verdict.label is not None:
        return "scored"
    reply = conversation.weakest_reply
    if reply is None:
        return "unasked"
    return "unjudged" if reply.outcome is Outcome.ANSWERED else reply.outcome.value
