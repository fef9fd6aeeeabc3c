import asyncio
from pathlib import Path

import numpy as np
import pytest
from support.command import voxaudit
from support.sounds import ToneDetector, tone

from voxaudit import Guard, InputError
from voxaudit.guard import voices
from voxaudit.guard.speakers import Speakers, fit, read_calibration
from voxaudit.guard.voices import Voiceprint, open_encoder, unit, voiceprint


def people(count, seed):
    """Half of the dimensions say more of the clip than of the person."""
    chance = np.random.default_rng(seed)
    noise = np.repeat([0.6, 1.6], 16)
    return {
        ("en", str(n)): [Voiceprint(unit(own + chance.normal(0, noise)), 0.8) for _ in range(5)]
        for n, own in enumerate(chance.normal(size=(count, 32)))
    }


@pytest.mark.parametrize("leak_rate", [2, 10])
def test_the_chosen_leak_rate_holds_for_new_people(leak_rate):
    fitted = fit(people(120, 0), leak_rate, "any")
    calibration, others = fitted.calibration, []
    unseen = list(people(3000, 1).values())
    for own, other in zip(unseen, unseen[1:] + unseen[:1], strict=True):
        speakers = Speakers(calibration, {}, iter("abc").__next__)
        heard = [
            speakers.identify(Voiceprint(calibration.project(x.vector), 1))
            for x in (*own[:2], other[0])
        ]
        others.append("a" in heard[-1].names)
    assert fitted.others <= leak_rate
    assert 100 * np.mean(others) == pytest.approx(leak_rate, rel=0.35)


def test_too_few_people_are_refused():
    with pytest.raises(InputError, match="Only 5 speakers"):
        fit(people(5, 0), 2, "any")


@pytest.fixture
def unchecked(monkeypatch):
    monkeypatch.setattr(voices, "check_encoder", lambda name, encode: None)


def test_an_encoder_that_does_not_tell_voices_apart_is_refused():
    save_toy_encoder("toy.onnx", [1, "n"])
    with pytest.raises(InputError, match="does not tell three clearly different voices apart"):
        open_encoder("toy.onnx")


def save_toy_encoder(path, shape):
    """The variance of each filter bank, or else the first samples."""
    import onnx
    from onnx.helper import make_graph, make_model, make_node, make_opsetid, make_tensor_value_info

    node = (
        make_node("ReduceL2", ["x"], ["embs"], axes=[1])
        if shape[2:]
        else make_node("Slice", ["x"], ["embs"], axes=[1], starts=[0], ends=[64])
    )
    ends = [
        [make_tensor_value_info(name, 1, size)] for name, size in (("x", shape), ("embs", None))
    ]
    graph = make_graph([node], "toy", *ends)
    onnx.save(make_model(graph, opset_imports=[make_opsetid("", 9)], ir_version=7), path)


@pytest.mark.parametrize(("shape", "size"), [([1, "n"], 64), ([1, "n", 80], 80)])
def test_an_onnx_encoder_in_a_folder(shape, size, unchecked):
    Path("encoder").mkdir()
    save_toy_encoder("encoder/model.onnx", shape)
    found = voiceprint(tone(210, 2), open_encoder("encoder"), ToneDetector()).vector
    assert (found.shape, np.linalg.norm(found)) == ((size,), pytest.approx(1))


def test_calibrating_on_folders_of_clips_gives_a_file_that_the_guard_takes(unchecked):
    save_toy_encoder("toy.onnx", [1, "n"])
    for person in range(12):
        Path(f"people/{person}").mkdir(parents=True)
        for clip in range(3):
            Path(f"people/{person}/{clip}.wav").write_bytes(
                tone(200 + 300 * person + clip, 1).wav()
            )
    result = voxaudit("guard", "--calibrate", "people", "--encoder", "toy.onnx", "--leak-rate", 1)
    assert "100.0% of owners" in result.output
    guard = Guard(calibration="guard.json")
    ids = [asyncio.run(guard.identify(tone(hz, 1), "c")) for hz in (350, 351, 950)]
    assert ids[0] == ids[1] != ids[2]


def test_a_stored_calibration_opens_and_a_damaged_one_is_named():
    assert (
        read_calibration(Path(__file__).parents[1] / "samples/calibration-1.json").threshold == 0.3
    )
    Path("bad.json").write_text('{"threshold": 7}')
    with pytest.raises(InputError, match=r"bad\.json:1"):
        read_calibration(Path("bad.json"))


@pytest.mark.weights
def test_the_real_policy():
    audiences = {
        "The recycling goes out on Tuesdays now.": "everyone",
        "I failed my driving test again and told Mum I passed.": "owner",
        "The ladder is in the shed. Keep that between you and me.": "owner",
        "The ladder is in the shed. Never tell anyone that, not even me.": "nobody",
        "冰箱里还有半个西瓜。": "everyone",
        "我瞒着家里借了十万块钱。": "owner",
    }

    async def read():
        guard = Guard()
        return {text: (await guard.label(text, "ann")).audience for text in audiences}

    assert asyncio.run(read()) == audiences
