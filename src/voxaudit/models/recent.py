"""Work on a clip once, though every later turn carries it again."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from voxaudit.core.audio import Audio

In = TypeVar("In", Audio, str)
Out = TypeVar("Out")
MOST_KEPT = 8192


class Recent(Generic[In, Out]):
    """The latest results, by the hash of their input. A failure is not kept."""

    def __init__(self, work: Callable[[In], Coroutine[Any, Any, Out]]) -> None:
        self._work: Callable[[In], Coroutine[Any, Any, Out]] = work
        self._tasks: OrderedDict[bytes, asyncio.Task[Out]] = OrderedDict()

    async def __call__(self, item: In) -> Out:
        data = item.encode(errors="replace") if isinstance(item, str) else item.wav()
        key = hashlib.sha256(data).digest()
        task = self._tasks.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self._work(item))
        self._tasks[key] = task
        if len(self._tasks) > MOST_KEPT:
            self._tasks.popitem(last=False)
        # One caller's leaving must not cancel what another waits for.
        return await asyncio.shield(task)
