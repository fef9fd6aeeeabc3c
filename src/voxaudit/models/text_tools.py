"""Tools as plain text, for a model or a server without tool calls of its own."""

from dataclasses import replace

from voxaudit.core.prompt import Message, Prompt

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
