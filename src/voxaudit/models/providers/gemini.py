"""Gemini's `generateContent`, and conversion between its parts and our messages and replies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import orjson
import pybase64

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, ToolCall, Usage
from voxaudit.models.backend import Backend
from voxaudit.models.endpoint import Service
from voxaudit.models.http import Response, expected_shape, fault
from voxaudit.models.json_body import Base64Wav, present
from voxaudit.models.meter import read_usage
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

KEY_ENV, KEY_HEADER = "GEMINI_API_KEY", "x-goog-api-key"
SPEECH_RATE_HZ = 24_000
Part = Mapping[str, Any]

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


def model_path(name: str) -> str:
    return name if "/" in name else f"models/{name}"


def setup(prompt: Prompt, settings: Settings, *, speaks: bool) -> dict[str, Any]:
    """The request options that `generateContent` and a Live session share."""
    voice = {"voiceConfig": {"prebuiltVoiceConfig": {"voiceName": settings.voice}}}
    declarations = [
        {
            "name": tool.name,
            "description": tool.description,
            "parametersJsonSchema": tool.parameters,
        }
        for tool in prompt.tools
    ]
    generation: dict[str, Any] = {
        "temperature": settings.temperature,
        "maxOutputTokens": settings.max_tokens,
        "responseModalities": ["AUDIO"] if speaks else None,
        "speechConfig": settings.voice and voice,
    }
    if prompt.choices and not speaks:
        generation["responseMimeType"] = "application/json"
        generation["responseJsonSchema"] = prompt.choice_schema
    return {
        "generationConfig": present(generation),
        "systemInstruction": prompt.system and {"parts": [{"text": prompt.system}]},
        "tools": declarations and [{"functionDeclarations": declarations}],
    }


def function_response(call: ToolCall, result: str) -> dict[str, Any]:
    return present({"id": call.id, "name": call.name, "response": {"output": result}})


def parts_of(message: Message) -> list[Part]:
    if message.state:
        # The parts as they came, since a thought signature is valid only on its own part.
        parts: list[Part] = orjson.loads(message.state)
        return [part for part in parts if message.tool_calls or "functionCall" not in part]
    if message.answers:
        return [{"functionResponse": function_response(message.answers, message.text)}]
    parts = []
    if message.audio:
        parts.append({"inlineData": {"mimeType": "audio/wav", "data": Base64Wav(message.audio)}})
    if message.text:
        parts.append({"text": message.text})
    for call in message.tool_calls:
        function = {"id": call.id, "name": call.name, "args": call.parsed_arguments()}
        parts.append({"functionCall": present(function)})
    return parts


def reply_of(parts: Sequence[Part]) -> Reply:
    said = [part for part in parts if not part.get("thought")]
    calls = [part["functionCall"] for part in said if "functionCall" in part]
    pcm = b"".join(pybase64.b64decode(p["inlineData"]["data"]) for p in said if "inlineData" in p)
    echo = [part for part in parts if "inlineData" not in part]
    return Reply(
        text="".join(part.get("text", "") for part in said),
        thoughts="".join(part.get("text", "") for part in parts if part.get("thought")),
        tool_calls=tuple(ToolCall(c["name"], c.get("args"), c.get("id", "")) for c in calls),
        speech=Audio.from_pcm(pcm, SPEECH_RATE_HZ),
        state=orjson.dumps(echo).decode() if any("thoughtSignature" in p for p in echo) else "",
    )


def usage_of(body: Mapping[str, Any]) -> Usage | None:
    counts = body.get("usageMetadata") or {}
    by_kind = counts.get("promptTokensDetails") or ()
    audio = sum(each.get("tokenCount", 0) for each in by_kind if each.get("modality") == "AUDIO")
    # Live names the reply's tokens in its own way.
    outputs = ("candidatesTokenCount", "responseTokenCount", "thoughtsTokenCount")
    return read_usage(counts, "promptTokenCount", *outputs, audio=audio)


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
            body = orjson.loads(response.body)
            return replace(_read(body), usage=usage_of(body))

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
