"""No verdict is bought twice: not for twins, not on resuming, not by two members of a panel."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol
from weakref import WeakValueDictionary

from voxaudit.core.digest import digest
from voxaudit.core.protocols import Judge
from voxaudit.core.verdict import Exhibit, Rubric, Verdict


class Store(Protocol):
    def verdict(self, key: str) -> Verdict | None: ...

    def put_verdict(self, key: str, verdict: Verdict) -> None: ...


class Memory:
    """With no store, verdicts last as long as this object."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._unstored: dict[str, Verdict] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def recall(self, key: str, decide: Callable[[], Awaitable[Verdict]]) -> Verdict:
        async with self._locks.setdefault(key, asyncio.Lock()):
            verdict = self._unstored.get(key) or (self._store.verdict(key) if self._store else None)
            if verdict is None:
                verdict = await decide()
                if self._store and verdict.final:
                    self._store.put_verdict(key, verdict)
                else:
                    self._unstored[key] = verdict
            return verdict


class Remembering:
    def __init__(self, judge: Judge, memory: Memory) -> None:
        self._judge, self._memory = judge, memory
        self.name, self.identity = judge.name, judge.identity

    def decides(self, rubric: Rubric) -> bool:
        return self._judge.decides(rubric)

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        # A digest sorts a mapping's keys, and the order of the labels is their precedence.
        key = digest(self.identity, rubric, list(rubric.labels), exhibit)
        return await self._memory.recall(key, lambda: self._judge.judge(rubric, exhibit))
