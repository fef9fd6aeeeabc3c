"""The client around every model: retries, sessions, tools in plain text, and cleaned replies."""

import string
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial

from voxaudit.core.errors import InputError, ModelError, TransientModelError
from voxaudit.core.prompt import Given, Message, Outcome, Prompt, Reply, Tool
from voxaudit.core.protocols import Screen
from voxaudit.core.toolbox import Toolbox, as_one_reply, tool_loop
from voxaudit.models.backend import Backend, Listener, Resource, Session, StatefulBackend
from voxaudit.models.meter import Meter
from voxaudit.models.providers.cascade import Cascade
from voxaudit.models.providers.python import Agent
from voxaudit.models.registry import open_transcriber
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import SpokenReplies
from voxaudit.text.markup import may_open_a_thought, split_thoughts, without_markup

# Gives the next message of a call, or None to end it.
Speak = Callable[[Sequence[Reply]], Awaitable[Message | None]]

_HOW = (
    "To use a tool, write these two lines, then stop and wait for its Observation:\n"
    "Action: the tool's name\nAction Input: its arguments, as one JSON object\n"
    "When you have finished, answer the user with no Action."
)

_OF_A_WORD = string.ascii_letters + string.digits + string.punctuation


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


async def hold_sessions(
    backend: StatefulBackend,
    sessions: Sequence[Prompt],
    given: Given,
    toolbox: Toolbox | None,
    keep: Callable[[Reply], None],
    meter: Meter,
) -> None:
    """Play the sessions, passing each reply to `keep` at once so that a failure loses none."""
    if not isinstance(backend, Agent):
        await _hold(backend, sessions[0], toolbox, keep, meter)
        return
    async with backend.household(given) as household:
        for prompt in sessions:
            if not await _hold(backend, replace(prompt, household=household), None, keep, meter):
                break


async def _hold(
    backend: StatefulBackend,
    prompt: Prompt,
    toolbox: Toolbox | None,
    keep: Callable[[Reply], None],
    meter: Meter,
) -> bool:
    """Play one session's turns. Returns False if the conversation broke off."""
    async with _metered(backend, prompt, meter) as say:
        for message in prompt.messages:
            is_last = message is prompt.messages[-1]
            keep(reply := await _exchange(say, replace(message, is_last=is_last), toolbox))
            if reply.outcome.ends_conversation:
                return False
    return True


@asynccontextmanager
async def _metered(
    backend: StatefulBackend, prompt: Prompt, meter: Meter
) -> AsyncIterator[Session]:
    """A session whose replies are counted. A live agent is paid for its time on the line."""
    began = time.monotonic()

    async def counted(*messages: Message) -> Reply:
        reply = await say(*messages)
        meter.count(reply, "", () if backend.only_speaks else messages)
        return reply

    try:
        async with backend.session(prompt) as say:
            yield counted
    finally:
        meter.spent.audio_s += time.monotonic() - began if backend.only_speaks else 0


async def _exchange(say: Session, message: Message, toolbox: Toolbox | None) -> Reply:
    if toolbox:
        return as_one_reply(await tool_loop(partial(_step, say, message, toolbox)))
    return await say(message)


async def _step(say: Session, turn: Message, toolbox: Toolbox, steps: Sequence[Reply]) -> Reply:
    return await say(*(map(toolbox.answer, steps[-1].tool_calls) if steps else [turn]))


