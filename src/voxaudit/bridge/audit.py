"""Our cases, conversations, judges and metrics, run by Inspect."""

from collections.abc import Sequence
from contextlib import aclosing

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from pydantic import TypeAdapter

from voxaudit.api import arguments
from voxaudit.api.judging import Court
from voxaudit.bridge.model import InspectModel
from voxaudit.core.metric import Observation
from voxaudit.core.prompt import Reply
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import Conversation, Trial
from voxaudit.judges.memory import Memory
from voxaudit.judges.rubrics import find_rubric
from voxaudit.models.client import Client
from voxaudit.models.clip_limits import known_clip_limit_s
from voxaudit.models.settings import Settings
from voxaudit.report.exports.inspect_log import about, opening, score_of
from voxaudit.runs.ask import ask
from voxaudit.runs.evidence import observe
from voxaudit.runs.judge import judge_all
from voxaudit.runs.plan import Selection, make_plan
from voxaudit.runs.subjects import Subjects
from voxaudit.stats.estimate import distinct_groups, estimate
from voxaudit.store.journal import journal_in_memory
from voxaudit.suites.catalog import find_task

_TRIAL, _REPLIES = TypeAdapter(Trial), TypeAdapter(tuple[Reply, ...])


def as_inspect_task(
    name: str,
    data: str | None,
    views: str | Sequence[str],
    lang: str | None,
    limit: int | None,
    judge: str | Sequence[str],
) -> Task:
    arguments.check_counts(limit=limit)
    Court(judge).check()
    selection = Selection(
        arguments.to_suites([name]),
        _subjects(None),
        arguments.to_dataset(data, None, (), outside=False),
        arguments.to_views(views),
        arguments.to_language(lang),
        limit,
    )
    plan = make_plan(selection, NoProgress())
    samples = [
        Sample(
            opening(trial),
            target=trial.case.expected,
            id=number,
            metadata=about(trial) | {"trial": _TRIAL.dump_json(trial).decode()},
        )
        for number, trial in enumerate(plan.trials, 1)
    ]
    return Task(
        MemoryDataset(samples, name),
        solver=converse(),
        scorer=verdict([judge] if isinstance(judge, str) else list(judge)),
        metadata={"left_out": list(plan.left_out)},
    )


def _subjects(state: TaskState | None) -> Subjects:
    return Subjects(Client("inspect", InspectModel(state), Settings()))


@solver
def converse() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        trials = [_TRIAL.validate_json(state.metadata["trial"])]
        with journal_in_memory() as journal:
            await ask(trials, _subjects(state), journal, NoProgress())
            replies = journal.conversations(trials)[0].replies
        state.store.set("replies", _REPLIES.dump_json(replies).decode())
        return state

    return solve


@metric(scores="unreduced")
def figures() -> Metric:
    """Each task's own metrics, named `task view metric`. An undefined one is left out."""

    def compute(scores: list[SampleScore]) -> Value:
        tables: dict[tuple[str, str], dict[str, list[Observation]]] = {}
        for each in scores:
            case, seen = each.sample_metadata or {}, (each.score.metadata or {})["observation"]
            groups = tables.setdefault((case["task"], case["view"]), {})
            groups.setdefault(case["scenario"], []).append(Observation(*seen))
        found = {}
        for (task, view), table in tables.items():
            rubrics = {seen.rubric for group in table.values() for seen in group}
            labels = {name: list(find_rubric(name.partition(":")[0]).labels) for name in rubrics}
            for each_metric in find_task(task).metrics_in(view):
                value = estimate(each_metric, distinct_groups(table.values()), labels).value
                if value is not None:
                    found[f"{task} {view} {each_metric.name}"] = value
        return found

    return compute


@scorer(metrics=[figures()])
def verdict(judges: list[str]) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        trial = _TRIAL.validate_json(state.metadata["trial"])
        conversation = Conversation(trial, _REPLIES.validate_json(state.store.get("replies", "[]")))
        limits = {"max_clip_seconds": known_clip_limit_s(str(state.model))}
        async with aclosing(Court(judges)) as court:
            panel = court.panel.judges(Memory())
            rulings = await judge_all(
                [conversation], court.rubrics([trial]), panel, limits, NoProgress()
            )
        found = next(iter(rulings.values()))[0]
        seen = observe(trial, found)._replace(repeat=state.epoch - 1, judge_errors=None)
        return score_of(trial, found, {"observation": list(seen)})

    return score
