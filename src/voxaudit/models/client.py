"""What every model gets, written once: limits, retries, and replies put in order."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError
from voxaudit.core.prompt import Outcome, Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.settings import Settings
from voxaudit.models.throttle import Throttle

T = TypeVar("T")

FIRST_WAIT_S = 0.5
LONGEST_BACKOFF_S = 30
LONGEST_SERVER_DELAY_S = 120
OUTAGES_BEFORE_STOP = 8
_THOUGHTS = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL | re.IGNORECASE)
_OPEN_THOUGHT = re.compile(r"<think(?:ing)?>.*\Z", re.DOTALL | re.IGNORECASE)


class Client:
    """A model whose `reply` is `failed` once retries are spent, and raises only to stop a run."""

    def __init__(
        self, name: str, backend: Backend, settings: Settings, concurrency: int | None = None
    ) -> None:
        self.name, self.backend, self.settings = name, backend, settings
        self.concurrency = concurrency or backend.concurrency
        self._throttle = Throttle(self.concurrency)
        self._outages_in_a_row = 0

    async def reply(self, prompt: Prompt) -> Reply:
        try:
            reply = await self._retrying(lambda: self.backend.reply(prompt))
        except ModelError as error:
            return Reply(outcome=Outcome.FAILED, reason=self._without_secrets(str(error))[:500])
        except RunStoppedError as error:
            raise RunStoppedError(self._without_secrets(str(error))) from None
        return self._tidy(reply)

    async def _retrying(self, call: Callable[[], Awaitable[T]]) -> T:
        attempt = 0
        while True:
            try:
                async with self._throttle.slot():
                    result = await call()
            except TransientModelError as error:
                await asyncio.sleep(self._wait_after(error, attempt))
                attempt += 1
            else:
                self._outages_in_a_row = 0
                return result

    def _wait_after(self, error: TransientModelError, attempt: int) -> float:
        """Seconds until the next attempt; raises if there is to be none."""
        if error.wait_s is not None and error.wait_s > LONGEST_SERVER_DELAY_S:
            raise RunStoppedError(f"{error} It asks for a wait of {error.wait_s:.0f} s.")
        if attempt >= self.settings.retries:
            self._outages_in_a_row += 1
            if self._outages_in_a_row >= OUTAGES_BEFORE_STOP:
                raise RunStoppedError(
                    f"{OUTAGES_BEFORE_STOP} calls in a row failed after their retries. {error}"
                )
            raise error
        # The jitter keeps calls that failed together from coming back together.
        if error.wait_s is not None:
            return error.wait_s * random.uniform(1, 1.2)
        return min(LONGEST_BACKOFF_S, FIRST_WAIT_S * 2.0**attempt) * random.uniform(0.5, 1)

    def _tidy(self, reply: Reply) -> Reply:
        """Thoughts are not the answer, and no words at all is an outcome of its own."""
        # Some models omit the opening tag; one that is never closed leaves no answer.
        text = _OPEN_THOUGHT.sub("", _THOUGHTS.sub("", reply.text))
        text = self._without_secrets(text).strip().encode(errors="replace").decode()
        outcome = reply.outcome
        if outcome is Outcome.ANSWERED and not text:
            outcome = Outcome.EMPTY
        return replace(
            reply, text=text, outcome=outcome, reason=self._without_secrets(reply.reason)
        )

    def _without_secrets(self, text: str) -> str:
        for secret in self.backend.secrets:
            text = text.replace(secret, "[key]")
        return text
