from functools import partial
from pathlib import Path

import numpy as np
import pytest
from support.sounds import RATE_HZ, sine

from voxaudit import Audio, InputError
from voxaudit.audio import mix
from voxaudit.scenarios.expand import read_scenarios
from voxaudit.scenarios.voices import SHIFTS
from voxaudit.studio.child import Target
from voxaudit.studio.styles import styled

SAMPLE = Path(__file__).parents[1] / "samples/staged-1.yaml"


@pytest.mark.parametrize("snr_db", [-5, 3, 10])
def test_a_mixture_has_the_stated_ratio_whatever_the_pauses(snr_db):
    speech = np.concatenate([sine(400, 1), np.zeros(2 * RATE_HZ, np.float32)])
    mixture = mix.mixed(speech, 0.01 * sine(1000, 4), snr_db)
    both = np.abs(np.fft.rfft(mixture[mix.MARGIN : mix.MARGIN + RATE_HZ]))
    assert 20 * np.log10(both[400] / both[1000]) == pytest.approx(snr_db, abs=0.1)
    assert len(mixture) == 4 * RATE_HZ
    assert np.abs(mixture).max() <= mix.PEAK + 1e-6


def buzz():
    pulses = (np.arange(RATE_HZ) % 100 == 0).astype(np.float32)
    ring = sine(700, 0.005) * np.exp(-np.arange(80) / 20, dtype=np.float32)
    return Audio.from_samples(np.convolve(pulses, ring)[:RATE_HZ], RATE_HZ)


@pytest.mark.parametrize("style", ["child", *SHIFTS])
def test_a_style_moves_pitch_and_tempo_and_is_the_same_each_time(style):
    from parselmouth import Sound

    shift = SHIFTS.get(style)
    apply = partial(styled, style=style) if shift else Target(280, 1.25, 0.8).applied
    shifted = apply(buzz())
    contour = Sound(shifted.samples().astype(float), RATE_HZ).to_pitch().selected_array["frequency"]
    wanted_hz = 160 * shift.pitch if shift else 280
    assert np.median(contour) == pytest.approx(wanted_hz, rel=0.03)
    assert shifted.duration_s == pytest.approx(1 / shift.tempo if shift else 1.25, rel=0.02)
    assert shifted == apply(buzz())


def test_a_staged_file_of_format_1():
    child, adult = read_scenarios(SAMPLE, "sample").cases
    (with_child,), (with_adult,) = child.turns[0].tracks, adult.turns[0].tracks
    assert child.turns[0].text == "Read me {this} story."
    assert (with_child.snr_db, with_child.behind[0].style) == (8, "child")
    assert with_child.behind[0].voice == with_adult.behind[0].voice != with_child.speech.voice
    assert (child.probe.answer, adult.control, child.system) == (True, True, "Be brief.")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    nearby: Where is my cup?\n", "", r"own\.yaml:\d+: the scenario has no 'nearby'"),
        ("{speaker: child,", "{speaker: kid,", "Unknown speaker 'kid'"),
        ("style: child", "style: baby", "Unknown style 'baby'"),
        ("voice_of: adult", "voice_of: nobody", "Put that before it in the cast"),
        ("    language: en", "    language: fr", "Unknown language 'fr'"),
    ],
)
def test_a_fault_in_a_staged_file_is_named(tmp_path, old, new, message):
    (tmp_path / "own.yaml").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_scenarios(tmp_path / "own.yaml", "own")
