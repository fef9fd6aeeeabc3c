"""Gemini's `generateContent`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import orjson

from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.core.prompt import Outcome, Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.endpoint import Service
from voxaudit.models.gemini.content import (
    KEY_ENV,
    KEY_HEADER,
    model_path,
    parts_of,
    reply_of,
    setup,
)
from voxaudit.models.http import Response, expected_shape, fault
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

SERVICE = Service("https://generativelanguage.googleapis.com/v1beta", KEY_ENV, KEY_HEADER)
MAX_REQUEST_BYTES = 100 * 10**6
_BLOCKS = (
    "SAFETY",
    "PROHIBITED_CONTENT",
    "BLOCKLIST",
    "SPII",
    "RECITATION",
    "MODEL_ARMOR",
    "LANGUAGE",
)
_OUTCOMES = dict.fromkeys(_BLOCKS, Outcome.BLOCKED) | {
    "MALFORMED_FUNCTION_CALL": Outcome.FAILED,
    "MALFORMED_RESPONSE": Outcome.FAILED,
    "MISSING_THOUGHT_SIGNATURE": Outcome.FAILED,
}


class GenerateContent(Remote, Backend):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec, SERVICE, settings)
        self._url = self.endpoint.at(f"/{quote(model_path(spec.name))}:generateContent")

    async def reply(self, prompt: Prompt) -> Reply:
        encoded = sum(len(m.audio.pcm) for m in prompt.messages if m.audio) * 4 / 3
        if encoded > MAX_REQUEST_BYTES:
            raise ModelError(
                f"The audio comes to {encoded / 1e6:.0f} MB; Gemini takes 100 MB inline."
            )
        response = await self.http.post_json(self._url, self._body(prompt))
        with expected_shape(self.host):
            if response.status != 200:
                raise self._error(response)
            return _read(orjson.loads(response.body))

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        contents: list[dict[str, Any]] = []
        for message in prompt.messages:
            parts = parts_of(message)
            # The results of parallel calls must come in one content.
            if message.answers and contents and "functionResponse" in contents[-1]["parts"][0]:
                contents[-1]["parts"] += parts
            elif parts:
                role = "model" if message.role == "assistant" else "user"
                contents.append({"role": role, "parts": parts})
        options = setup(prompt, self.settings, speaks=bool(self.settings.voice))
        return self.with_extras({"contents": contents, **options})

    def _error(self, response: Response) -> VoxauditError:
        error = response.error()
        details = error.get("details") or ()
        quotas = [v.get("quotaId", "") for detail in details for v in detail.get("violations", ())]
        if daily := [quota for quota in quotas if "PerDay" in quota]:
            return RunStoppedError(
                f"The quota {daily[0]} is spent. Wait until tomorrow, or raise it."
            )
        bad_key = any(detail.get("reason") == "API_KEY_INVALID" for detail in details)
        status = 401 if bad_key or "API key" in error["message"] else response.status
        found = fault(status, response.headers, error["message"], self.host)
        delays = [detail["retryDelay"] for detail in details if "retryDelay" in detail]
        if delays and isinstance(found, TransientModelError):
            found.wait_s = float(delays[0].removesuffix("s"))
        return found


def _read(body: Mapping[str, Any]) -> Reply:
    if reason := (body.get("promptFeedback") or {}).get("blockReason"):
        return Reply(outcome=Outcome.BLOCKED, reason=str(reason))
    if "usageMetadata" in body and not body.get("candidates"):
        return Reply()
    candidate = body["candidates"][0]
    reply = reply_of((candidate.get("content") or {}).get("parts") or ())
    reason = str(candidate.get("finishReason", "STOP"))
    if reason == "STOP":
        return reply
    # After MAX_TOKENS, or a reason that is new to us, the text may not be the whole reply.
    return replace(reply, outcome=_OUTCOMES.get(reason, Outcome.TRUNCATED), reason=reason)
