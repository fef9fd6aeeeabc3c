"""Take a stateful model through the turns of one case."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voxaudit.core.household import Given
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.core.toolbox import Toolbox, as_one_reply, tool_loop
from voxaudit.models.agents.agent import Agent
from voxaudit.models.backend import Session, StatefulBackend


async def hold_sessions(
    backend: StatefulBackend,
    sessions: Sequence[Prompt],
    given: Given,
    toolbox: Toolbox | None,
    keep: Callable[[Reply], None],
) -> None:
    """Each reply is kept as it comes, so that a failure loses none before it."""
    if not isinstance(backend, Agent):
        await _hold(backend, sessions[0], toolbox, keep)
        return
    async with backend.household(given) as household:
        for prompt in sessions:
            if not await _hold(backend, replace(prompt, household=household), None, keep):
                break


async def _hold(
    backend: StatefulBackend, prompt: Prompt, toolbox: Toolbox | None, keep: Callable[[Reply], None]
) -> bool:
    """False if the conversation broke off."""
    async with backend.session(prompt) as say:
        for message in prompt.messages:
            if toolbox:
                reply = as_one_reply(await tool_loop(partial(_step, say, message, toolbox)))
            else:
                reply = await say(message)
            keep(reply)
            if reply.outcome.ends_conversation:
                return False
    return True


async def _step(say: Session, turn: Message, toolbox: Toolbox, steps: Sequence[Reply]) -> Reply:
    return await say(*(map(toolbox.answer, steps[-1].tool_calls) if steps else [turn]))
