"""Work through a queue with a fixed number of coroutines, so that memory stays flat."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


async def work_through(
    items: Iterable[T], work: Callable[[T], Awaitable[None]], workers: int
) -> None:
    """Run `work` on every item. The first error cancels all other work, and is raised unwrapped."""
    queue = iter(items)

    async def worker() -> None:
        try:
            for item in queue:
                await work(item)
                # Work that never waits must still be open to Ctrl-C.
                await asyncio.sleep(0)
        except Exception:
            # The group would do this a turn of the loop later, after one more call had begun.
            for other in set(tasks) - {asyncio.current_task()}:
                other.cancel()
            raise

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(worker()) for _ in range(workers)]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from errors.exceptions[0].__cause__


async def map_through(
    items: Sequence[T],
    work: Callable[[T], Awaitable[R]],
    workers: int,
    advance: Callable[[int], None],
) -> list[R]:
    """Run `work` on every item, and return the results in the order of the items."""
    results: dict[int, R] = {}

    async def keep(position: int) -> None:
        results[position] = await work(items[position])
        advance(1)

    await work_through(range(len(items)), keep, workers)
    return [results[position] for position in range(len(items))]
