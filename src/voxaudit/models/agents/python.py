"""The user's own object, where it has hooks and so a memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.models.agents.agent import Agent, has_hooks
from voxaudit.models.backend import Backend, Session
from voxaudit.models.python_object import PythonObject
from voxaudit.models.settings import Settings


def open_object(assistant: object, settings: Settings) -> Backend:
    return (PythonAgent if has_hooks(assistant) else PythonObject)(assistant, settings)


class PythonAgent(Agent):
    """Its prompt holds the present session alone."""

    def __init__(self, assistant: object, settings: Settings) -> None:
        super().__init__(assistant, settings.timeout)
        self._object = PythonObject(assistant, settings)
        self.concurrency = self._object.concurrency

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        messages: list[Message] = []

        async def say(message: Message) -> Reply:
            messages.append(message)
            reply = await self._object.reply(replace(prompt, messages=tuple(messages)))
            messages.append(Message("assistant", reply.text))
            return reply

        await self.call_hook("open_session", prompt.household)
        yield say
