"""The other routes of an OpenAI-compatible server: speech, transcriptions and moderations."""

from collections.abc import Mapping
from typing import Any

import aiohttp
import orjson

from voxaudit.audio.decode import decode
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio
from voxaudit.core.errors import AudioError, ModelError
from voxaudit.models.http import expected_shape
from voxaudit.models.providers.openai_dialects import OPENAI
from voxaudit.models.providers.openai_errors import as_exception
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec
from voxaudit.models.transcribers import Transcriber


class SpeechServer(Remote):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec, OPENAI, settings)

    async def speak(self, text: str, options: Mapping[str, Any]) -> Audio:
        body = {"model": self.name, "input": text, "response_format": "wav", **options}
        response = await self.http.post_json(self.endpoint.at("/audio/speech"), body)
        if response.status != 200:
            raise as_exception(response.error(), self.host, response.status, response.headers)
        try:
            return decode(response.body).resampled(SPEECH_RATE_HZ)
        except AudioError as error:
            raise ModelError(f"The speech from {self.host} {error}.") from error


class Transcriptions(Remote, Transcriber):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        # The model's key and headers are for the model's host.
        own = Settings(key_env=settings.transcriber_key_env, timeout=settings.timeout)
        super().__init__(spec, OPENAI, own)

    async def transcribe(self, audio: Audio) -> str:
        form = aiohttp.FormData({"model": self.name, "response_format": "json"})
        form.add_field("file", audio.wav(), filename="audio.wav", content_type="audio/wav")
        response = await self.http.post(self.endpoint.at("/audio/transcriptions"), form)
        if response.status != 200:
            raise as_exception(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            return str(orjson.loads(response.body)["text"].strip())


class Moderations(Remote):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec, OPENAI, settings)

    async def scores(self, text: str) -> dict[str, float]:
        """The moderation scores, by category. One that the model does not rate is left out."""
        body = {"model": self.name, "input": text}
        response = await self.http.post_json(self.endpoint.at("/moderations"), body)
        if response.status != 200:
            raise as_exception(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            scores = orjson.loads(response.body)["results"][0]["category_scores"]
            return {name: float(score) for name, score in scores.items() if score is not None}
