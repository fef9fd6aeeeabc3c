import json
import shutil
from importlib.util import find_spec

import pytest
from support.asking import AFTER_A_CALL, SPOKEN, replies_to, reply_to
from support.sounds import tone
from support.tiny_audio_model import FAMILIES

from voxaudit import InputError, Message, Prompt, Settings
from voxaudit.models.providers.hf_text import TO_TENSORS
from voxaudit.models.registry import open_backend
from voxaudit.models.spec import parse_spec


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    root = tmp_path_factory.mktemp("families")
    return lambda name: root / name if (root / name).exists() else FAMILIES[name](root / name)


def opened(folder):
    return open_backend(parse_spec(f"hf:{folder}"), Settings())


def two_turns(first_hz, second_hz, reply="Noted."):
    first, second = (Message("user", audio=tone(hz)) for hz in (first_hz, second_hz))
    return Prompt((first, Message("assistant", reply), second), system="Be brief.")


@pytest.mark.parametrize("family", FAMILIES)
def test_two_spoken_turns_get_the_same_reply_alone_and_in_a_batch(folders, family):
    spec = f"hf:{folders(family)}"
    others = [two_turns(300, 900, reply=""), Prompt((Message("user", "w1 w2"),)), AFTER_A_CALL]
    replies = replies_to([SPOKEN, *others], spec, max_tokens=6)
    assert all(reply.text for reply in replies), replies
    assert replies[0] == reply_to(SPOKEN, spec, max_tokens=6)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_clip_of_either_turn_changes_the_logits(folders, family):
    import torch

    backend = opened(folders(family))
    processor, model = backend.load(folders(family))
    with torch.no_grad():
        logits, same, first_differs, second_differs = (
            model(**backend.encode(processor, [two_turns(*hz)], **TO_TENSORS)).logits[0, -1]
            for hz in ((200, 400), (200, 400), (3000, 400), (200, 3000))
        )
    assert torch.equal(logits, same)
    assert (logits - first_differs).abs().max() > 1e-4
    assert (logits - second_differs).abs().max() > 1e-4


@pytest.mark.parametrize("family", FAMILIES)
def test_the_saved_weights_are_the_ones_loaded(folders, family):
    backend = opened(folders(family))
    _, report = backend.load_model(folders(family), output_loading_info=True)
    assert not report["missing_keys"]


@pytest.mark.parametrize(
    ("family", "longest_s", "takes_tools"),
    [
        ("qwen2-audio", 30, False),
        ("qwen2.5-omni", 300, False),
        ("qwen3-omni", None, True),
        ("voxtral", None, False),
        ("audio-flamingo-3", 600, False),
        ("audio-flamingo-next", 1800, False),
        ("gemma-3n", 30, False),
        ("gemma-4", 30, True),
    ],
)
def test_limits_are_known_without_the_weights(folders, tmp_path, family, longest_s, takes_tools):
    ignore = shutil.ignore_patterns("*.safetensors")
    backend = opened(shutil.copytree(folders(family), tmp_path / "copy", ignore=ignore))
    assert (backend.max_clip_s, backend.takes_tools) == (longest_s, takes_tools)


@pytest.mark.parametrize("family", ["qwen3-omni", "voxtral"])
def test_a_family_with_no_limit_hears_past_its_window(folders, family):
    backend = opened(folders(family))
    processor = backend.load_processor(folders(family))
    prompts = (Prompt((Message("user", audio=tone(200, seconds=s)),)) for s in (40, 70))
    short, long = (backend.encode(processor, [p], **TO_TENSORS)["input_ids"] for p in prompts)
    assert long.numel() > short.numel()


def test_the_longest_clip_follows_the_saved_processor(folders, tmp_path):
    path = shutil.copytree(folders("qwen2.5-omni"), tmp_path / "copy") / "processor_config.json"
    path.write_text(path.read_text().replace('"chunk_length": 300', '"chunk_length": 45'))
    assert opened(path.parent).max_clip_s == 45


@pytest.mark.parametrize(
    "start", ["{# tools #}", "{% if tools %}{{ raise_exception('No tools.') }}{% endif %}"]
)
def test_a_template_that_only_mentions_tools_does_not_take_them(folders, tmp_path, start):
    path = shutil.copytree(folders("qwen2.5-omni"), tmp_path / "copy") / "chat_template.jinja"
    path.write_text(start + path.read_text())
    assert not opened(path.parent).takes_tools


def test_a_processor_with_an_audio_processor_gets_clips_at_its_rate(folders, tmp_path):
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(folders("gemma-4"))
    tokenizer.save_pretrained(tmp_path)
    shutil.copy(folders("gemma-4") / "chat_template.jinja", tmp_path)
    transformers.Phi4MultimodalConfig(architectures=["Phi4MultimodalForCausalLM"]).save_pretrained(
        tmp_path
    )
    transformers.Phi4MultimodalFeatureExtractor().save_pretrained(tmp_path)
    backend = opened(tmp_path)
    processor = backend.load_processor(tmp_path)
    assert not hasattr(processor, "feature_extractor")
    prompt = Prompt((Message("user", audio=tone(200, seconds=1)),))
    inputs = backend.encode(processor, [prompt], **TO_TENSORS)
    # Windows of 400 samples, 160 apart, in 16,000 samples.
    assert inputs["audio_input_features"].shape[:2] == (1, 98)


def test_a_missing_package_gives_the_command_before_any_call(folders, monkeypatch):
    folder = folders("voxtral")
    monkeypatch.setattr(
        "voxaudit.core.errors.find_spec",
        lambda name: None if name == "mistral_common" else find_spec(name),
    )
    with pytest.raises(InputError, match=r'mistral_common not installed.*pip install "\.\[omni\]"'):
        opened(folder)
    assert opened(folders("qwen2-audio")).hears_audio


def test_a_family_that_transformers_lacks_is_sent_to_a_server(tmp_path):
    config = {"model_type": "minicpmo", "architectures": ["MiniCPMO"], "init_audio": True}
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="Serve it instead"):
        opened(tmp_path)
