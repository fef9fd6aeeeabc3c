"""Write a small Llama from the hub in llama.cpp's format."""

import json


def save_gguf(folder, path):
    import gguf
    from safetensors.torch import load_file

    config, words = (
        json.loads((folder / f"{x}.json").read_text()) for x in ("config", "tokenizer")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    file = gguf.GGUFWriter(path, "llama")
    file.add_context_length(config["max_position_embeddings"])
    file.add_embedding_length(config["hidden_size"])
    file.add_block_count(config["num_hidden_layers"])
    file.add_feed_forward_length(config["intermediate_size"])
    file.add_head_count(heads["q_proj"])
    file.add_head_count_kv(heads["k_proj"])
    file.add_layer_norm_rms_eps(config["rms_norm_eps"])
    file.add_rope_freq_base(config["rope_theta"])

    vocabulary = sorted(words["model"]["vocab"], key=words["model"]["vocab"].get)
    special = {token["content"] for token in words["added_tokens"]}
    file.add_tokenizer_model("gpt2")
    file.add_tokenizer_pre("smollm")
    file.add_token_list(vocabulary)
    kinds = gguf.TokenType
    file.add_token_types([kinds.CONTROL if x in special else kinds.NORMAL for x in vocabulary])
    file.add_token_merges(
        [x if isinstance(x, str) else " ".join(x) for x in words["model"]["merges"]]
    )
    file.add_bos_token_id(config["bos_token_id"])
    file.add_eos_token_id(config["eos_token_id"])
    file.add_add_bos_token(False)
    file.add_chat_template(
        json.loads((folder / "tokenizer_config.json").read_text())["chat_template"]
    )

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows together, and transformers a head's two halves.
            halves = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        weights = tensor.half() if tensor.dim() > 1 else tensor.float()
        file.add_tensor(names.get_name(name, (".weight",)), weights.numpy())
    file.write_header_to_file()
    file.write_kv_data_to_file()
    file.write_tensors_to_file()
    file.close()
    return path
