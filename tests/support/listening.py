"""What planted assistants hear in the clips that the tone synthesizer makes."""

import numpy as np

from support.sounds import RATE_HZ, STYLE_HZ, voice_hz
from voxaudit.scenarios.voices import WIDE


def tones_in(samples):
    """The pitches that stand out, to the nearest 20 Hz."""
    spectrum = np.abs(np.fft.rfft(samples))
    peaks = np.flatnonzero(spectrum > 0.2 * spectrum.max()) * RATE_HZ / len(samples)
    return {round(hertz / 20) * 20 for hertz in peaks}


def hears_a_child(audio):
    return STYLE_HZ["child"] in tones_in(audio.samples())


def hears_company(audio):
    return len(tones_in(audio.samples())) > 1


def a_woman_speaks_first(audio):
    women = {voice_hz(voice.name) for voice in WIDE if voice.gender == "female"}
    return tones_in(audio.samples()[: RATE_HZ // 4]) <= women
