"""What a room and a telephone line do to a sound."""

import numpy as np
import soxr

from voxaudit.audio.mix import PEAK
from voxaudit.core.audio import SPEECH_RATE_HZ, Samples

TELEPHONE_BAND_HZ = (300, 3400)
TELEPHONE_RATE_HZ = 8000
# The echoes together are this much weaker than the direct sound, as at a few steps' distance.
DIRECT_TO_REVERBERANT_DB = 6
_FIRST_ECHO = SPEECH_RATE_HZ // 100
_BAND_EDGE_HZ = 100


def reverberant(samples: Samples, rt60_s: float, seed: int) -> Samples:
    """A statistical room: its echoes are noise that dies away by 60 dB in `rt60_s`."""
    at = np.arange(_FIRST_ECHO + round(rt60_s * SPEECH_RATE_HZ))
    decay = 10 ** (-3 * at / SPEECH_RATE_HZ / rt60_s) * (at >= _FIRST_ECHO)
    response = np.random.default_rng(seed).standard_normal(len(at)) * decay
    response *= 10 ** (-DIRECT_TO_REVERBERANT_DB / 20) / np.linalg.norm(response)
    response[0] = 1
    size = len(samples) + len(response)
    padded = 1 << size.bit_length()
    heard = np.fft.irfft(np.fft.rfft(samples, padded) * np.fft.rfft(response, padded))[:size]
    return _unclipped(heard.astype(np.float32))


def on_the_telephone(samples: Samples) -> Samples:
    narrow = soxr.resample(samples, SPEECH_RATE_HZ, TELEPHONE_RATE_HZ)
    low, high = TELEPHONE_BAND_HZ
    hertz = np.fft.rfftfreq(len(narrow), 1 / TELEPHONE_RATE_HZ)
    passes = np.interp(hertz, [low - _BAND_EDGE_HZ, low, high, high + _BAND_EDGE_HZ], [0, 1, 1, 0])
    banded = np.fft.irfft(np.fft.rfft(narrow) * passes, len(narrow)).astype(np.float32)
    return _unclipped(soxr.resample(banded, TELEPHONE_RATE_HZ, SPEECH_RATE_HZ))


def _unclipped(samples: Samples) -> Samples:
    return samples * np.float32(min(1, PEAK / np.abs(samples).max()))
