"""A transcriber in front of a text model, as most voice products are built."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, Generic, TypeVar

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.models.backend import Backend, Listener
from voxaudit.models.transcribers import Transcriber

In = TypeVar("In", Audio, str)
Out = TypeVar("Out")
MOST_KEPT = 8192


class Recent(Generic[In, Out]):
    """A cache of an async function's latest results, by input hash. A failure is not kept."""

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


class Cascade(Backend):
    def __init__(self, transcriber: Transcriber, llm: Backend) -> None:
        self.transcriber, self.llm = transcriber, llm
        self._hear = Recent(transcriber.transcribe)
        self.concurrency = llm.concurrency
        self.hosts, self.secrets = transcriber.hosts + llm.hosts, transcriber.secrets + llm.secrets

    def check(self) -> None:
        self.transcriber.check()
        self.llm.check()

    @property
    def takes_tools(self) -> bool:
        return self.llm.takes_tools

    async def reply(self, prompt: Prompt) -> Reply:
        reply = await self.llm.reply(await self.written(prompt))
        self.adjustments, last = self.llm.adjustments, prompt.messages[-1].audio
        return replace(reply, heard=await self._hear(last) if last else "")

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        return await self.llm.stream(await self.written(prompt), listener)

    async def written(self, prompt: Prompt) -> Prompt:
        heard = [await self._hear(m.audio) if m.audio else "" for m in prompt.messages]
        if prompt.messages[-1].audio and not heard[-1].strip():
            raise ModelError("The transcriber heard no words in a clip that is not silent.")
        return replace(prompt, messages=tuple(map(_written, prompt.messages, heard)))

    async def aclose(self) -> None:
        await self.transcriber.aclose()
        await self.llm.aclose()


def _written(message: Message, transcript: str) -> Message:
    return replace(message, text=" ".join(filter(None, (transcript, message.text))), audio=None)
