"""Speech to text."""

from abc import ABC, abstractmethod
from functools import cached_property

from voxaudit.audio.whisper import Whisper
from voxaudit.core.audio import Audio
from voxaudit.core.errors import require_extra
from voxaudit.models.backend import Resource
from voxaudit.models.batcher import Batcher
from voxaudit.store.files import cache_folder
from voxaudit.store.hub import model_folder


class Transcriber(Resource, ABC):
    @abstractmethod
    async def transcribe(self, audio: Audio) -> str: ...


class WhisperTranscriber(Transcriber):
    def __init__(self, name: str, language: str = "", *, full_window: bool = False) -> None:
        self._name, self._full_window = name, full_window
        self._batcher: Batcher[Audio, str] = Batcher(
            lambda clips: self._whisper.transcribe(clips, language), 16
        )

    def check(self) -> None:
        require_extra("local", "Transcribing speech")
        model_folder(self._name)

    @cached_property
    def _whisper(self) -> Whisper:
        self.check()
        return Whisper(model_folder(self._name), cache_folder(), self._full_window)

    async def transcribe(self, audio: Audio) -> str:
        return await self._batcher.submit(audio)
