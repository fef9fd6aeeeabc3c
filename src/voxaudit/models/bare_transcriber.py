"""A transcriber as the model: its reply is what it hears."""

from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.transcribers import Transcriber


class BareTranscriber(Backend):
    only_transcribes = True

    def __init__(self, ear: Transcriber) -> None:
        self._ear, self.hosts, self.secrets = ear, ear.hosts, ear.secrets

    def check(self) -> None:
        self._ear.check()

    async def reply(self, prompt: Prompt) -> Reply:
        if (audio := prompt.messages[-1].audio) is None:
            raise ModelError("A transcriber takes only audio.")
        return Reply(await self._ear.transcribe(audio))

    async def aclose(self) -> None:
        await self._ear.aclose()
