"""Where the servers that speak Chat Completions differ."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voxaudit.core.audio import Audio
from voxaudit.models.endpoint import Service
from voxaudit.models.json_body import Base64Wav

OPENAI = Service("https://api.openai.com/v1", "OPENAI_API_KEY")
SELF_HOSTED = Service()
Part = dict[str, Any]


def _input_audio(audio: Audio, prefix: str = "") -> Part:
    return {
        "type": "input_audio",
        "input_audio": {"data": Base64Wav(audio, prefix), "format": "wav"},
    }


def _audio_url(audio: Audio) -> Part:
    return {"type": "audio_url", "audio_url": {"url": Base64Wav(audio, "data:audio/wav;base64,")}}


@dataclass(frozen=True, slots=True)
class Dialect:
    service: Service = SELF_HOSTED
    audio_part: Callable[[Audio], Part] = _input_audio
    token_limit: str = "max_tokens"
    must_stream: bool = False
    streamed_speech_format: str = "pcm16"
    takes_system_with_audio: bool = True
    takes_empty_messages: bool = True


DIALECTS = {
    "openai": Dialect(OPENAI, token_limit="max_completion_tokens"),
    "vllm": Dialect(),
    "sglang": Dialect(audio_part=_audio_url),
    "llama-server": Dialect(),
    "dashscope": Dialect(
        Service("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY"),
        audio_part=lambda audio: _input_audio(audio, "data:;base64,"),
        must_stream=True,
        # It takes only this name, and sends raw samples all the same.
        streamed_speech_format="wav",
    ),
    "mistral": Dialect(
        Service("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
        audio_part=lambda audio: {"type": "input_audio", "input_audio": Base64Wav(audio)},
        takes_system_with_audio=False,
        takes_empty_messages=False,
    ),
}