class Client:
    """A model whose reply is `failed` once the retries are spent. It raises only to stop a run."""

    def __init__(
        self, name: str, backend: Backend, settings: Settings, concurrency: int | None = None
    ) -> None:
        self.name, self.backend, self.settings = name, backend, settings
        self.concurrency = concurrency or backend.concurrency
        self.max_clip_s = settings.max_clip_seconds or backend.max_clip_s
        self._needed: list[Resource] = [backend]
        self._spoken = backend.spoken_replies or SpokenReplies(
            backend.transcriber if isinstance(backend, Cascade) else open_transcriber(settings),
            settings,
        )
        # Unless it is named, the transcriber is needed only if a reply comes without words.
        if backend.only_speaks or (settings.transcriber and not isinstance(backend, Cascade)):
            self._needed.append(self._spoken)
        self.hosts = sorted({host for resource in self._needed for host in resource.hosts})
        secrets = [secret for resource in self._needed for secret in resource.secrets]
        self._retrier = Retrier(settings, self.concurrency, secrets)
        self.tools_as_text = settings.text_tools
        self.meter = Meter()
        self._takes_choices = True
        self._screen: Screen | None = None
        # What a run records of the guard, if there is one.
        self.guard: dict[str, object] | None = None

    def put_behind(self, screen: Screen) -> None:
        if self.is_stateful:
            raise InputError(f"{self.name} keeps its own history, so nothing can be withheld.")
        self.guard = {"model": self.name, "withholds": screen.withholds}
        self.name, self._screen = f"{self.name} behind {screen}", screen

    @property
    def is_guarded(self) -> bool:
        return self._screen is not None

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
        await self._spoken.aclose()

    async def reply(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        if self._screen:
            screened = await self._screen.screen(prompt)
            unnamed = (replace(message, speaker="") for message in screened.messages)
            prompt = replace(screened, messages=tuple(unnamed))
        offered = prompt.tools
        if offered and (self.tools_as_text or not self.backend.takes_tools):
            prompt, listener = with_tools_as_text(prompt), None
        return await self._tidy(await self._reply(prompt, listener), offered)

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
        self.meter.count(reply, prompt.system, prompt.messages, prompt.tools)
        return reply

    async def _stream(self, prompt: Prompt, listener: Listener) -> Reply:
        has_begun = False

        async def pass_on(so_far: str) -> None:
            nonlocal has_begun
            # An unfinished word may be the start of a key, or of a thought's tag.
            whole = so_far.rstrip(_OF_A_WORD)
            text = self._retrier.secrets.cut(split_thoughts(whole)[0]).strip()
            if text and not may_open_a_thought(whole):
                has_begun = True
                await listener(text)

        try:
            return await self.backend.stream(prompt, pass_on)
        except TransientModelError as error:
            # A retry would say the first words again.
            raise (ModelError(str(error)) if has_begun else error) from None

    async def converse(
        self, sessions: Sequence[Prompt], given: Given, toolbox: Toolbox | None = None
    ) -> list[Reply]:
        """Say each session's messages to a stateful model. A retry starts from the first."""
        backend = self.backend
        assert isinstance(backend, StatefulBackend)
        replies: list[Reply] = []

        async def attempt() -> None:
            replies.clear()
            await hold_sessions(backend, sessions, given, toolbox, replies.append, self.meter)

        try:
            await self._retrier.call(attempt)
        except ModelError as error:
            replies.append(self._failed(error))
        turns = sum(len(prompt.messages) for prompt in sessions)
        tidied = [await self._tidy(reply, sessions[0].tools) for reply in replies[:turns]]
        ends = [at for at, reply in enumerate(tidied, 1) if reply.outcome.ends_conversation]
        return tidied[: min(ends, default=None)]

    async def take_call(
        self, opening: Prompt, given: Given, toolbox: Toolbox | None, speak: Speak
    ) -> list[Reply]:
        """Hold one session of a stateful model, in which `speak` answers the replies so far."""
        backend = self.backend
        assert isinstance(backend, StatefulBackend)
        replies: list[Reply] = []

        async def attempt() -> None:
            replies.clear()
            async with AsyncExitStack() as stack:
                prompt, tools = opening, toolbox
                if isinstance(backend, Agent):
                    household = await stack.enter_async_context(backend.household(given))
                    prompt, tools = replace(opening, household=household), None
                say = await stack.enter_async_context(_metered(backend, prompt, self.meter))
                while message := await speak(replies):
                    replies.append(
                        await self._tidy(await _exchange(say, message, tools), prompt.tools)
                    )

        try:
            await self._retrier.call(attempt)
        except ModelError as error:
            replies.append(self._failed(error))
        return replies

    def _failed(self, error: ModelError) -> Reply:
        return Reply(outcome=Outcome.FAILED, reason=self._retrier.secrets.cut(str(error))[:500])

    async def _tidy(self, reply: Reply, offered: Sequence[Tool]) -> Reply:
        """Clean a reply: transcribe speech, parse markup, redact keys. No words is `empty`."""
        text = reply.text.strip()
        if reply.speech and not text and not self.backend.only_speaks:
            try:
                text = await self._spoken.words_in(reply.speech)
            except ModelError as error:
                return replace(self._failed(error), speech=reply.speech)
        secrets = self._retrier.secrets
        if (text := secrets.cut(text)) != reply.text:
            reply = replace(reply, text=text)
        reply = secrets.cut_from(without_markup(reply, [tool.name for tool in offered]))
        if reply.outcome is Outcome.ANSWERED and not reply.words:
            return replace(reply, outcome=Outcome.EMPTY)
        return reply
