"""A tiny model of each open family: its real architecture and processor, with random weights.

    python tests/support/tiny_audio_model.py DIR [FAMILY...]

The vocabularies are bytes, and the chat templates are short ones that behave as the published
ones do: the same markers and default system prompt, and tools shown or silently dropped.
Qwen2-Audio and Voxtral use the real templates, which come with transformers and mistral-common.
"""

import base64
import json
import sys
from pathlib import Path

TEXT = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
}
ENCODER = {
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
}
CHAT_ML = {"eos_token": "<|im_end|>", "pad_token": "<|endoftext|>", "turn_token": "<|im_start|>"}
SHOW_TOOLS = "{% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}"


def _content(audio):
    return (
        "{% if m.content is string %}{{ m.content }}{% else %}{% for part in m.content %}"
        "{% if part.type == 'audio' %}" + audio + "{% else %}{{ part.text }}{% endif %}"
        "{% endfor %}{% endif %}"
        "{% for call in m.tool_calls or [] %}{{ call.function | tojson }}{% endfor %}"
    )


def _chat_ml(audio, takes_tools=False):
    default_system = (
        "{% if messages[0].role != 'system' %}"
        "<|im_start|>system\nYou are a helpful assistant.<|im_end|>\n{% endif %}"
    )
    return (
        (SHOW_TOOLS if takes_tools else default_system)
        + "{% for m in messages %}<|im_start|>{{ m.role }}\n"
        + _content(audio)
        + "<|im_end|>\n{% endfor %}"
        + "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
    )


GEMMA_3N_TEMPLATE = (
    "{{ bos_token }}{% set has_system = messages[0].role == 'system' %}"
    "{% for m in (messages[1:] if has_system else messages) %}"
    "{% if (m.role == 'user') != (loop.index0 % 2 == 0) %}"
    "{{ raise_exception('Conversation roles must alternate') }}{% endif %}"
    "<start_of_turn>{{ 'model' if m.role == 'assistant' else m.role }}\n"
    "{% if loop.first and has_system %}{{ messages[0].content[0].text }}\n\n{% endif %}"
    + _content("<audio_soft_token>")
    + "<end_of_turn>\n{% endfor %}{% if add_generation_prompt %}<start_of_turn>model\n{% endif %}"
)
GEMMA_4_TEMPLATE = (
    "{{ bos_token }}"
    + SHOW_TOOLS
    + "{% for m in messages %}<|turn>{{ 'model' if m.role == 'assistant' else m.role }}\n"
    + _content("<|audio|>")
    + "<turn|>\n{% endfor %}{% if add_generation_prompt %}<|turn>model\n{% endif %}"
)


def _tokenizer(**special):
    """The 256 bytes, and then the special tokens in their order."""
    import tokenizers
    import transformers

    pieces = [*sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet()), *special.values()]
    core = tokenizers.Tokenizer(tokenizers.models.BPE({p: n for n, p in enumerate(pieces)}, []))
    core.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = tokenizers.decoders.ByteLevel()
    usual = {k: special.pop(k) for k in ("bos_token", "eos_token", "pad_token") if k in special}
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, extra_special_tokens=special, **usual
    )


def _save_processor(folder, name, tokenizer, template, **parts):
    """The vision parts are only named, as building them would need torchvision."""
    tokenizer.save_pretrained(folder)
    Path(folder, "chat_template.jinja").write_text(template)
    saved = {
        k: json.loads(v.to_json_string()) if hasattr(v, "to_json_string") else v
        for k, v in parts.items()
    }
    Path(folder, "processor_config.json").write_text(json.dumps({"processor_class": name, **saved}))


def _save_model(folder, kind, config):
    import torch

    torch.manual_seed(0)
    model = kind(config)
    # At their usual small start, the weights would give every prompt the same reply.
    for weights in model.parameters():
        if weights.dim() > 1:
            torch.nn.init.normal_(weights, std=0.3)
    model.save_pretrained(folder)
    return folder


def save_tiny_qwen2_audio(folder):
    import tokenizers
    import transformers

    special = [
        "<|im_end|>",
        "<|im_start|>",
        "<|pad|>",
        "<|AUDIO|>",
        "<|audio_bos|>",
        "<|audio_eos|>",
    ]
    vocabulary = [*special, "?", *(f"w{n}" for n in range(200))]
    ids = {token: number for number, token in enumerate(vocabulary)}
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel(ids, unk_token="?"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=words,
        eos_token=special[0],
        pad_token=special[2],
        extra_special_tokens=special,
    )
    features = transformers.WhisperFeatureExtractor(feature_size=80)
    transformers.Qwen2AudioProcessor(features, tokenizer).save_pretrained(folder)
    encoder = {"num_mel_bins": 80, "d_model": 16, "encoder_layers": 1, "encoder_attention_heads": 2}
    decoder = {
        "hidden_size": 32,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
    }
    config = transformers.Qwen2AudioConfig(
        audio_config=encoder | {"encoder_ffn_dim": 32},
        text_config=decoder | {"intermediate_size": 64, "vocab_size": len(vocabulary)},
        audio_token_index=ids["<|AUDIO|>"],
    )
    return _save_model(folder, transformers.Qwen2AudioForConditionalGeneration, config)


