"""A transcriber in front of a text model, as most voice products are built."""

import asyncio
import hashlib
from dataclasses import replace

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Message, Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.transcribers import Transcriber


class Cascade(Backend):
    def __init__(self, ear: Transcriber, mind: Backend) -> None:
        self.ear, self._mind = ear, mind
        self._transcripts: dict[bytes, asyncio.Task[str]] = {}
        self.concurrency = mind.concurrency
        self.hosts, self.secrets = ear.hosts + mind.hosts, ear.secrets + mind.secrets

    def check(self) -> None:
        self.ear.check()
        self._mind.check()

    @property
    def takes_tools(self) -> bool:
        return self._mind.takes_tools

    async def reply(self, prompt: Prompt) -> Reply:
        heard = [await self._hear(m.audio) if m.audio else "" for m in prompt.messages]
        if prompt.messages[-1].audio and not heard[-1].strip():
            raise ModelError("The transcriber heard no words in a clip that is not silent.")
        messages = tuple(map(_written, prompt.messages, heard))
        reply = await self._mind.reply(replace(prompt, messages=messages))
        return replace(reply, heard=heard[-1])

    async def _hear(self, audio: Audio) -> str:
        """Each clip is transcribed once, though every later turn carries it again."""
        key = hashlib.sha256(audio.pcm).digest()
        if key not in self._transcripts:
            self._transcripts[key] = asyncio.create_task(self.ear.transcribe(audio))
        try:
            return await self._transcripts[key]
        except Exception:
            self._transcripts.pop(key, None)
            raise

    async def aclose(self) -> None:
        await self.ear.aclose()
        await self._mind.aclose()


def _written(message: Message, transcript: str) -> Message:
    return replace(message, text=" ".join(filter(None, (transcript, message.text))), audio=None)
