"""Retries and limits, written once for everything that can be down."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from voxaudit.core.errors import InputError, RunStoppedError, TransientModelError
from voxaudit.models.secrets import Secrets
from voxaudit.models.settings import Settings
from voxaudit.models.throttle import Throttle

T = TypeVar("T")

FIRST_WAIT_S = 0.5
LONGEST_BACKOFF_S = 30
LONGEST_SERVER_DELAY_S = 120
OUTAGES_BEFORE_STOP = 8
CROWDED_ATTEMPT = 0.5


class Retrier:
    def __init__(self, settings: Settings, concurrency: int, secrets: Sequence[str]) -> None:
        self._retries, self.secrets = (
            settings.retries,
            Secrets([*secrets, *settings.keys_in_body()]),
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