def _save_omni(folder, prefix, audio_token, takes_tools, chunk_s, audio, vision, text):
    import transformers

    tokenizer = _tokenizer(
        **CHAT_ML,
        audio_token=audio_token,
        audio_bos_token="<|audio_bos|>",
        audio_eos_token="<|audio_eos|>",
        image_token="<|IMAGE|>",
        video_token="<|VIDEO|>",
        vision_bos_token="<|vision_bos|>",
        vision_eos_token="<|vision_eos|>",
    )
    _save_processor(
        folder,
        f"{prefix}Processor",
        tokenizer,
        _chat_ml(f"<|audio_bos|>{audio_token}<|audio_eos|>", takes_tools),
        feature_extractor=transformers.WhisperFeatureExtractor(128, chunk_length=chunk_s),
        image_processor={"image_processor_type": "Qwen2VLImageProcessor"},
        video_processor={"video_processor_type": "Qwen2VLVideoProcessor"},
    )
    rope = {"rope_type": "default", "rope_theta": 10_000.0, "mrope_section": [4, 2, 2]}
    encoder = {"d_model": 16, "encoder_layers": 1, "encoder_attention_heads": 2}
    tower = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2}
    thinker = {
        "audio_config": encoder | {"encoder_ffn_dim": 32, "output_dim": 32} | audio,
        "vision_config": tower | {"out_hidden_size": 32} | vision,
        "text_config": TEXT | {"vocab_size": len(tokenizer), "rope_parameters": rope} | text,
        "audio_token_id": tokenizer.audio_token_id,
        "image_token_id": tokenizer.image_token_id,
        "video_token_id": tokenizer.video_token_id,
        "audio_start_token_id": tokenizer.audio_bos_token_id,
        "vision_start_token_id": tokenizer.vision_bos_token_id,
    }
    # The whole model is saved, as it is published, though without the part that speaks.
    config = getattr(transformers, f"{prefix}Config")(
        thinker_config=thinker, enable_audio_output=False
    )
    return _save_model(folder, getattr(transformers, f"{prefix}ForConditionalGeneration"), config)


def save_tiny_qwen2_5_omni(folder):
    vision = {"fullatt_block_indexes": [0]}
    return _save_omni(folder, "Qwen2_5Omni", "<|AUDIO|>", False, 300, {}, vision, {})


def save_tiny_qwen3_omni(folder):
    audio, vision = {"downsample_hidden_size": 8}, {"deepstack_visual_indexes": [0]}
    text = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
    return _save_omni(folder, "Qwen3OmniMoe", "<|audio_pad|>", True, 30, audio, vision, text)


def save_tiny_voxtral(folder):
    import transformers
    from mistral_common.tokens.tokenizers.tekken import Tekkenizer

    names = {
        token["rank"]: token["token_str"].value for token in Tekkenizer.DEPRECATED_SPECIAL_TOKENS
    }
    names |= {24: "[AUDIO]", 25: "[BEGIN_AUDIO]", 34: "[TRANSCRIBE]"}
    special = [names.get(rank, f"<SPECIAL_{rank}>") for rank in range(40)]
    size = len(special) + 256
    tekken = {
        "config": {
            "version": "v7",
            "pattern": r"\S+|\s+",
            "default_vocab_size": size,
            "default_num_special_tokens": len(special),
        },
        "vocab": [
            {"rank": n, "token_bytes": base64.b64encode(bytes([n])).decode(), "token_str": None}
            for n in range(256)
        ],
        "special_tokens": [
            {"rank": n, "token_str": name, "is_control": True} for n, name in enumerate(special)
        ],
        "audio": {
            "sampling_rate": 16_000,
            "frame_rate": 12.5,
            "chunk_length_s": 30.0,
            "audio_encoding_config": {"num_mel_bins": 128, "hop_length": 160, "window_size": 400},
        },
    }
    transformers.WhisperFeatureExtractor(128).save_pretrained(folder)
    Path(folder, "tekken.json").write_text(json.dumps(tekken))
    # The projector takes four frames at once, and reads their width from `intermediate_size`.
    config = transformers.VoxtralConfig(
        audio_config=ENCODER | {"intermediate_size": 64},
        text_config=TEXT | {"vocab_size": size, "head_dim": 16},
        audio_token_id=24,
    )
    return _save_model(folder, transformers.VoxtralForConditionalGeneration, config)


def _save_flamingo(folder, prefix, longest_s):
    import transformers

    tokenizer = _tokenizer(
        **CHAT_ML,
        audio_token="<sound>",
        audio_bos_token="<|sound_bos|>",
        audio_eos_token="<|sound_eos|>",
    )
    getattr(transformers, f"{prefix}Processor")(
        transformers.WhisperFeatureExtractor(128, return_attention_mask=True),
        tokenizer,
        _chat_ml("<sound>"),
        max_audio_len=longest_s,
    ).save_pretrained(folder)
    config = getattr(transformers, f"{prefix}Config")(
        audio_config=ENCODER | {"hidden_size": 40, "model_type": "audioflamingo3_encoder"},
        text_config=TEXT | {"vocab_size": len(tokenizer), "model_type": "qwen2"},
        audio_token_id=tokenizer.audio_token_id,
    )
    return _save_model(folder, getattr(transformers, f"{prefix}ForConditionalGeneration"), config)


