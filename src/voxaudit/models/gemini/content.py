"""Gemini's parts, to and from ours."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
import pybase64

from voxaudit.core.audio import Audio
from voxaudit.core.prompt import Message, Prompt, Reply, ToolCall
from voxaudit.models.json_body import Base64Wav
from voxaudit.models.remote import present
from voxaudit.models.settings import Settings

KEY_ENV, KEY_HEADER = "GEMINI_API_KEY", "x-goog-api-key"
SPEECH_RATE_HZ = 24_000
Part = Mapping[str, Any]


def model_path(name: str) -> str:
    return name if "/" in name else f"models/{name}"


def setup(prompt: Prompt, settings: Settings, *, speaks: bool) -> dict[str, Any]:
    """What `generateContent` and a Live session are both told."""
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
