"""A synthesiser behind `/audio/speech`."""

from collections.abc import Mapping
from typing import Any

from voxaudit.audio.decode import decode
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio
from voxaudit.core.errors import AudioError, ModelError
from voxaudit.models.openai.dialects import OPENAI
from voxaudit.models.openai.errors import as_exception
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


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
