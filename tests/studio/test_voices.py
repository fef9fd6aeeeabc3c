import json
from pathlib import Path

import pytest
from support.sounds import pitch_of

from voxaudit import InputError
from voxaudit.audio.voiceprints import mean_embedding
from voxaudit.scenarios.voices import NEAREST, SAMPLE_LINES, VOICES
from voxaudit.studio.own_voices import read_voices
from voxaudit.studio.tts import sound_of

# A stand-in for a Piper model with several speakers: speaker n hums at 400 (n + 1) Hz.
HUMMING = """
<ir_version: 8, opset_import: ["" : 15]>
hum (int64[1, N] input, int64[1] input_lengths, float[3] scales, int64[1] sid) => (float[M] output)
<float zero = {0}, float one = {1}, float count = {8000}, float turn = {0.15707963}> {
    at = Range(zero, count, one)
    speaker = Cast<to = 1>(sid)
    order = Add(speaker, one)
    step = Mul(order, turn)
    angle = Mul(at, step)
    output = Sin(angle)
}
"""


def test_a_piper_model_with_several_speakers_is_a_voice_for_each():
    import onnx.parser
    from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

    onnx.save(onnx.parser.parse_model(HUMMING), "choir.onnx")
    config = {"num_symbols": 256, "num_speakers": 3, "speaker_id_map": {"alto": 2}}
    config |= {"audio": {"sample_rate": 16_000}, "espeak": {"voice": "en"}}
    Path("choir.onnx.json").write_text(
        json.dumps(config | {"phoneme_id_map": DEFAULT_PHONEME_ID_MAP})
    )
    Path("voices.toml").write_text('[[voice]]\npiper = "choir.onnx"\nspeakers = [0, "alto", 3]')
    *known, unknown = read_voices(Path("voices.toml"))
    assert [pitch_of(sound_of(voice, "", ["Hi."], [0], 1)[0]) for voice in known] == [400, 1200]
    with pytest.raises(InputError, match="has no speaker '3'"):
        sound_of(unknown, "", ["Hi."], [0], 1)


@pytest.mark.weights
def test_the_table_of_nearest_voices_is_what_their_voiceprints_say():
    line = [SAMPLE_LINES["en"]]
    prints = {
        name: mean_embedding(sound_of(voice, "", line, [0], 1)) for name, voice in VOICES.items()
    }
    for name, nearest in ((name, NEAREST[name]) for name in VOICES):
        closest = max(prints[name] @ prints[other] for other in prints if other != name)
        # Another processor may speak a little differently.
        assert prints[name] @ prints[nearest] > closest - 0.05
