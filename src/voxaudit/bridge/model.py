"""The model that Inspect is evaluating, as one of our backends."""

import base64

import orjson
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
from inspect_ai.solver import TaskState
from inspect_ai.tool import ToolCall as TheirCall
from inspect_ai.tool import ToolInfo, ToolParams

from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, ToolCall
from voxaudit.models.backend import Backend

_OUTCOMES = {
    "max_tokens": Outcome.TRUNCATED,
    "model_length": Outcome.TRUNCATED,
    "content_filter": Outcome.BLOCKED,
}


class InspectModel(Backend):
    """The sample's `state` is left with the last prompt and reply, for Inspect's viewer."""

    def __init__(self, state: TaskState | None) -> None:
        self._state = state

    async def reply(self, prompt: Prompt) -> Reply:
        messages: list[ChatMessage] = [ChatMessageSystem(content=prompt.system)] * bool(
            prompt.system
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
    parts: list[Content] = [ContentText(text=message.text)] * bool(message.text)
    if message.audio:
        data = base64.b64encode(message.audio.wav()).decode()
        parts.insert(0, ContentAudio(audio=f"data:audio/wav;base64,{data}", format="wav"))
    return ChatMessageUser(content=parts)
