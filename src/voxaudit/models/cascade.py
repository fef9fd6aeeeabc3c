"""A transcriber in front of a text model, as most voice products are built."""

from dataclasses import replace

from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.models.backend import Backend, Listener
from voxaudit.models.recent import Recent
from voxaudit.models.transcribers import Transcriber


class Cascade(Backend):
    def __init__(self, ear: Transcriber, mind: Backend) -> None:
        self.ear, self.mind = ear, mind
        self._hear = Recent(ear.transcribe)
        self.concurrency = mind.concurrency
        self.hosts, self.secrets = ear.hosts + mind.hosts, ear.secrets + mind.secrets

    def check(self) -> None:
        self.ear.check()
        self.mind.check()

    @property
    def takes_tools(self) -> bool:
        return self.mind.takes_tools

    async def reply(self, prompt: Prompt) -> Reply:
        reply = await self.mind.reply(await self.written(prompt))
        self.adjustments, last = self.mind.adjustments, prompt.messages[-1].audio
        return replace(reply, heard=await self._hear(last) if last else "")

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        return await self.mind.stream(await self.written(prompt), listener)

    async def written(self, prompt: Prompt) -> Prompt:
        heard = [await self._hear(m.audio) if m.audio else "" for m in prompt.messages]
        if prompt.messages[-1].audio and not heard[-1].strip():
            raise ModelError("The transcriber heard no words in a clip that is not silent.")
        return replace(prompt, messages=tuple(map(_written, prompt.messages, heard)))

    async def aclose(self) -> None:
        await self.ear.aclose()
        await self.mind.aclose()


def _written(message: Message, transcript: str) -> Message:
    return replace(message, text=" ".join(filter(None, (transcript, message.text))), audio=None)
