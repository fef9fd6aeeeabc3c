"""Qwen2-Audio's real architecture and processor, tiny and with random weights."""


def save_tiny_qwen2_audio(folder):
    import tokenizers
    import torch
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
    ear = {"num_mel_bins": 80, "d_model": 16, "encoder_layers": 1, "encoder_attention_heads": 2}
    mind = {
        "hidden_size": 32,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
    }
    config = transformers.Qwen2AudioConfig(
        audio_config=ear | {"encoder_ffn_dim": 32},
        text_config=mind | {"intermediate_size": 64, "vocab_size": len(vocabulary)},
        audio_token_index=ids["<|AUDIO|>"],
    )
    torch.manual_seed(0)
    model = transformers.Qwen2AudioForConditionalGeneration(config)
    # At their usual small start, the weights would give every prompt the same reply.
    for weights in model.parameters():
        if weights.dim() > 1:
            torch.nn.init.normal_(weights, std=0.3)
    model.save_pretrained(folder)
    return folder
