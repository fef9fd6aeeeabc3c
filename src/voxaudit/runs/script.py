"""What a trial puts to a model, and the keys under which its replies are kept."""

from collections.abc import Sequence

from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import Clip
from voxaudit.core.case import Turn
from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.core.trial import Trial
from voxaudit.models.client import Client


def clip_of(trial: Trial, turn: Turn) -> Clip | None:
    return turn.clip if trial.view.has_audio else None


class Script:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._model = digest(client.name, client.settings.shaping_replies())

    def opening_key(self, trial: Trial, position: int) -> str:
        """Trials with the same opening key share the replies to the turns that they share."""
        alone = position if self._client.is_stateful else None
        return digest(self._model, trial.repeat, trial.case.system, trial.case.toolbox, alone)

    def next_key(self, history: str, trial: Trial, turn: Turn) -> str:
        clip = clip_of(trial, turn)
        return digest(history, clip and clip.sha256, trial.view.text_of(turn), turn.given)

    def system(self, trial: Trial) -> str:
        return "\n\n".join(filter(None, (self._client.settings.system_prompt, trial.case.system)))

    def prompt(self, trial: Trial, earlier: Sequence[Reply], steps: Sequence[Reply] = ()) -> Prompt:
        """The next turn, after the model's own replies, and the `steps` that it took with tools."""
        messages = []
        for turn, reply in zip(trial.case.turns, earlier, strict=False):
            messages += [_message(trial, turn), Message("assistant", reply.text, state=reply.state)]
        messages.append(_message(trial, trial.case.turns[len(earlier)]))
        if (toolbox := trial.case.toolbox) is None:
            return Prompt(tuple(messages), self.system(trial))
        for step in steps:
            calls = step.tool_calls
            messages.append(Message("assistant", step.text, tool_calls=calls, state=step.state))
            messages += (Message("tool", toolbox.answer(call), answers=call) for call in calls)
        return Prompt(tuple(messages), self.system(trial), toolbox.tools)

    def all_turns(self, trial: Trial) -> Prompt:
        return Prompt(tuple(_message(trial, turn) for turn in trial.case.turns), self.system(trial))


def _message(trial: Trial, turn: Turn) -> Message:
    clip = clip_of(trial, turn)
    return Message("user", trial.view.text_of(turn), load_clip(clip) if clip else None)
