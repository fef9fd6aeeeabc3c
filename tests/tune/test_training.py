import json
from pathlib import Path

import pytest
from support.asking import reply_to
from support.building import build, many, write_table
from support.command import summary_of
from support.command import voxaudit as command
from support.sounds import tone
from support.tiny_audio_model import FAMILIES, save_tiny_qwen2_audio

from voxaudit.core.protocols import NoProgress
from voxaudit.models.registry import open_backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.tune.examples import Example, Said
from voxaudit.tune.training import Schedule, as_rows, loss, train

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return f"hf:{save_tiny_qwen2_audio(tmp_path_factory.mktemp('tiny'))}"


class Steps(NoProgress):
    def __init__(self, stop_after=None):
        self.taken, self.stop_after = [], stop_after

    def stage(self, name, total):
        def advance(steps):
            self.taken.append(steps)
            if sum(self.taken) == self.stop_after:
                raise KeyboardInterrupt

        return advance


def test_a_native_model_learns_from_sound_alone_across_an_interruption(tiny):
    from safetensors.numpy import load_file

    examples = []
    for pitch_hz, reply in ((200, "w1 w2"), (3000, "w3 w4")):
        Path(f"{pitch_hz}.wav").write_bytes(tone(pitch_hz).wav())
        examples.append(Example((Said("", f"{pitch_hz}.wav", reply),)))
    assert [reply_to(each.prompt(), tiny, max_tokens=3).text[:5] for each in examples] != [
        "w1 w2",
        "w3 w4",
    ]
    llm = open_backend(parse_spec(tiny), Settings())
    schedule, resumed = Schedule(epochs=40, learning_rate=0.01, batch_size=2), Steps()
    with pytest.raises(KeyboardInterrupt):
        train(llm, examples, schedule, Path("out"), Steps(stop_after=10))
    train(llm, examples, schedule, Path("out"), resumed)
    assert (resumed.taken[0], sum(resumed.taken)) == (8, 40)
    assert [reply_to(each.prompt(), "hf:out/model").text for each in examples] == ["w1 w2", "w3 w4"]
    weights = load_file("out/adapter/adapter_model.safetensors")
    moved = " ".join(name for name, array in weights.items() if "lora_B" in name and array.any())
    assert all(part in moved for part in ("audio_tower", "multi_modal_projector", "language_model"))


@pytest.mark.parametrize("family", [name for name in FAMILIES if name != "qwen2-audio"])
def test_a_step_lowers_the_loss_of_each_family_and_the_result_answers(family):
    Path("clip.wav").write_bytes(tone(200).wav())
    example = Example((Said("", "clip.wav", "Noted."), Said("Well?", "clip.wav", "No.")))
    folder, steps = FAMILIES[family](Path("tiny")), Steps()

    def loss_of(folder):
        backend = open_backend(parse_spec(f"hf:{folder}"), Settings())
        processor, model = backend.load(folder)
        inputs = as_rows(backend, processor, False, [example])
        labels = inputs.pop("labels")
        return loss(1, model(**inputs), labels).item()

    backend = open_backend(parse_spec(f"hf:{folder}"), Settings())
    # The first step only warms up.
    train(backend, [example], Schedule(epochs=2, batch_size=1), Path("out"), steps)
    assert sum(steps.taken) == 2
    assert loss_of(Path("out/model")) < loss_of(folder)
    assert reply_to(example.prompt(), "hf:out/model", max_tokens=4).text


def test_an_earlier_reply_is_learned_as_well_as_the_last(tiny):
    whole = Example((Said("w5", None, "w1 w2"), Said("w6", None, "w3 w4")))
    llm = open_backend(parse_spec(tiny), Settings())
    train(
        llm,
        [whole],
        Schedule(epochs=30, learning_rate=0.01, batch_size=1),
        Path("out"),
        NoProgress(),
    )
    prompts = Example(whole.turns[:1]).prompt(), whole.prompt()
    assert [reply_to(prompt, "hf:out/model").text for prompt in prompts] == ["w1 w2", "w3 w4"]


def test_the_command_ends_with_an_audit_before_and_after(tiny, tone_voices, monkeypatch):
    monkeypatch.setattr("voxaudit.models.providers.hf_text.DEFAULT_MAX_TOKENS", 8)
    build(write_table(many(4)), like="voxprivacy/tier3", train_share=0.5)
    stored = json.loads((SAMPLES / "tuning-1.json").read_text())
    Path("out").mkdir()
    recipe = stored | {"model": tiny, "data": str(Path("built").resolve())}
    Path("out/tuning.json").write_text(json.dumps(recipe))
    flags = ["--model", tiny, "--out", "out", "--epochs", 1, "--batch-size", 4]
    result = command("tune", "built", *flags)
    before, after = (summary_of(f"out/{name}")["manifest"] for name in ("before", "after"))
    assert (before["model"], after["model"]) == (tiny, "hf:out/model")
    assert before["data_sha256"] == after["data_sha256"]
    assert "The tuned model: --model hf:out/model" in result.output
    other = command("tune", "built", *flags, "--rank", 4)
    assert (other.exit_code, "holds another tuning" in other.output) == (2, True)
