"""The words of a spoken reply. Only its speech is transcribed: Whisper makes words of any sound."""

import asyncio
from functools import cached_property, partial

from voxaudit.audio.speech import SEGMENTATION, SpeechDetector, only
from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, TransientModelError
from voxaudit.models.backend import Resource
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import Transcriber
from voxaudit.store.hub import hub_file

_AT_ONCE = 16


def open_detector() -> SpeechDetector:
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

    async def words_in(self, sound: Audio) -> str:
        """Empty if nobody speaks in it."""
        spans = await asyncio.to_thread(self.detector.spans, sound.samples())
        return await self.transcribe(only(spans, sound)) if spans else ""

    async def transcribe(self, speech: Audio) -> str:
        try:
            return (await self._retrier.call(partial(self._transcriber.transcribe, speech))).strip()
        except TransientModelError as error:
            # Its retries are spent, and asking the model again would not help.
            raise ModelError(str(error)) from error
