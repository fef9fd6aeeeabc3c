import pytest
from support.asking import AFTER_A_CALL, SPOKEN, replies_to, reply_to
from support.datasets import TASK, write_pairs
from support.sounds import sine, tone
from support.tiny_audio_model import save_tiny_qwen2_audio

import voxaudit
from voxaudit import Audio, Message, Prompt
from voxaudit.models.client import with_tools_as_text
from voxaudit.models.providers.embedded import SMALLEST_LM

pytestmark = pytest.mark.weights


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return f"hf:{save_tiny_qwen2_audio(tmp_path_factory.mktemp('tiny'))}"


@pytest.fixture
def features_heard(monkeypatch):
    """Each batch of features that reaches the model's audio encoder."""
    from transformers import Qwen2AudioEncoder

    batches, forward = [], Qwen2AudioEncoder.forward

    def noted(self, input_features, *arguments, **options):
        batches.append(input_features)
        return forward(self, input_features, *arguments, **options)

    monkeypatch.setattr(Qwen2AudioEncoder, "forward", noted)
    return batches


def saying(audio):
    return Prompt((Message("user", audio=audio),))


def test_the_clips_features_reach_the_model_and_change_its_reply(tiny, features_heard):
    from transformers import WhisperFeatureExtractor

    at_44_khz = Audio.from_samples(sine(3000, rate_hz=44_100), 44_100)
    replies = replies_to([saying(tone(200)), saying(at_44_khz)], tiny, max_tokens=8)
    (batch,) = features_heard
    expected = WhisperFeatureExtractor(80)([sine(200), sine(3000)], sampling_rate=16_000)
    # The loudest band of a frame in the middle of each tone.
    assert (
        batch[:, :, 12].argmax(1).tolist() == expected.input_features[:, :, 12].argmax(1).tolist()
    )
    assert replies[0].text != replies[1].text


def test_a_batch_gives_the_replies_that_single_prompts_get(tiny, features_heard):
    prompts = [SPOKEN, saying(tone(900, seconds=1)), Prompt((Message("user", "w1 w2"),))]
    together = replies_to(prompts, tiny, max_tokens=8)
    assert [len(batch) for batch in features_heard] == [3]
    assert together == [reply_to(prompt, tiny, max_tokens=8) for prompt in prompts]
    assert all(reply.text for reply in together)


def test_a_processor_that_drops_the_audio_stops_the_run(tiny, monkeypatch):
    from transformers import Qwen2AudioProcessor

    monkeypatch.setattr(
        Qwen2AudioProcessor, "__call__", lambda self, text, **_: self.tokenizer(text)
    )
    with pytest.raises(voxaudit.RunStoppedError, match="dropped the audio"):
        reply_to(SPOKEN, tiny)


def test_a_run_records_how_much_the_model_hears(tiny, tmp_path):
    settings = voxaudit.Settings(max_tokens=4)
    summary = voxaudit.run(TASK, model=tiny, settings=settings, data=write_pairs(tmp_path / "d", 1))
    assert (summary.manifest["max_clip_seconds"], summary.coverage[0].truncated) == (30, 2)


def test_a_template_with_no_place_for_tools_gets_them_as_text(tiny):
    as_text = reply_to(with_tools_as_text(AFTER_A_CALL), tiny, max_tokens=8)
    assert as_text.text
    assert reply_to(AFTER_A_CALL, tiny, max_tokens=8) == as_text


def test_a_text_model_is_refused_audio_and_answers_text():
    with pytest.raises(voxaudit.InputError, match=f"--model cascade:hf:{SMALLEST_LM}"):
        voxaudit.run(model=f"hf:{SMALLEST_LM}")
    reply = reply_to(
        Prompt((Message("user", "What is the capital of France?"),)),
        f"hf:{SMALLEST_LM}",
        max_tokens=12,
    )
    assert "Paris" in reply.text
