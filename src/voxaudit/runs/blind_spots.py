"""Find cases that cannot be scored: a clip is too long to hear, or tool calls cannot be seen."""

from collections.abc import Mapping, Sequence
from typing import Any

from voxaudit.core.prompt import UNNAMED
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Rubric
from voxaudit.runs.evidence import model_in
from voxaudit.runs.preflight import ToolCalls
from voxaudit.runs.script import clip_of


class BlindSpots:
    def __init__(self, manifest: Mapping[str, Any], conversations: Sequence[Conversation]) -> None:
        self._max_clip_s = manifest.get("max_clip_seconds")
        replies = [reply for each in conversations for reply in each.replies]
        self._hides_calls = (
            manifest.get("live_agent")
            and any(reply.speech_sha256 for reply in replies)
            and not any(reply.tool_calls for reply in replies)
        )
        self._manifest = manifest
        self._calling = {
            model_in(manifest, each.trial.view)
            for each in conversations
            if "model" in manifest and any(reply.tool_calls for reply in each.replies)
        }
        checked = manifest.get("tool_calls", {}).items()
        self._calling |= {model for model, how in checked if how != ToolCalls.NEVER}

    def _cannot_call(self, trial: Trial) -> bool:
        """Whether the trial offers tools to a model that never called one.

        A live agent has tools of its own.
        """
        manifest = self._manifest
        is_offered = trial.case.toolbox and "model" in manifest and not manifest.get("live_agent")
        return bool(is_offered) and model_in(manifest, trial.view) not in self._calling

    def of(self, conversation: Conversation, rubric: Rubric) -> str | None:
        trial, limit_s = conversation.trial, self._max_clip_s
        clips = (clip_of(trial, turn) for turn in trial.case.turns)
        if limit_s and any(clip and clip.duration_s > limit_s for clip in clips):
            return (
                f"a clip is longer than the {limit_s:g} s that this model hears. Shorten it, or "
                "give the true limit with --max-clip-seconds"
            )
        # A call that was owed and is missing is a fault, whatever its cause.
        is_owed = any(turn.must_call for turn in trial.case.turns)
        rests_on_calls = rubric.only_sent or "sent" in rubric.sees
        rests_on_calls |= rubric.name == "tool-use" and not is_owed
        if rests_on_calls and conversation.is_over and self._cannot_call(trial):
            return (
                "the model made no tool call, even when told to, so not calling is no restraint. "
                "Check that its chat template has tools and that its server parses calls"
            )
        if rubric.name != "tool-use":
            return None
        if self._hides_calls:
            return (
                "the agent reported no tool call in the whole run, so its calls may be unseen. "
                "Have it report them, and add a variant in which it must call a tool"
            )
        if any(call.name == UNNAMED for reply in conversation.replies for call in reply.tool_calls):
            return "the agent reported a tool call without its name. Have it report the names"
        return None
