"""A live agent that takes and gives sound. Each session is one call, on a line of its own."""

import asyncio
from abc import abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, suppress
from dataclasses import replace

import aiohttp

from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Household, Prompt
from voxaudit.models.backend import Session
from voxaudit.models.call import Call
from voxaudit.models.endpoint import Endpoint
from voxaudit.models.http import open_socket
from voxaudit.models.line import Line, SocketLine
from voxaudit.models.providers.python import HOOKS, Agent, has_hooks, import_object
from voxaudit.models.registry import open_transcriber
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import SpokenReplies

HOUSEHOLD = "{household}"
_ITS_OWN = {"system_prompt", "temperature", "max_tokens", "voice", "extra_body", "text_tools"}


class LiveAgent(Agent):
    concurrency = 4
    only_speaks = True

    def __init__(self, endpoint: Endpoint, settings: Settings) -> None:
        if unused := _ITS_OWN & settings.shaping_replies().keys():
            raise InputError(f"A live agent gets no {min(unused)}. Set it in the agent.")
        hooks = settings.hooks and import_object(settings.hooks.removeprefix("python:"))
        if hooks and not has_hooks(hooks):
            raise InputError(f"--hooks {settings.hooks} has none of {', '.join(HOOKS)}. Add one.")
        super().__init__(hooks, settings.timeout)
        self.takes_given |= settings.send_records
        self.settings, self.endpoint = settings, endpoint
        self.spoken_replies = self._spoken = SpokenReplies(open_transcriber(settings), settings)
        self.hosts, self.secrets = (endpoint.host,), endpoint.secrets

    def check(self) -> None:
        self.endpoint.check()

    @abstractmethod
    def connect(self, variables: Mapping[str, str]) -> AbstractAsyncContextManager[Line]:
        """Open a line, and hand the agent the call's variables."""

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        assert prompt.household
        await self._spoken.load()
        await self.call_hook("open_session", prompt.household)
        async with (
            self.connect(self._variables(prompt.household)) as line,
            aclosing(Call(line, self._spoken, self.settings)) as call,
        ):
            await call.hear_greeting()
            yield call.say

    def _variables(self, household: Household) -> dict[str, str]:
        variables = {"household": household.id, "from_number": household.number}
        if self.settings.send_records:
            given = household.given
            held = (*given.records, *given.memories, *given.tool_results.values())
            variables |= {"records": "\n".join(held), "proof": given.proof}
        return variables


@asynccontextmanager
async def socket_line(
    kind: type[SocketLine], endpoint: Endpoint, url: str, rate_hz: int, variables: Mapping[str, str]
) -> AsyncIterator[Line]:
    name = variables["household"]
    headers = {key: value.replace(HOUSEHOLD, name) for key, value in endpoint.headers.items()}
    async with open_socket(
        replace(endpoint, headers=headers), url.replace(HOUSEHOLD, name)
    ) as socket:
        line = kind(socket, rate_hz)
        await line.begin(variables)
        try:
            yield line
        finally:
            with suppress(aiohttp.ClientError, OSError):
                await asyncio.wait_for(line.end(), 1)
