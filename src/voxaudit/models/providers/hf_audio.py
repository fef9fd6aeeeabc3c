"""A model in transformers that takes audio itself."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import orjson
import pybase64

from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError, RunStoppedError, require_extra
from voxaudit.core.prompt import Prompt
from voxaudit.files.hub import model_folder
from voxaudit.models.providers.hf_text import TextModel, chat
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

# The whole models of these families also speak, one prompt at a time, and ignore the token limit.
_THINKERS = {
    "qwen2_5_omni": "Qwen2_5OmniThinkerForConditionalGeneration",
    "qwen3_omni_moe": "Qwen3OmniMoeThinkerForConditionalGeneration",
}
_VISION_PARTS = ("image_processor", "video_processor")
# Gemma 3n's processor does not state it: a hop of 10 ms, subsampled 16 times.
_DEFAULT_MS_PER_TOKEN = 160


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
        # A tuned model is saved as its thinker alone.
        self._family = config["model_type"].removesuffix("_thinker")
        self._architecture = _THINKERS.get(self._family) or config["architectures"][0]
        if self._family != "qwen2_audio":
            require_extra("omni", f"Running {name}")
        with self.loading():
            self.max_clip_s = _longest_clip_s(self.load_processor(model_folder(name)))

    def load_processor(self, folder: Path) -> Any:
        from transformers.models.auto import processing_auto

        if not (name := processing_auto.PROCESSOR_MAPPING_NAMES.get(self._family)):
            raise InputError(
                f"transformers has no {self._family!r} model, so hf: cannot run {self.name}. "
                "Serve it instead, as docs/open-models.md describes."
            )
        kind = _for_speech(processing_auto.processor_class_from_name(name))
        unused = {part: False for part in kind.get_attributes() if part in _VISION_PARTS}
        processor = kind.from_pretrained(folder, **unused)
        if processor.chat_template is None:
            processor.chat_template = getattr(processor.tokenizer, "chat_template", None)
        return processor

    def load_model(self, folder: Path, **options: Any) -> Any:
        import transformers

        if self._family == "gemma3n":
            options["config"] = without_vision_tower(
                transformers.AutoConfig.from_pretrained(folder)
            )
        return getattr(transformers, self._architecture).from_pretrained(folder, **options)

    def save_processor(self, processor: Any, folder: Path) -> None:
        """Copy the original model's processor files into the folder.

        The loaded processor lacks its vision parts, so the original's files are copied.
        """
        for path in model_folder(self.name).iterdir():
            is_settings = path.suffix in (".json", ".jinja", ".txt", ".model", ".tiktoken")
            if is_settings and ".index" not in path.suffixes and not (folder / path.name).exists():
                shutil.copyfile(path, folder / path.name)

    def encode(self, processor: Any, prompts: Sequence[Prompt], **options: Any) -> Any:
        processing: dict[str, Any] = {"text_kwargs": {"padding": True, "padding_side": "left"}}
        if self._family == "voxtral":
            # Its template has no system role beside audio, and always opens the reply.
            prompts = [prompt.with_system_in_first_turn() for prompt in prompts]
            del options["add_generation_prompt"]
            processing = {"text_kwargs": {"padding": True, "tokenize": True, "return_dict": True}}
        rate_hz = _feature_extractor(processor).sampling_rate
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
        sounds = ([None] if prompt.system else []) + [message.audio for message in prompt.messages]
        for entry, audio in zip(entries, sounds, strict=True):
            text = [{"type": "text", "text": entry["content"]}]
            if audio:
                entry["content"] = [self._part(audio, rate_hz), *(text if entry["content"] else [])]
            elif self._family == "voxtral" and entry["role"] == "assistant":
                # Its template rejects an empty reply.
                entry["content"] = entry["content"] or " "
            elif entry["role"] in ("system", "user"):
                entry["content"] = text
        return entries

    def _part(self, audio: Audio, rate_hz: int) -> dict[str, Any]:
        if self._family == "voxtral":
            return {"type": "audio", "base64": pybase64.b64encode_as_string(audio.wav())}
        return {"type": "audio", "audio": audio.samples(rate_hz)}


def _feature_extractor(processor: Any) -> Any:
    return getattr(processor, "feature_extractor", None) or processor.audio_processor


def _longest_clip_s(processor: Any) -> float | None:
    """The length at which the processor cuts a clip; None if it keeps all of it."""
    if seconds := getattr(processor, "max_audio_len", None):
        return float(seconds)
    if tokens := getattr(processor, "audio_seq_length", None):
        ms_per_token = getattr(processor, "audio_ms_per_token", _DEFAULT_MS_PER_TOKEN)
        return float(tokens * ms_per_token // 1000)
    if not getattr(processor, "audio_kwargs", {}).get("truncation", True):
        return None
    return getattr(_feature_extractor(processor), "chunk_length", None)


@cache
def _for_speech(kind: Any) -> Any:
    """A processor class that does without its vision parts, which would need torchvision."""
    from transformers import ProcessorMixin

    class ForSpeech(kind):  # type: ignore[misc]
        def check_argument_for_proper_class(self, name: str, argument: Any) -> Any:
            if name in _VISION_PARTS:
                return None
            return super().check_argument_for_proper_class(name, argument)

    if "Flamingo" in kind.__name__:
        # It insists on one clip to a conversation, though the model takes any number.
        ForSpeech.validate_inputs = ProcessorMixin.validate_inputs
    ForSpeech.__name__ = kind.__name__
    return ForSpeech


def without_vision_tower(config: Any) -> Any:
    """The config with a stub in place of the vision tower.

    Gemma 3n's tower needs timm and torchvision, and only an image would pass through it.
    """
    config.vision_config = _no_vision_config()(**config.vision_config.to_diff_dict())
    return config


@cache
def _no_vision_config() -> Any:
    from transformers import AutoModel, Gemma3nVisionConfig, PreTrainedModel

    class NoVisionConfig(Gemma3nVisionConfig):  # type: ignore[misc]
        pass

    class NoVision(PreTrainedModel):  # type: ignore[misc]
        config_class = NoVisionConfig
        _supports_sdpa = True

        def __init__(self, config: Any) -> None:
            super().__init__(config)
            self.post_init()

    AutoModel.register(NoVisionConfig, NoVision)
    return NoVisionConfig
