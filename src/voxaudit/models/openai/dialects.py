"""Where the servers that speak Chat Completions differ."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voxaudit.models.endpoint import Service

OPENAI = Service("https://api.openai.com/v1", "OPENAI_API_KEY")
Part = dict[str, Any]


def _input_audio(data: str) -> Part:
    return {"type": "input_audio", "input_audio": {"data": data, "format": "wav"}}


def _audio_url(data: str) -> Part:
    return {"type": "audio_url", "audio_url": {"url": f"data:audio/wav;base64,{data}"}}


@dataclass(frozen=True, slots=True)
class Dialect:
    """`audio_part` wraps a WAV file's base64."""

    service: Service = Service()  # noqa: RUF009 (it is frozen)
    audio_part: Callable[[str], Part] = _input_audio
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
        audio_part=lambda data: _input_audio(f"data:;base64,{data}"),
        must_stream=True,
        # It takes only this name, and sends raw samples all the same.
        streamed_speech_format="wav",
    ),
    "mistral": Dialect(
        Service("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
        audio_part=lambda data: {"type": "input_audio", "input_audio": data},
        takes_system_with_audio=False,
        takes_empty_messages=False,
    ),
}
