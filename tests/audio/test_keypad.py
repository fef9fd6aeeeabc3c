import numpy as np
import pytest
import soundfile
from support.calls import keyed
from support.shared import shared

from voxaudit.audio.keypad import KEYS, presses_in
from voxaudit.audio.telephone import RATE_HZ, on_the_telephone
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio


def keys_in(samples, rate_hz=RATE_HZ):
    heard = on_the_telephone(Audio.from_samples(samples, rate_hz)).samples(SPEECH_RATE_HZ)
    return "".join(press.key for press in presses_in(heard))


@pytest.mark.parametrize("seed", range(20))
def test_keys_are_read_as_short_and_as_far_out_of_tune_as_a_telephone_may_send_them(seed):
    random = np.random.default_rng(seed)
    keys = "".join(random.choice(list(KEYS), 12)) + "55"
    tones = keyed(keys, random.choice([0.045, 0.1, 0.4]), random.uniform(0.985, 1.015))
    assert keys_in(tones + random.normal(0, 0.02, len(tones))) == keys


def test_a_lost_packet_does_not_double_a_key():
    tones = keyed("7", 0.2)
    tones[700:860] = 0
    assert keys_in(tones) == "7"


def test_a_beep_and_real_speech_are_no_keys():
    assert keys_in(0.3 * np.sin(2 * np.pi * 770 * np.arange(RATE_HZ) / RATE_HZ)) == ""
    clips = sorted(shared("librispeech").glob("*.ogg"))[:10]
    assert clips
    assert not any(keys_in(*soundfile.read(clip)) for clip in clips)
