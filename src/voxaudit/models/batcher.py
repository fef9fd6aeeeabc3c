"""Gather single async requests into batches for a model on this machine."""

import asyncio
import gc
import re
import sys
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from voxaudit.core.errors import ModelError, VoxauditError

In = TypeVar("In")
Out = TypeVar("Out")

GATHER_S = 0.02
# Each local model uses every core, so they take turns.
_COMPUTE = ThreadPoolExecutor(max_workers=1, thread_name_prefix="voxaudit-model")
_OUT_OF_MEMORY = re.compile(r"out of memory|can't allocate memory|ALLOC_FAILED|MemoryError")


async def on_compute_thread(work: Callable[[], Out]) -> Out:
    return await asyncio.wrap_future(_COMPUTE.submit(work))


class Batcher(Generic[In, Out]):
    """Runs submitted items in batches. Items share a batch only if they have the same `group`."""

    def __init__(
        self,
        work: Callable[[Sequence[In]], Sequence[Out]],
        size: int,
        group: Callable[[In], Hashable] = lambda _: None,
    ) -> None:
        self._work, self._size, self._group = work, size, group
        self._waiting: dict[Hashable, list[tuple[In, asyncio.Future[Out]]]] = {}
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, item: In) -> Out:
        result: asyncio.Future[Out] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(self._group(item), []).append((item, result))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._drain())
        return await result

    async def _drain(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHER_S)
            # Wait for our turn first: more requests arrive meanwhile.
            await asyncio.wrap_future(_COMPUTE.submit(lambda: None))
            group, size = next(iter(self._waiting)), self._size
            queue = self._waiting.pop(group)
            if queue[size:]:
                self._waiting[group] = queue[size:]
            if not await self._run(queue[:size]):
                # One item was too large even alone, which says nothing about the size of a batch.
                self._size = size

    async def _run(self, batch: list[tuple[In, asyncio.Future[Out]]]) -> bool:
        """Run a batch; halve it on failure, so one bad prompt or low memory does not fail the rest.

        False if an item does not fit in memory by itself.
        """
        batch = [(item, future) for item, future in batch if not future.done()]
        if not batch:
            return True
        if len(batch) > self._size:
            return await self._run_in_parts(batch, self._size)
        results = await asyncio.wrap_future(
            _COMPUTE.submit(self._attempt, [item for item, _ in batch])
        )
        if not isinstance(results, VoxauditError):
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
            return True
        too_large = isinstance(results, _OutOfMemoryError)
        if len(batch) == 1:
            if not batch[0][1].done():
                batch[0][1].set_exception(results)
            return not too_large
        half = (len(batch) + 1) // 2
        if too_large:
            self._size = half
        return await self._run_in_parts(batch, half)

    async def _run_in_parts(self, batch: list[tuple[In, asyncio.Future[Out]]], size: int) -> bool:
        fitted = [await self._run(batch[at : at + size]) for at in range(0, len(batch), size)]
        return all(fitted)

    def _attempt(self, items: Sequence[In]) -> Sequence[Out] | VoxauditError:
        try:
            return self._work(items)
        except VoxauditError as error:
            return error
        except Exception as error:
            message = f"{type(error).__name__}: {error}"
        if not _OUT_OF_MEMORY.search(message):
            return ModelError(message)
        # Only now can the batch's tensors be freed: the error's traceback held them.
        gc.collect()
        if torch := sys.modules.get("torch"):
            torch.cuda.empty_cache()
        return _OutOfMemoryError(message)


class _OutOfMemoryError(ModelError):
    pass
