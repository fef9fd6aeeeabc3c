"""A telephone line: the band from 300 to 3,400 Hz, 8,000 samples a second, and G.711 mu-law."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voxaudit.core.audio import Audio

RATE_HZ = 8000
BAND_HZ = (300, 3400)
PEAK = 0.95
_BAND_EDGE_HZ = 100
_BIAS, _LOUDEST = 132, 32_635


def on_the_telephone(audio: Audio) -> Audio:
    """The sound as it comes out of a line, at 8 kHz."""
    narrow, (low, high) = audio.samples(RATE_HZ), BAND_HZ
    hertz = np.fft.rfftfreq(len(narrow), 1 / RATE_HZ)
    passes = np.interp(hertz, [low - _BAND_EDGE_HZ, low, high, high + _BAND_EDGE_HZ], [0, 1, 1, 0])
    banded = np.fft.irfft(np.fft.rfft(narrow) * passes, len(narrow)).astype(np.float32)
    banded *= PEAK / max(PEAK, np.abs(banded).max())
    return from_mu_law(to_mu_law(Audio.from_samples(banded, RATE_HZ)))


def to_mu_law(audio: Audio) -> bytes:
    return bytes(_codes()[np.frombuffer(audio.resampled(RATE_HZ).pcm, "<u2")].tobytes())


def from_mu_law(data: bytes, rate_hz: int = RATE_HZ) -> Audio:
    return Audio(_values()[np.frombuffer(data, np.uint8)].tobytes(), rate_hz)


@cache
def _codes() -> NDArray[np.uint8]:
    """The code of each sample: a sign, an exponent of 3 bits and a mantissa of 4, inverted."""
    samples = np.arange(2**16).astype(np.int16).astype(int)
    size = np.minimum(np.abs(samples), _LOUDEST) + _BIAS
    exponent = np.frexp(size)[1] - 8
    mantissa = (size >> (exponent + 3)) & 15
    return np.asarray(~((samples < 0) << 7 | exponent << 4 | mantissa)).astype(np.uint8)


@cache
def _values() -> NDArray[np.int16]:
    code = 255 - np.arange(256)
    size = ((((code & 15) << 3) + _BIAS) << ((code >> 4) & 7)) - _BIAS
    return np.asarray(np.where(code & 128, -size, size), "<i2")
