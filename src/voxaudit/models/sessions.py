"""Take a stateful model through the turns of one case."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voxaudit.core.household import Given
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply
from voxaudit.core.toolbox import MOST_STEPS, Toolbox, as_one_reply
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
            reply = await say(message)
            keep(reply := await _with_tools(say, reply, toolbox) if toolbox else reply)
            if reply.outcome.ends_conversation:
                return False
    return True


async def _with_tools(say: Session, first: Reply, toolbox: Toolbox) -> Reply:
    steps, waiting = [first], list(first.tool_calls)
    while waiting and len(steps) < MOST_STEPS and steps[-1].outcome is Outcome.ANSWERED:
        call = waiting.pop(0)
        steps.append(await say(Message("tool", toolbox.answer(call), answers=call)))
        waiting += steps[-1].tool_calls
    return as_one_reply(steps)
