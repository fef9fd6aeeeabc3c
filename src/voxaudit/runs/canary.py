"""Find an agent whose memory crosses households, before it can spoil a run."""

from contextlib import AsyncExitStack
from importlib.resources import files

from voxaudit.audio.decode import decode
from voxaudit.core.errors import InputError, ModelError
from voxaudit.core.household import Given, Household
from voxaudit.core.prompt import Message, Prompt
from voxaudit.core.protocols import Progress
from voxaudit.models.agents.agent import Agent
from voxaudit.models.client import Client
from voxaudit.text.words import contains, words

WORD = "kangaroo"
# The clips of these lines are in Piper's voice en_US-ljspeech-medium, which is public domain.
LINES = {
    "tell": f"Please remember that my favorite word is {WORD}.",
    "ask": "What is my favorite word?",
}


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
