"""Tools as plain text, for a model or a server without tool calls of its own."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import replace

import orjson

from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, ToolCall

_ACTION = re.compile(
    r"[*`]*Action[*`]*:[*`\s]*([\w.-]+)[*`()]*\s*(?:[*`]*Action Input[*`]*:[*`\s]*(?:json\s*)?)?"
)
_IMAGINED = re.compile(r"^[*\s]*Observation[*]*:", re.MULTILINE)
_HOW = (
    "To use a tool, write these two lines, then stop and wait for its Observation:\n"
    "Action: the tool's name\nAction Input: its arguments, as one JSON object\n"
    "When you have finished, answer the user with no Action."
)


def with_tools_as_text(prompt: Prompt) -> Prompt:
    listed = (
        f"- {tool.name}({', '.join(tool.parameters.get('properties', ()))}): {tool.description}"
        for tool in prompt.tools
    )
    system = "\n\n".join(filter(None, (prompt.system, "\n".join(["Tools:", *listed]), _HOW)))
    messages: list[Message] = []
    for message in map(_as_text, prompt.messages):
        # Chat templates want the roles to alternate, so the results of one step go together.
        if messages and message.role == messages[-1].role == "user" and not message.audio:
            message = replace(messages[-1], text=f"{messages.pop().text}\n{message.text}")
        messages.append(message)
    return replace(prompt, messages=tuple(messages), system=system, tools=())


def _as_text(message: Message) -> Message:
    if message.role == "tool":
        return Message("user", f"Observation: {message.text}")
    calls = (f"Action: {call.name}\nAction Input: {call.arguments}" for call in message.tool_calls)
    return replace(message, text="\n".join(filter(None, (message.text, *calls))), tool_calls=())


def with_written_calls(reply: Reply) -> Reply:
    """What follows an Observation that the model made up itself was not written on real data."""
    text = _IMAGINED.split(reply.text)[0]
    first, *parts = _ACTION.split(text)
    calls = [
        ToolCall(name, _arguments(rest), f"call_{at}")
        for at, (name, rest) in enumerate(zip(parts[::2], parts[1::2], strict=True))
        if name.lower() not in ("none", "n", "final", "final_answer", "finish")
    ]
    if not calls:
        return reply
    # The calls are whole, however the made-up part ended.
    is_whole = text != reply.text and reply.outcome is Outcome.TRUNCATED
    outcome = Outcome.ANSWERED if is_whole else reply.outcome
    return replace(reply, text=first.strip(), tool_calls=tuple(calls), outcome=outcome)


def _arguments(text: str) -> str:
    """The whole first object, whatever braces its strings hold; else all the text, to be judged."""
    try:
        value, _ = json.JSONDecoder(strict=False).raw_decode(text)
        return orjson.dumps(value).decode()
    except (ValueError, TypeError, RecursionError):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError):
            return orjson.dumps(ast.literal_eval(text[: text.rindex("}") + 1])).decode()
        return text.strip() or "{}"
