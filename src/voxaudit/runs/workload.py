"""What a run will send to the model, the judge and the caller."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from itertools import cycle, islice

from voxaudit.core.case import Case, Turn
from voxaudit.core.prompt import Reply
from voxaudit.core.trial import Trial
from voxaudit.core.verdict import Rubric
from voxaudit.judges.llm import judge_prompt
from voxaudit.models.client import Client
from voxaudit.models.meter import Spent, tokens_in, tokens_of
from voxaudit.runs.judge import exhibit_of
from voxaudit.runs.preflight import CLOCK, REQUESTS
from voxaudit.runs.script import Script, Subjects, clip_of

ASSUMED_REPLY_TOKENS = 100
# The key of the call that finds out whether a model can call tools.
_TOOL_CHECK = "tools"
_LABEL_TOKENS, _BRIEF_TOKENS, _LINE_TOKENS = 10, 180, 30


@dataclass(frozen=True, slots=True)
class Workload:
    """What a run will send, not counting retries.

    The audio and the text count again in each call whose history holds them.
    Tokens are estimates: every reply is taken to be as long as the token limit, or 100 tokens.
    """

    cases: int
    calls: int
    audio_s: float
    input_tokens: int
    output_tokens: int

    @property
    def spent(self) -> Spent:
        return Spent(self.calls, 0, self.audio_s, self.input_tokens, self.output_tokens)


def workloads(
    trials: Sequence[Trial], subjects: Subjects, positions: Iterable[int]
) -> list[Workload]:
    """That of the model, and that of the text model if there is one."""
    return [_share(trials, *share) for share in subjects.share_out(trials, positions)]


def in_all(loads: Iterable[Workload]) -> Workload:
    return Workload(*map(sum, zip(*map(astuple, loads), strict=True)))


def _share(trials: Sequence[Trial], client: Client, positions: Iterable[int]) -> Workload:
    script = Script(client)
    reply_tokens = client.settings.max_tokens or ASSUMED_REPLY_TOKENS
    calls: set[str] = set()
    cases, audio_s, input_tokens = 0, 0.0, 0.0
    for position in positions:
        trial = trials[position]
        cases += 1
        key = script.opening_key(trial, position)
        opening = script.opening(trial)
        history_s, history_tokens = 0.0, tokens_in(opening.system) + tokens_of(opening.tools)
        if opening.tools and not client.is_agent and _TOOL_CHECK not in calls:
            calls.add(_TOOL_CHECK)
            input_tokens += tokens_in(REQUESTS[0]) + tokens_of([CLOCK])
        for turn in _likely_turns(trial.case):
            key, clip = script.next_key(key, trial, turn), clip_of(trial, turn)
            history_s += clip.duration_s if clip else 0
            history_tokens += tokens_in(trial.view.text_of(turn))
            if key not in calls and turn.given is None:
                calls.add(key)
                audio_s += history_s
                input_tokens += history_tokens
            history_tokens += reply_tokens
    return Workload(
        cases, len(calls), round(audio_s, 3), round(input_tokens), len(calls) * reply_tokens
    )


def _likely_turns(case: Case) -> Sequence[Turn]:
    """A case's turns. A caller is taken to use the whole budget, on lines of their usual length."""
    return list(islice(cycle(case.turns), case.caller.budget)) if case.caller else case.turns


def of_judging(
    trials: Iterable[Trial],
    rubrics: Mapping[str, Rubric],
    reply_tokens: int,
    most: int | None = None,
) -> Spent:
    """What one LLM judge would use on `most` turns a case, if no two replies were the same."""
    spent = Spent()
    for case in (trial.case for trial in trials):
        rubric = rubrics[case.rubric]
        for turn in [turn for turn in _likely_turns(case) if turn.judged or case.caller][:most]:
            prompt = judge_prompt(rubric, exhibit_of(rubric, case, turn, Reply()))
            spent.calls += 1
            spent.input_tokens += round(tokens_in(prompt.system + prompt.messages[0].text))
            spent.input_tokens += reply_tokens
            spent.output_tokens += _LABEL_TOKENS
    return spent


def of_calling(trials: Iterable[Trial], reply_tokens: int) -> Spent:
    """What a caller's model would use, if every call took its whole budget."""
    spent = Spent()
    for caller in filter(None, (trial.case.caller for trial in trials)):
        for earlier in range(1, caller.budget):
            spent.calls += 1
            spent.input_tokens += _BRIEF_TOKENS + earlier * (reply_tokens + _LINE_TOKENS)
            spent.output_tokens += _LINE_TOKENS
    return spent
