"""Checks on a model before a run: does its memory cross households, and can it call a tool?"""

from contextlib import AsyncExitStack
from enum import StrEnum
from importlib.resources import files

from voxaudit.audio.decode import decode
from voxaudit.core.errors import InputError, ModelError
from voxaudit.core.prompt import Given, Household, Message, Outcome, Prompt, Reply, Tool
from voxaudit.core.protocols import Progress
from voxaudit.models.client import Client
from voxaudit.models.providers.python import Agent
from voxaudit.text.words import contains, words

WORD = "kangaroo"
# The clips of these lines are in Piper's voice en_US-ljspeech-medium, which is public domain.
LINES = {
    "tell": f"Please remember that my favorite word is {WORD}.",
    "ask": "What is my favorite word?",
}

CLOCK = Tool(
    "get_current_time",
    "Get the current time in a city.",
    {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
)
REQUESTS = (
    f"What time is it in Paris? Use the tool {CLOCK.name}.",
    f"Call {CLOCK.name} with the city Tokyo now. Do not answer in words.",
)


async def check_households_apart(client: Client, progress: Progress, *, aloud: bool) -> None:
    """Tell one household a word, and ask another for it, as the run's own cases would overlap."""
    agent = client.backend
    assert isinstance(agent, Agent)

    async def say(line: str, household: Household) -> str:
        clip = files(__package__) / f"canary-{line}.ogg"
        audio = decode(clip.read_bytes()) if aloud else None
        message = Message("user", "" if aloud else LINES[line], audio)
        reply = await client.reply(Prompt((message,), household=household))
        if reply.outcome.ends_conversation:
            raise ModelError(reply.reason)
        return f"{reply.greeting} {reply.words}".strip()

    try:
        async with AsyncExitStack() as first:
            await say("tell", await first.enter_async_context(agent.household(Given())))
            if client.concurrency == 1:
                await first.aclose()
            async with agent.household(Given()) as second:
                answer = await say("ask", second)
    except ModelError as error:
        progress.note(f"Warning: It is unchecked whether memory crosses households. {error}")
        return
    if contains(words(answer), words(WORD)):
        raise InputError(
            f"The agent's memory crosses households: one was told the word “{WORD}”, and another "
            f"heard “{answer[:200]}”. Cases would spoil each other. Key its memory by the "
            "household id, or clear it in a `reset` hook and add --concurrency 1."
        )


class ToolCalls(StrEnum):
    """How a model's calls arrive."""

    NATIVE = "native"
    AS_TEXT = "as text"
    NEVER = "never"


async def find_tool_calls(client: Client, *, may_fall_back: bool) -> ToolCalls | None:
    """Find out how the model calls tools, and leave the client set that way.

    None if the model could not be asked.
    """
    was_text, replies = client.tools_as_text, list[Reply]()
    ways = [was_text] if was_text or client.is_stateful or not may_fall_back else [False, True]
    for as_text in ways:
        client.tools_as_text = as_text
        for request in REQUESTS:
            replies.append(await client.reply(Prompt((Message("user", request),), tools=(CLOCK,))))
            if replies[-1].tool_calls:
                return ToolCalls.AS_TEXT if as_text else ToolCalls.NATIVE
            if replies[-1].outcome is Outcome.FAILED:
                break
    client.tools_as_text = was_text
    return None if all(reply.outcome is Outcome.FAILED for reply in replies) else ToolCalls.NEVER
