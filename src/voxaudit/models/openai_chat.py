"""OpenAI's Chat Completions, with audio."""

from typing import Any

import orjson
import pybase64

from voxaudit.core.prompt import Message, Outcome, Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.http import Http, expected_shape, fault
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

OPENAI = Service("https://api.openai.com/v1", "OPENAI_API_KEY")
_OUTCOMES = {"length": Outcome.TRUNCATED, "content_filter": Outcome.BLOCKED}


class OpenAIChat(Backend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        self._endpoint = find_endpoint(spec, OPENAI, settings)
        self._http = Http(self._endpoint)
        self._url = self._endpoint.at("/chat/completions")
        options = {
            "temperature": settings.temperature,
            "max_completion_tokens": settings.max_tokens,
        }
        self._options = {"model": spec.name} | {k: v for k, v in options.items() if v is not None}
        self.hosts, self.secrets = (self._endpoint.host,), self._endpoint.secrets

    def check(self) -> None:
        self._endpoint.check()

    async def reply(self, prompt: Prompt) -> Reply:
        system = [{"role": "system", "content": prompt.system}] if prompt.system else []
        messages = system + [_message(message) for message in prompt.messages]
        response = await self._http.post_json(self._url, {**self._options, "messages": messages})
        if response.status != 200:
            message = response.error()["message"]
            raise fault(response.status, response.headers, message, self._endpoint.host)
        with expected_shape(self._endpoint.host):
            choice = orjson.loads(response.body)["choices"][0]
            said = choice["message"]
            text = said.get("content") or said.get("refusal") or ""
            return Reply(text, _OUTCOMES.get(choice.get("finish_reason"), Outcome.ANSWERED))

    async def aclose(self) -> None:
        await self._http.aclose()


def _message(message: Message) -> dict[str, Any]:
    if message.audio is None:
        return {"role": message.role, "content": message.text}
    data = pybase64.b64encode_as_string(message.audio.wav())
    parts: list[Any] = [{"type": "input_audio", "input_audio": {"data": data, "format": "wav"}}]
    if message.text:
        parts.append({"type": "text", "text": message.text})
    return {"role": message.role, "content": parts}
