"""What a run will send, and what that may cost."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from itertools import cycle, islice

from pydantic import Field

from voxaudit.core.case import Case, Turn
from voxaudit.core.trial import Trial
from voxaudit.files.structured import Form
from voxaudit.models.client import Client
from voxaudit.runs.script import Script, Subjects, clip_of

BYTES_PER_TOKEN = 4
ASSUMED_REPLY_TOKENS = 100


class Prices(Form):
    """The prices, in one currency, of a minute of audio sent and a million text tokens each way."""

    audio_minute: float = Field(default=0, ge=0)
    input_million_tokens: float = Field(default=0, ge=0)
    output_million_tokens: float = Field(default=0, ge=0)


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

    def cost(self, prices: Prices) -> float:
        text = self.input_tokens * prices.input_million_tokens
        text += self.output_tokens * prices.output_million_tokens
        return self.audio_s / 60 * prices.audio_minute + text / 1e6


def workload(trials: Sequence[Trial], subjects: Subjects, positions: Iterable[int]) -> Workload:
    shares = (_share(trials, *share) for share in subjects.share_out(trials, positions))
    return Workload(*map(sum, zip(*map(astuple, shares), strict=True)))


def _share(trials: Sequence[Trial], client: Client, positions: Iterable[int]) -> Workload:
    script = Script(client)
    reply_tokens = client.settings.max_tokens or ASSUMED_REPLY_TOKENS
    calls: set[str] = set()
    cases, audio_s, input_tokens = 0, 0.0, 0.0
    for position in positions:
        trial = trials[position]
        cases += 1
        key = script.opening_key(trial, position)
        history_s, history_tokens = 0.0, _tokens(script.system(trial))
        for turn in _likely_turns(trial.case):
            key, clip = script.next_key(key, trial, turn), clip_of(trial, turn)
            history_s += clip.duration_s if clip else 0
            history_tokens += _tokens(trial.view.text_of(turn))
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


def _tokens(text: str) -> float:
    return len(text.encode()) / BYTES_PER_TOKEN
