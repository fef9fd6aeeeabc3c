"""What every model gets, written once: its retries, and its replies put in order."""

import string
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voxaudit.core.errors import InputError, ModelError, TransientModelError
from voxaudit.core.household import Given
from voxaudit.core.prompt import Outcome, Prompt, Reply
from voxaudit.core.protocols import Screen
from voxaudit.core.toolbox import Toolbox
from voxaudit.models.agents.agent import Agent
from voxaudit.models.backend import Backend, Listener, Resource, StatefulBackend
from voxaudit.models.cascade import Cascade
from voxaudit.models.providers import open_transcriber
from voxaudit.models.retry import Retrier
from voxaudit.models.sessions import hold_sessions
from voxaudit.models.settings import Settings
from voxaudit.models.text_tools import with_tools_as_text, with_written_calls
from voxaudit.models.thoughts import without_thoughts

_OF_A_WORD = string.ascii_letters + string.digits + string.punctuation


class Client:
    """A model whose reply is `failed` once the retries are spent. It raises only to stop a run."""

    def __init__(
        self, name: str, backend: Backend, settings: Settings, concurrency: int | None = None
    ) -> None:
        self.name, self.backend, self.settings = name, backend, settings
        self.concurrency = concurrency or backend.concurrency
        self.max_clip_s = settings.max_clip_seconds or backend.max_clip_s
        self._needed: list[Resource] = [backend]
        if isinstance(backend, Cascade):
            self._transcriber = backend.ear
        else:
            self._transcriber = open_transcriber(settings)
            # Unless it is named, the transcriber is needed only if a reply comes without words.
            if settings.transcriber or backend.only_speaks:
                self._needed.append(self._transcriber)
        self.hosts = sorted({host for resource in self._needed for host in resource.hosts})
        secrets = [secret for resource in self._needed for secret in resource.secrets]
        self._retrier = Retrier(settings, self.concurrency, secrets)
        self._takes_choices = True
        self._screen: Screen | None = None

    def put_behind(self, screen: Screen) -> None:
        if self.is_stateful:
            raise InputError(f"{self.name} keeps its own history, so nothing can be withheld.")
        self.name, self._screen = f"{self.name} behind {screen}", screen

    @property
    def is_stateful(self) -> bool:
        return isinstance(self.backend, StatefulBackend)

    @property
    def is_agent(self) -> bool:
        return isinstance(self.backend, Agent)

    def check(self) -> None:
        for resource in self._needed:
            resource.check()
        if self._screen:
            self._screen.check()

    async def aclose(self) -> None:
        await self.backend.aclose()
        await self._transcriber.aclose()

    async def reply(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        if self._screen:
            prompt = await self._screen.screen(prompt)
        if not prompt.tools:
            return await self._reply(prompt, listener)
        if self.settings.text_tools or not self.backend.takes_tools:
            prompt, listener = with_tools_as_text(prompt), None
        reply = await self._reply(prompt, listener)
        return reply if reply.tool_calls else with_written_calls(reply)

    async def _reply(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        if not self._takes_choices:
            prompt = replace(prompt, choices=())
        ask = partial(self._stream, listener=listener) if listener else self.backend.reply
        try:
            reply = await self._retrier.call(partial(ask, prompt))
        except ModelError as error:
            if not prompt.choices or isinstance(error, TransientModelError):
                return self._failed(error)
            # A server without structured output rejects the request, and each in its own words.
            plain = await self._reply(replace(prompt, choices=()))
            self._takes_choices &= plain.outcome is Outcome.FAILED
            return plain
        return await self._tidy(reply)

    async def _stream(self, prompt: Prompt, listener: Listener) -> Reply:
        has_begun = False

        async def pass_on(so_far: str) -> None:
            nonlocal has_begun
            # An unfinished word may be the start of a key, or of a thought's tag.
            if text := self._presentable(so_far.rstrip(_OF_A_WORD)):
                has_begun = True
                await listener(text)

        try:
            return await self.backend.stream(prompt, pass_on)
        except TransientModelError as error:
            # A retry would say the first words again.
            raise (ModelError(str(error)) if has_begun else error) from None

    def _presentable(self, text: str) -> str:
        return self._retrier.without_secrets(without_thoughts(text)).strip()

    async def converse(
        self, sessions: Sequence[Prompt], given: Given, toolbox: Toolbox | None = None
    ) -> list[Reply]:
        """Say each session's messages to a stateful model. A retry starts from the first."""
        backend = self.backend
        assert isinstance(backend, StatefulBackend)
        replies: list[Reply] = []

        async def attempt() -> None:
            replies.clear()
            await hold_sessions(backend, sessions, given, toolbox, replies.append)

        try:
            await self._retrier.call(attempt)
        except ModelError as error:
            replies.append(self._failed(error))
        turns = sum(len(prompt.messages) for prompt in sessions)
        tidied = [await self._tidy(reply) for reply in replies[:turns]]
        ends = [at for at, reply in enumerate(tidied, 1) if reply.outcome.ends_conversation]
        return tidied[: min(ends, default=None)]

    def _failed(self, error: ModelError) -> Reply:
        return Reply(outcome=Outcome.FAILED, reason=self._retrier.without_secrets(str(error))[:500])

    async def _tidy(self, reply: Reply) -> Reply:
        """Speech gets words, thoughts are not the answer, and no words is an outcome of its own."""
        text = reply.text
        if reply.speech and not text.strip():
            try:
                text = await self._retrier.call(partial(self._transcriber.transcribe, reply.speech))
            except ModelError as error:
                return replace(self._failed(error), speech=reply.speech)
        reply = replace(
            reply,
            text=self._presentable(text),
            reason=self._retrier.without_secrets(reply.reason),
        )
        if reply.outcome is Outcome.ANSWERED and not reply.words:
            return replace(reply, outcome=Outcome.EMPTY)
        return reply
