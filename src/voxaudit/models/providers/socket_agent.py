"""An agent behind a WebSocket. Each session is a connection."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace

from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Prompt
from voxaudit.models.backend import Session
from voxaudit.models.call import Call
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.frames import BarePcm, PipecatFrames, Wire
from voxaudit.models.http import open_socket
from voxaudit.models.providers.python import HOOKS, Agent, has_hooks, import_object
from voxaudit.models.registry import open_transcriber
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec
from voxaudit.models.transcribers import SpokenReplies

HOUSEHOLD = "{household}"
_ITS_OWN = {"system_prompt", "temperature", "max_tokens", "voice", "extra_body", "text_tools"}


class SocketAgent(Agent):
    concurrency = 4
    only_speaks = True

    def __init__(self, spec: Spec, settings: Settings) -> None:
        if unused := _ITS_OWN & settings.shaping_replies().keys():
            raise InputError(f"A live agent gets no {min(unused)}. Set it in the agent.")
        if not spec.url:
            raise InputError(f"Give the agent's URL: {spec.provider}:NAME@ws://localhost:8765.")
        hooks = settings.hooks and import_object(settings.hooks.removeprefix("python:"))
        if hooks and not has_hooks(hooks):
            raise InputError(f"--hooks {settings.hooks} has none of {', '.join(HOOKS)}. Add one.")
        super().__init__(hooks, settings.timeout)
        self._settings, self._endpoint = settings, find_endpoint(spec, Service(), settings)
        self._wire: Wire = (
            PipecatFrames() if spec.provider == "pipecat" else BarePcm(settings.sample_rate)
        )
        self.spoken_replies = self._spoken = SpokenReplies(open_transcriber(settings), settings)
        self.hosts, self.secrets = (self._endpoint.host,), self._endpoint.secrets

    def check(self) -> None:
        self._endpoint.check()

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        assert prompt.household
        await self.call_hook("open_session", prompt.household)
        url, name = self._endpoint.url, prompt.household.id
        if not any(HOUSEHOLD in text for text in (url, *self._endpoint.headers.values())):
            url += f"{'&' if '?' in url else '?'}household={HOUSEHOLD}"
        headers = {k: v.replace(HOUSEHOLD, name) for k, v in self._endpoint.headers.items()}
        endpoint = replace(self._endpoint, headers=headers)
        async with (
            open_socket(endpoint, url.replace(HOUSEHOLD, name)) as socket,
            aclosing(Call(socket, self._wire, self._spoken, self._settings)) as call,
        ):
            await call.hear_greeting()
            yield lambda message: call.say(message, is_last=message is prompt.messages[-1])
