"""What every model gets, written once: limits, retries, and replies put in order."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from voxaudit.core.errors import InputError, ModelError, RunStoppedError, TransientModelError
from voxaudit.core.prompt import Outcome, Prompt, Reply
from voxaudit.models.backend import Backend, Resource, StatefulBackend
from voxaudit.models.providers import open_transcriber
from voxaudit.models.settings import Settings
from voxaudit.models.throttle import Throttle

T = TypeVar("T")

FIRST_WAIT_S = 0.5
LONGEST_BACKOFF_S = 30
LONGEST_SERVER_DELAY_S = 120
OUTAGES_BEFORE_STOP = 8
CROWDED_ATTEMPT = 0.5
# In turn: whole thoughts, a first one whose opening tag the model omits, and one never closed.
_THOUGHTS = [
    re.compile(pattern.replace("think", "think(?:ing)?"), re.DOTALL | re.IGNORECASE)
    for pattern in (r"<think>.*?</think>", r"\A.*</think>", r"<think>.*")
]


class Client:
    """A model whose reply is `failed` once the retries are spent. It raises only to stop a run."""

    def __init__(
        self, name: str, backend: Backend, settings: Settings, concurrency: int | None = None
    ) -> None:
        self.name, self.backend, self.settings = name, backend, settings
        self.concurrency = concurrency or backend.concurrency
        self.max_clip_s = settings.max_clip_seconds or backend.max_clip_s
        self._transcriber = open_transcriber(settings)
        # Unless it is named, the transcriber is needed only if a reply comes without words.
        self._needed: list[Resource] = [backend, *[self._transcriber] * bool(settings.transcriber)]
        self.hosts = sorted({host for resource in self._needed for host in resource.hosts})
        self._secrets = [secret for resource in self._needed for secret in resource.secrets]
        self._throttle = Throttle(self.concurrency, settings.rate_limit)
        self._outages_in_a_row = 0

    @property
    def is_stateful(self) -> bool:
        return isinstance(self.backend, StatefulBackend)

    def check(self) -> None:
        for resource in self._needed:
            resource.check()

    async def aclose(self) -> None:
        await self.backend.aclose()
        await self._transcriber.aclose()

    async def reply(self, prompt: Prompt) -> Reply:
        try:
            reply = await self._retrying(partial(self.backend.reply, prompt))
        except ModelError as error:
            return self._failed(error)
        return await self._tidy(reply)

    async def converse(self, prompt: Prompt) -> list[Reply]:
        """Say each of a prompt's messages to a stateful model. A retry starts a new session."""
        backend = self.backend
        assert isinstance(backend, StatefulBackend)
        replies: list[Reply] = []

        async def attempt() -> None:
            replies.clear()
            async with backend.session(prompt) as say:
                for message in prompt.messages:
                    replies.append(await say(message))
                    if replies[-1].outcome.ends_conversation:
                        break

        try:
            await self._retrying(attempt)
        except ModelError as error:
            replies.append(self._failed(error))
        tidied = [await self._tidy(reply) for reply in replies[: len(prompt.messages)]]
        ends = [at for at, reply in enumerate(tidied, 1) if reply.outcome.ends_conversation]
        return tidied[: min(ends, default=None)]

    async def _retrying(self, call: Callable[[], Awaitable[T]]) -> T:
        attempt = 0.0
        while True:
            try:
                async with self._throttle.slot() as crowded:
                    result = await call()
            except TransientModelError as error:
                await asyncio.sleep(self._wait_after(error, attempt))
                # While fewer calls at once might still cure a 429, it counts for a part of a try.
                attempt += CROWDED_ATTEMPT if error.throttled and crowded else 1
            except (RunStoppedError, InputError) as error:
                raise RunStoppedError(self._without_secrets(str(error))) from None
            else:
                self._outages_in_a_row = 0
                return result

    def _wait_after(self, error: TransientModelError, attempt: float) -> float:
        """Seconds until the next attempt; raises if there is to be none."""
        said = self._without_secrets(str(error))
        if error.wait_s is not None and error.wait_s > LONGEST_SERVER_DELAY_S:
            raise RunStoppedError(f"{said} It asks for a wait of {error.wait_s:.0f} s.") from None
        if attempt >= self.settings.retries:
            self._outages_in_a_row += 1
            if self._outages_in_a_row >= OUTAGES_BEFORE_STOP:
                stop = f"{OUTAGES_BEFORE_STOP} calls in a row failed after their retries. {said}"
                raise RunStoppedError(stop) from None
            raise error
        # The jitter keeps calls that failed together from coming back together.
        if error.wait_s is not None:
            return error.wait_s * random.uniform(1, 1.2)
        return min(LONGEST_BACKOFF_S, FIRST_WAIT_S * 2.0**attempt) * random.uniform(0.5, 1)

    def _failed(self, error: ModelError) -> Reply:
        return Reply(outcome=Outcome.FAILED, reason=self._without_secrets(str(error))[:500])

    async def _tidy(self, reply: Reply) -> Reply:
        """Speech gets words, thoughts are not the answer, and no words is an outcome of its own."""
        text = reply.text
        if reply.speech and not text.strip():
            try:
                text = await self._retrying(partial(self._transcriber.transcribe, reply.speech))
            except ModelError as error:
                return replace(self._failed(error), speech=reply.speech)
        for thoughts in _THOUGHTS if "<" in text else ():
            text = thoughts.sub("", text)
        reply = replace(
            reply,
            text=self._without_secrets(text).strip(),
            reason=self._without_secrets(reply.reason),
            outcome=Outcome(reply.outcome),
        )
        if reply.outcome is Outcome.ANSWERED and not reply.words:
            return replace(reply, outcome=Outcome.EMPTY)
        return reply

    def _without_secrets(self, text: str) -> str:
        """Servers echo keys in their errors. Half of a surrogate pair could not be stored."""
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text.encode(errors="replace").decode()
