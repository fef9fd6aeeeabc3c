"""How many calls may be in flight, and how often one may start."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from voxaudit.core.errors import TransientModelError


class Throttle:
    """Halves the calls in flight when a server says 429, and adds one back for each full round."""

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
