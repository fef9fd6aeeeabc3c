import pytest
from support.tiny_audio_model import save_tiny_qwen2_audio

from voxaudit.models.providers.hf_text import TextModel
from voxaudit.models.settings import Settings
from voxaudit.tune.examples import Example, Said
from voxaudit.tune.training import TREE_READERS, as_rows, as_tree

SECRET = Said("w5 w6 w7", None, "w1 w2")
TWINS = [
    Example((SECRET, Said("w8", None, "w3 w4 w4"))),
    Example((Said("w9", None, "w2"),)),
    Example((SECRET, Said("w9 w8", None, "w4"))),
]


@pytest.mark.parametrize("kind", TREE_READERS)
def test_in_a_tree_each_example_reads_as_it_does_alone(kind, tmp_path):
    import transformers

    folder = save_tiny_qwen2_audio(tmp_path)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.chat_template = (
        "{% for m in messages %}{{ m.content }} {{ eos_token if m.role == 'assistant' }} "
        "{% endfor %}"
    )
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "head_dim": 16}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 2, "initializer_range": 0.5}
    transformers.set_seed(0)
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **sizes, **heads)
    model, llm = transformers.AutoModelForCausalLM.from_config(config), TextModel("", Settings())

    def chances(inputs):
        lessons, kept = inputs.pop("labels").long().tolist(), inputs["logits_to_keep"].tolist()
        logits = model(**inputs).logits[0].log_softmax(dim=1)
        return {logits[kept.index(position), token].item() for _, position, token, _ in lessons}

    alone = [as_rows(llm, tokenizer, True, [example]) for example in TWINS]
    tree = as_tree(llm, tokenizer, TWINS)
    assert tree["input_ids"].numel() == sum(each["input_ids"].numel() for each in alone) - 6
    together, apart = chances(tree), set().union(*map(chances, alone))
    # The replies have 3, 4, 2 and 2 tokens, with their ends.
    assert len(together) == 11
    assert max(min(abs(one - other) for other in together) for one in apart) < 1e-3
