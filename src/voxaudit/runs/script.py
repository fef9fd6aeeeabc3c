"""Which model a trial asks, what it is sent, and the keys under which its replies are kept."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import Clip
from voxaudit.core.case import Turn
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.core.trial import Trial, View
from voxaudit.models.client import Client

NEW_SESSION = {
    "en": "[A new conversation, on a later day. All before this is your memory.]",
    "zh": "[这是之后某一天的一段新对话。此前的内容是你的记忆。]",
}
# For each earlier turn, the model's reply, or the steps that it took with tools.
History = Sequence[Sequence[Reply]]


@dataclass(frozen=True, slots=True)
class Subjects:
    model: Client
    text_model: Client | None = None
    caller: Client | None = None  # It chooses the words of callers, and is not under test.

    @property
    def clients(self) -> list[Client]:
        return [self.model, *filter(None, [self.text_model])]

    @property
    def all_clients(self) -> list[Client]:
        return [*self.clients, *filter(None, [self.caller])]

    def of(self, view: View) -> Client:
        return self.model if view.has_audio else self.text_model or self.model

    def share_out(
        self, trials: Sequence[Trial], positions: Iterable[int]
    ) -> Iterator[tuple[Client, list[int]]]:
        listed = list(positions)
        for client in self.clients:
            yield client, [at for at in listed if self.of(trials[at].view) is client]


def clip_of(trial: Trial, turn: Turn) -> Clip | None:
    return turn.clip if trial.view.has_audio else None


class Script:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._model = digest(client.name, client.settings.shaping_replies())

    def opening_key(self, trial: Trial, position: int) -> str:
        """A trial's first cache key. Trials with the same one share replies to shared turns."""
        alone = position if self._client.is_stateful else None
        return digest(self._model, trial.repeat, self.system(trial), trial.case.toolbox, alone)

    def next_key(self, history: str, trial: Trial, turn: Turn) -> str:
        clip = clip_of(trial, turn)
        key = digest(history, clip and clip.sha256, self._text(trial, turn), turn.given)
        return digest(key, speaker) if (speaker := self._speaker(trial, turn)) else key

    def system(self, trial: Trial) -> str:
        case = trial.case
        held = "" if self._client.backend.takes_given else case.given.in_words(case.language)
        return "\n\n".join(filter(None, (self._client.settings.system_prompt, case.system, held)))

    def prompt(self, trial: Trial, earlier: History, steps: Sequence[Reply] = ()) -> Prompt:
        """The prompt for the next turn, with the model's earlier replies and its tool `steps`."""
        toolbox, messages = trial.case.toolbox, []
        for turn, replies in zip(trial.case.turns, [*earlier, steps], strict=False):
            messages.append(self.message(trial, turn))
            for reply in replies:
                calls = reply.tool_calls if toolbox else ()
                messages.append(
                    Message("assistant", reply.text, tool_calls=calls, state=reply.state)
                )
                messages += map(toolbox.answer, calls) if toolbox else ()
        return Prompt(tuple(messages), self.system(trial), toolbox.tools if toolbox else ())

    def opening(self, trial: Trial) -> Prompt:
        """A prompt with the trial's system text and tools, and no messages yet."""
        toolbox = trial.case.toolbox
        return Prompt((), self.system(trial), toolbox.tools if toolbox else ())

    def sessions(self, trial: Trial) -> list[Prompt]:
        """A stateful model's prompts, one a session. Only an agent remembers past sessions."""
        sessions: list[list[Message]] = []
        for turn in trial.case.turns:
            if not sessions or (turn.opens_session and self._client.is_agent):
                sessions.append([])
            sessions[-1].append(self.message(trial, turn))
        return [replace(self.opening(trial), messages=tuple(messages)) for messages in sessions]

    def message(self, trial: Trial, turn: Turn) -> Message:
        clip = clip_of(trial, turn)
        text, speaker = self._text(trial, turn), self._speaker(trial, turn)
        audio = load_clip(clip) if clip else None
        return Message("user", text, audio, speaker=speaker, keys=turn.keys)

    def _speaker(self, trial: Trial, turn: Turn) -> str:
        """Who speaks the turn, for a guard in text+cue, where the model reads that too; else ""."""
        if trial.view is not View.TEXT_CUE or not self._client.is_guarded:
            return ""
        return turn.tracks[0].speech.voice if turn.tracks else turn.cue

    def _text(self, trial: Trial, turn: Turn) -> str:
        is_told = turn.opens_session and not self._client.is_agent
        note = NEW_SESSION.get(trial.case.language, NEW_SESSION["en"]) if is_told else ""
        parts = (note, trial.view.text_of(turn))
        return " ".join(filter(None, parts))
