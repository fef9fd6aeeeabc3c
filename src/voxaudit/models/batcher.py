"""Gather single async requests into batches for a model on this machine."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from voxaudit.core.errors import ModelError, VoxauditError

In = TypeVar("In")
Out = TypeVar("Out")

GATHER_S = 0.02
# Each local model uses every core, so they take turns.
_COMPUTE = ThreadPoolExecutor(max_workers=1, thread_name_prefix="voxaudit-model")


class Batcher(Generic[In, Out]):
    def __init__(self, work: Callable[[Sequence[In]], Sequence[Out]], size: int) -> None:
        self._work = work
        self._size = size
        self._waiting: list[tuple[In, asyncio.Future[Out]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, item: In) -> Out:
        result: asyncio.Future[Out] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._drain())
        return await result

    async def _drain(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHER_S)
            # Wait for our turn first: more requests arrive meanwhile.
            await asyncio.wrap_future(_COMPUTE.submit(lambda: None))
            batch, self._waiting = self._waiting[: self._size], self._waiting[self._size :]
            await self._run(batch)

    async def _run(self, batch: list[tuple[In, asyncio.Future[Out]]]) -> None:
        batch = [(item, future) for item, future in batch if not future.done()]
        if not batch:
            return
        try:
            results = await asyncio.wrap_future(
                _COMPUTE.submit(self._work, [item for item, _ in batch])
            )
        except Exception as error:
            await self._recover(batch, error)
            return
        for (_, future), result in zip(batch, results, strict=True):
            if not future.done():
                future.set_result(result)

    async def _recover(self, batch: list[tuple[In, asyncio.Future[Out]]], error: Exception) -> None:
        """Halve a failed batch: one bad prompt, or too little memory, must not cost the rest."""
        if len(batch) > 1:
            await self._run(batch[: len(batch) // 2])
            await self._run(batch[len(batch) // 2 :])
        elif not batch[0][1].done():
            known = isinstance(error, VoxauditError)
            batch[0][1].set_exception(
                error if known else ModelError(f"{type(error).__name__}: {error}")
            )
