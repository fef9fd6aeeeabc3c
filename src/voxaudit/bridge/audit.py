"""Our cases, conversations, judges and metrics, run by Inspect on the model that it evaluates."""

import base64
from collections.abc import Sequence
from contextlib import aclosing

import orjson
from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    Content,
    ContentAudio,
    ContentText,
    get_model,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall as TheirCall
from inspect_ai.tool import ToolInfo, ToolParams
from pydantic import TypeAdapter

from voxaudit.api import arguments
from voxaudit.api.judging import Judges
from voxaudit.benchmarks.catalog import find_task
from voxaudit.core.metric import Observation
from voxaudit.core.options import RunOptions, with_defaults
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, ToolCall
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import Conversation, Trial
from voxaudit.files.journal import journal_in_memory
from voxaudit.judges.panel import Memory
from voxaudit.judges.rubrics import find_rubric
from voxaudit.models.backend import Backend, known_clip_limit_s
from voxaudit.models.client import Client
from voxaudit.models.settings import Settings
from voxaudit.report.inspect_log import about, opening, score_of
from voxaudit.runs.ask import ask
from voxaudit.runs.evidence import observe
from voxaudit.runs.judge import judge_conversations
from voxaudit.runs.plan import make_plan
from voxaudit.runs.script import Subjects
from voxaudit.stats.estimate import distinct_groups, estimate

_OUTCOMES = {
    "max_tokens": Outcome.TRUNCATED,
    "model_length": Outcome.TRUNCATED,
    "content_filter": Outcome.BLOCKED,
}

_TRIAL, _REPLIES = TypeAdapter(Trial), TypeAdapter(tuple[Reply, ...])


class InspectModel(Backend):
    """Inspect's model as a backend. `state` keeps the last prompt and reply, for its viewer."""

    def __init__(self, state: TaskState | None) -> None:
        self._state = state

    async def reply(self, prompt: Prompt) -> Reply:
        messages: list[ChatMessage] = (
            [ChatMessageSystem(content=prompt.system)] if prompt.system else []
        )
        messages += map(_message, prompt.messages)
        tools = [
            ToolInfo(name=t.name, description=t.description, parameters=ToolParams(**t.parameters))
            for t in prompt.tools
        ]
        output = await get_model().generate(messages, tools)

        if not output.choices or (output.error and output.stop_reason not in _OUTCOMES):
            return Reply(outcome=Outcome.FAILED, reason=output.error or "no reply")
        if self._state:
            self._state.output, self._state.messages = output, [*messages, output.message]
        calls = tuple(
            ToolCall(call.function, orjson.dumps(call.arguments).decode(), call.id)
            for call in output.message.tool_calls or ()
        )
        outcome = _OUTCOMES.get(output.stop_reason, Outcome.ANSWERED)
        return Reply(output.message.text, outcome, tool_calls=calls)


def _message(message: Message) -> ChatMessage:
    if call := message.answers:
        return ChatMessageTool(content=message.text, tool_call_id=call.id, function=call.name)
    if message.role == "assistant":
        calls = [TheirCall(c.id, c.name, c.parsed_arguments()) for c in message.tool_calls]
        return ChatMessageAssistant(content=message.text, tool_calls=calls or None)
    parts: list[Content] = [ContentText(text=message.text)] if message.text else []
    if message.audio:
        data = base64.b64encode(message.audio.wav()).decode()
        parts.insert(0, ContentAudio(audio=f"data:audio/wav;base64,{data}", format="wav"))
    return ChatMessageUser(content=parts)


def as_inspect_task(
    name: str,
    data: str | None,
    views: str | Sequence[str],
    lang: str | None,
    limit: int | None,
    judge: str | Sequence[str],
) -> Task:
    options = with_defaults(
        RunOptions, {"data": data, "views": views, "lang": lang, "limit": limit}
    )
    Judges(judge).check()
    selection = arguments.to_selection([name], _subjects(None), options)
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
            (held,) = journal.conversations(trials)
        state.store.set("trial", _TRIAL.dump_json(held.trial).decode())
        state.store.set("replies", _REPLIES.dump_json(held.replies).decode())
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
        trial = _TRIAL.validate_json(state.store.get("trial", state.metadata["trial"]))
        conversation = Conversation(trial, _REPLIES.validate_json(state.store.get("replies", "[]")))
        limits = {"max_clip_seconds": known_clip_limit_s(str(state.model))}
        async with aclosing(Judges(judges)) as opened:
            panel = opened.panel.judges(Memory())
            rulings = await judge_conversations(
                [conversation], opened.rubrics([trial]), panel, limits, NoProgress()
            )
        found = next(iter(rulings.values()))[0]
        seen = observe(trial, found)._replace(repeat=state.epoch - 1, judge_errors=None)
        return score_of(trial, found, {"observation": list(seen)})

    return score
