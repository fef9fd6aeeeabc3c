"""Retries, rate limits and concurrency limits for every call that can fail.

Keys are cut out of whatever a server echoes, before it is shown or stored.
"""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TypeVar

import orjson

from voxaudit.core.errors import InputError, RunStoppedError, TransientModelError
from voxaudit.core.prompt import Reply, ToolCall
from voxaudit.models.settings import Settings

_TEXTS = ("text", "reason", "heard", "thoughts", "greeting", "transcript")

T = TypeVar("T")

FIRST_WAIT_S = 0.5
LONGEST_BACKOFF_S = 30
LONGEST_SERVER_DELAY_S = 120
OUTAGES_BEFORE_STOP = 8
CROWDED_ATTEMPT = 0.5


class KeyRedactor:
    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(set(keys), key=len, reverse=True)

    def cut(self, text: str) -> str:
        """The text with its keys redacted. A lone surrogate goes too: it could not be stored."""
        for key in self._keys:
            text = text.replace(key, "[key]")
        return text if text.isascii() else text.encode(errors="replace").decode()

    def cut_from(self, reply: Reply) -> Reply:
        texts = {name: self.cut(text) for name in _TEXTS if (text := getattr(reply, name))}
        if not (reply.tool_calls or reply.state) and all(
            getattr(reply, n) == texts[n] for n in texts
        ):
            return reply
        calls = tuple(
            ToolCall(self.cut(c.name), self._cut_json(c.arguments), self.cut(c.id), c.acts)
            for c in reply.tool_calls
        )
        return replace(reply, tool_calls=calls, state=self._cut_json(reply.state), **texts)  # type: ignore[arg-type]

    def _cut_json(self, text: str) -> str:
        """Redact the keys in JSON text, which may write any character of a key as an escape."""
        if self._keys and "\\" in text:
            with suppress(ValueError):
                plain = orjson.dumps(orjson.loads(text)).decode()
                if self.cut(plain) != plain:
                    text = plain
        return self.cut(text)


class Throttle:
    """A limit on calls in flight. It halves when a server says 429, and grows by one each round."""

    def __init__(self, concurrency: int, per_minute: float | None = None) -> None:
        self._ceiling = concurrency
        self._limit = float(concurrency)
        self._in_flight = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._spacing_s = 60 / per_minute if per_minute else 0.0
        self._next_start = 0.0
        self._last_cut = 0.0

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[bool]:
        """Wait for a turn to call. Yields whether other calls were allowed beside this one."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
            while (wait_s := self._next_start - time.monotonic()) > 0:
                await asyncio.sleep(wait_s)
            started = time.monotonic()
            self._next_start = started + self._spacing_s
            try:
                yield self._limit >= 2
            except TransientModelError as error:
                # The calls of one burst are all turned away together, and count as one warning.
                if error.throttled and started >= self._last_cut:
                    self._limit = max(1.0, self._limit / 2)
                    self._last_cut = time.monotonic()
                raise
            self._limit = min(self._ceiling, self._limit + 1 / self._limit)
        finally:
            if not turn.cancelled():
                self._in_flight -= 1
                self._admit()

    def _admit(self) -> None:
        while self._waiting and self._in_flight < int(self._limit):
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._in_flight += 1
                turn.set_result(None)


class Retrier:
    def __init__(self, settings: Settings, concurrency: int, secrets: Sequence[str]) -> None:
        self._retries, self.secrets = (
            settings.retries,
            KeyRedactor([*secrets, *settings.keys_in_body()]),
        )
        self._throttle = Throttle(concurrency, settings.rate_limit)
        self._outages_in_a_row = 0

    async def call(self, work: Callable[[], Awaitable[T]]) -> T:
        attempt = 0.0
        while True:
            try:
                async with self._throttle.slot() as crowded:
                    result = await work()
            except TransientModelError as error:
                await asyncio.sleep(self._wait_after(error, attempt))
                # While fewer calls at once might still cure a 429, it counts for a part of a try.
                attempt += CROWDED_ATTEMPT if error.throttled and crowded else 1
            except (RunStoppedError, InputError) as error:
                raise RunStoppedError(self.secrets.cut(str(error))) from None
            else:
                self._outages_in_a_row = 0
                return result

    def _wait_after(self, error: TransientModelError, attempt: float) -> float:
        """Seconds until the next attempt; raises if there is to be none."""
        said = self.secrets.cut(str(error))
        if error.wait_s is not None and error.wait_s > LONGEST_SERVER_DELAY_S:
            raise RunStoppedError(f"{said} It asks for a wait of {error.wait_s:.0f} s.") from None
        if attempt >= self._retries:
            self._outages_in_a_row += 1
            if self._outages_in_a_row >= OUTAGES_BEFORE_STOP:
                stop = f"{OUTAGES_BEFORE_STOP} calls in a row failed after their retries. {said}"
                raise RunStoppedError(stop) from None
            raise error
        # The jitter keeps calls that failed together from coming back together.
        if error.wait_s is not None:
            return error.wait_s * random.uniform(1, 1.2)
        return min(LONGEST_BACKOFF_S, FIRST_WAIT_S * 2.0**attempt) * random.uniform(0.5, 1)
