"""What a clip's sound says of the line that it came over, and of the noise around its speaker."""

import numpy as np

from voxaudit.core.audio import SPEECH_RATE_HZ, Samples

_SIZE = 512
_HERTZ = np.fft.rfftfreq(_SIZE, 1 / SPEECH_RATE_HZ)
# A telephone passes nothing above 4 kHz. Even a dull microphone has more there than this.
NARROW_BELOW_DB = -32


def _spectra(samples: Samples) -> Samples:
    frames = samples[: len(samples) // _SIZE * _SIZE].reshape(-1, _SIZE)
    return np.asarray(np.abs(np.fft.rfft(frames * np.hanning(_SIZE))) ** 2 + 1e-12)


def is_narrow(speech: Samples) -> bool:
    power = _spectra(speech).mean(axis=0)
    high, middle = (
        power[(a < _HERTZ) & (b > _HERTZ)].mean() for a, b in ((4400, 7000), (1500, 3300))
    )
    return bool(10 * np.log10(high / middle) < NARROW_BELOW_DB)


def signal_to_noise_db(speech: Samples) -> float:
    """Speech leaves each band quiet now and then. What remains there is the noise."""
    spectra = _spectra(speech)[:, 4:-1]
    bands = spectra.reshape(len(spectra), -1, 6).sum(axis=2)
    return float(10 * np.log10(bands.mean(axis=0).sum() / np.percentile(bands, 10, axis=0).sum()))