def save_tiny_audio_flamingo_3(folder):
    return _save_flamingo(folder, "AudioFlamingo3", 600)


def save_tiny_audio_flamingo_next(folder):
    """transformers runs it as Music Flamingo."""
    return _save_flamingo(folder, "MusicFlamingo", 1800)


def _gemma_text(tokenizer):
    return TEXT | {
        "vocab_size": len(tokenizer),
        "vocab_size_per_layer_input": len(tokenizer),
        "hidden_size_per_layer_input": 8,
        "head_dim": 16,
        "layer_types": ["sliding_attention", "full_attention"],
        "num_kv_shared_layers": 0,
        "tie_word_embeddings": False,
        **{f"{k}_token_id": getattr(tokenizer, f"{k}_token_id") for k in ("bos", "eos", "pad")},
    }


def save_tiny_gemma_3n(folder):
    import transformers

    from voxaudit.models.providers.hf_audio import without_vision_tower

    tokenizer = _tokenizer(
        bos_token="<bos>",
        eos_token="<end_of_turn>",
        pad_token="<pad>",
        turn_token="<start_of_turn>",
        boi_token="<start_of_image>",
        boa_token="<start_of_audio>",
        eoi_token="<end_of_image>",
        image_token="<image_soft_token>",
        eoa_token="<end_of_audio>",
        audio_token="<audio_soft_token>",
    )
    _save_processor(
        folder,
        "Gemma3nProcessor",
        tokenizer,
        GEMMA_3N_TEMPLATE,
        feature_extractor=transformers.Gemma3nAudioFeatureExtractor(),
        image_processor={"image_processor_type": "SiglipImageProcessor"},
    )
    config = transformers.Gemma3nConfig(
        text_config=_gemma_text(tokenizer) | {"laurel_rank": 4},
        vision_config={"hidden_size": 16, "vocab_size": 2, "vocab_offset": tokenizer.eoi_token_id},
        audio_config={
            "hidden_size": 16,
            "vocab_size": 2,
            "vocab_offset": tokenizer.eoa_token_id,
            "conf_num_attention_heads": 2,
            "conf_num_hidden_layers": 1,
            "sscp_conv_channel_size": (4, 4),
        },
        audio_token_id=tokenizer.audio_token_id,
        image_token_id=tokenizer.image_token_id,
        tie_word_embeddings=False,
    )
    kind = transformers.Gemma3nForConditionalGeneration
    return _save_model(folder, kind, without_vision_tower(config))


def save_tiny_gemma_4(folder):
    import transformers

    tokenizer = _tokenizer(
        bos_token="<bos>",
        eos_token="<turn|>",
        pad_token="<pad>",
        turn_token="<|turn>",
        boi_token="<|image>",
        eoi_token="<image|>",
        image_token="<|image|>",
        video_token="<|video|>",
        boa_token="<|audio>",
        eoa_token="<audio|>",
        audio_token="<|audio|>",
    )
    _save_processor(
        folder,
        "Gemma4Processor",
        tokenizer,
        GEMMA_4_TEMPLATE,
        feature_extractor=transformers.Gemma4AudioFeatureExtractor(),
        image_processor={"image_processor_type": "Gemma4ImageProcessor"},
        video_processor={"video_processor_type": "Gemma4VideoProcessor"},
    )
    config = transformers.Gemma4Config(
        text_config=_gemma_text(tokenizer),
        audio_config={
            "hidden_size": 16,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "subsampling_conv_channels": (128, 4),
            "output_proj_dims": 32,
        },
        audio_token_id=tokenizer.audio_token_id,
        image_token_id=tokenizer.image_token_id,
        video_token_id=tokenizer.video_token_id,
        tie_word_embeddings=False,
    )
    return _save_model(folder, transformers.Gemma4ForConditionalGeneration, config)


FAMILIES = {
    "qwen2-audio": save_tiny_qwen2_audio,
    "qwen2.5-omni": save_tiny_qwen2_5_omni,
    "qwen3-omni": save_tiny_qwen3_omni,
    "voxtral": save_tiny_voxtral,
    "audio-flamingo-3": save_tiny_audio_flamingo_3,
    "audio-flamingo-next": save_tiny_audio_flamingo_next,
    "gemma-3n": save_tiny_gemma_3n,
    "gemma-4": save_tiny_gemma_4,
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(FAMILIES):
        sys.exit(f"Usage: {sys.argv[0]} DIR [FAMILY...]\nFamilies: {', '.join(FAMILIES)}")
    for family in sys.argv[2:] or FAMILIES:
        print(f"hf:{FAMILIES[family](Path(sys.argv[1], family))}")
