"""A model in transformers that takes audio itself."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import orjson
import pybase64

from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError, RunStoppedError, require_extra
from voxaudit.core.prompt import Prompt
from voxaudit.models.clip_limits import known_clip_limit_s
from voxaudit.models.hf.text import TextModel, chat
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec
from voxaudit.store.hub import model_folder

# The whole models of these families also speak, one prompt at a time, and ignore the token limit.
_THINKERS = {
    "qwen2_5_omni": "Qwen2_5OmniThinkerForConditionalGeneration",
    "qwen3_omni_moe": "Qwen3OmniMoeThinkerForConditionalGeneration",
}


def open_model(spec: Spec, settings: Settings) -> TextModel:
    """An audio model or a text model, as its configuration says."""
    if not (name := spec.name):
        raise InputError("Write hf:NAME, with a model's name on the hub or its folder.")
    require_extra("local", f"Running {spec}")
    path = model_folder(name) / "config.json"
    try:
        config = orjson.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(
            f"{path}: cannot be read. Name a model in the transformers format."
        ) from error
    hears = any(
        "audio" in key and value for key, value in config.get("thinker_config", config).items()
    )
    return AudioModel(name, settings, config) if hears else TextModel(name, settings)


class AudioModel(TextModel):
    hears_audio = True

    def __init__(self, name: str, settings: Settings, config: dict[str, Any]) -> None:
        super().__init__(name, settings)
        self._family = config["model_type"]
        self._architecture = _THINKERS.get(self._family) or config["architectures"][0]
        self.max_clip_s = known_clip_limit_s(self._family)

    def load(self, folder: Path, **options: Any) -> tuple[Any, Any]:
        import transformers

        processor = transformers.AutoProcessor.from_pretrained(folder)
        return processor, getattr(transformers, self._architecture).from_pretrained(
            folder, **options
        )

    def encode(self, processor: Any, prompts: Sequence[Prompt], **options: Any) -> Any:
        processing: dict[str, Any] = {"text_kwargs": {"padding": True, "padding_side": "left"}}
        if self._family == "qwen3_omni_moe":
            processing["audio_kwargs"] = {"truncation": False}
        if self._family == "voxtral":
            # Its template has no system role beside audio, and always opens the reply.
            prompts = [prompt.with_system_in_first_turn() for prompt in prompts]
            del options["add_generation_prompt"]
            processing = {"text_kwargs": {"padding": True, "tokenize": True, "return_dict": True}}
        rate_hz = processor.feature_extractor.sampling_rate
        chats = [self._chat(prompt, rate_hz) for prompt in prompts]
        inputs = processor.apply_chat_template(
            chats, tokenize=True, processor_kwargs=processing, **options
        )
        has_features = any("features" in name or "input_values" in name for name in inputs)
        if any(prompt.has_audio for prompt in prompts) and not has_features:
            raise RunStoppedError(
                f"The processor of {self.name} dropped the audio, so the model would answer deaf. "
                "Serve it with vLLM instead."
            )
        return inputs

    def _chat(self, prompt: Prompt, rate_hz: int) -> list[dict[str, Any]]:
        entries = chat(prompt)
        sounds = [None] * bool(prompt.system) + [message.audio for message in prompt.messages]
        for entry, audio in zip(entries, sounds, strict=True):
            text = [{"type": "text", "text": entry["content"]}]
            if audio:
                entry["content"] = [self._part(audio, rate_hz), *text * bool(entry["content"])]
            elif entry["role"] in ("system", "user"):
                entry["content"] = text
        return entries

    def _part(self, audio: Audio, rate_hz: int) -> dict[str, Any]:
        if self._family == "voxtral":
            return {"type": "audio", "base64": pybase64.b64encode_as_string(audio.wav())}
        return {"type": "audio", "audio": audio.samples(rate_hz)}
