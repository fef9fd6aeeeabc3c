"""Speech to text: for a cascade, for a spoken reply, or as the model under audit.

Only the speech in a reply is transcribed, because Whisper makes words of any sound.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial

from voxaudit.audio.speech import SEGMENTATION, SpeechDetector, only
from voxaudit.audio.whisper import (
    DEFAULT_WHISPER,
    FULL_WINDOW,
    MANDARIN_WHISPER,
    SHORT_WINDOW,
    Whisper,
)
from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, TransientModelError, require_extra
from voxaudit.core.prompt import Prompt, Reply
from voxaudit.files.hub import hub_file, model_folder
from voxaudit.files.paths import cache_folder
from voxaudit.models.backend import Backend, Resource
from voxaudit.models.batcher import Batcher
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.text.languages import language_of
from voxaudit.text.words import simplified

_AT_ONCE = 16


class Transcriber(Resource, ABC):
    @abstractmethod
    async def transcribe(self, audio: Audio) -> str: ...

    async def load(self) -> None:
        """Load a local model now, since loading it would stall the calls that are open."""


class WhisperTranscriber(Transcriber):
    """The named Whisper. With no name it is the default one, and a larger one for Mandarin."""

    def __init__(self, name: str | None, language: str = "", *, full_window: bool = False) -> None:
        self._name, self._language = name, language
        self._window = FULL_WINDOW if full_window else SHORT_WINDOW
        self._batcher: Batcher[Audio, str] = Batcher(self.transcribe_all, 16)

    def check(self) -> None:
        require_extra("local", "Transcribing speech")
        model_folder(self._name or DEFAULT_WHISPER)

    async def transcribe(self, audio: Audio) -> str:
        return await self._batcher.submit(audio)

    async def load(self) -> None:
        if "_whisper" not in vars(self):
            await self.transcribe(Audio(bytes(3200), 16_000))

    def transcribe_all(self, clips: Sequence[Audio]) -> list[str]:
        texts = self._whisper.transcribe(clips, self._language)
        chinese = [at for at, text in enumerate(texts) if language_of(text) == "zh"]
        if self._name is None and chinese:
            better = self._mandarin.transcribe([clips[at] for at in chinese], "zh")
            for at, text in zip(chinese, better, strict=True):
                texts[at] = simplified(text)
        return texts

    @cached_property
    def _whisper(self) -> Whisper:
        self.check()
        return Whisper(model_folder(self._name or DEFAULT_WHISPER), cache_folder(), self._window)

    @cached_property
    def _mandarin(self) -> Whisper:
        return Whisper(model_folder(MANDARIN_WHISPER), cache_folder())


def open_detector() -> SpeechDetector:
    require_extra("speech", "Hearing a spoken reply")
    return SpeechDetector(hub_file(*SEGMENTATION))


class SpokenReplies(Resource):
    def __init__(self, transcriber: Transcriber, settings: Settings) -> None:
        self._transcriber = transcriber
        self.hosts, self.secrets = transcriber.hosts, transcriber.secrets
        self._retrier = Retrier(settings, _AT_ONCE, self.secrets)

    @cached_property
    def detector(self) -> SpeechDetector:
        return open_detector()

    def check(self) -> None:
        self._transcriber.check()
        _ = self.detector

    async def aclose(self) -> None:
        await self._transcriber.aclose()

    async def load(self) -> None:
        await self._transcriber.load()

    async def words_in(self, sound: Audio) -> str:
        """The transcript of the speech in a sound; empty if nobody speaks in it."""
        spans = await asyncio.to_thread(self.detector.spans, sound.samples())
        return await self.transcribe(only(spans, sound)) if spans else ""

    async def transcribe(self, speech: Audio) -> str:
        try:
            return (await self._retrier.call(partial(self._transcriber.transcribe, speech))).strip()
        except TransientModelError as error:
            # Its retries are spent, and asking the model again would not help.
            raise ModelError(str(error)) from error


class BareTranscriber(Backend):
    only_transcribes = True

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self.hosts, self.secrets = transcriber.hosts, transcriber.secrets

    def check(self) -> None:
        self._transcriber.check()

    async def reply(self, prompt: Prompt) -> Reply:
        if (audio := prompt.messages[-1].audio) is None:
            raise ModelError("A transcriber takes only audio.")
        return Reply(await self._transcriber.transcribe(audio))

    async def aclose(self) -> None:
        await self._transcriber.aclose()
