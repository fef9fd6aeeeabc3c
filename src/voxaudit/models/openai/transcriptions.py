"""A transcriber behind `/audio/transcriptions`."""

import aiohttp
import orjson

from voxaudit.core.audio import Audio
from voxaudit.models.http import expected_shape
from voxaudit.models.openai.dialects import OPENAI
from voxaudit.models.openai.errors import as_exception
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec
from voxaudit.models.transcribers import Transcriber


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
