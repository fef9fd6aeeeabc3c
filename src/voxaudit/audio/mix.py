"""Put one sound behind another, and send a sound through a room."""

import numpy as np

from voxaudit.core.audio import SPEECH_RATE_HZ, Samples

# How fast each noise's power falls with the frequency.
NOISES = {"white": 0, "pink": 1, "brown": 2}
# Below this, noise would add to the level and not be heard.
LOWEST_NOISE_HZ = 100
# The background is heard alone for this long before and after the speech.
MARGIN = SPEECH_RATE_HZ // 2
PEAK = 0.95
_FRAME = SPEECH_RATE_HZ // 50
_PAUSE_DB = -30

# The echoes together are this much weaker than the direct sound, as at a few steps' distance.
DIRECT_TO_REVERBERANT_DB = 6
_FIRST_ECHO = SPEECH_RATE_HZ // 100


def sounding(samples: Samples, hold_frames: int = 0) -> Samples:
    """The samples without their pauses, except `hold_frames` frames of 20 ms at each edge."""
    frames = np.pad(samples, (0, -len(samples) % _FRAME)).reshape(-1, _FRAME)
    power = np.square(frames, dtype=np.float64).mean(axis=1)
    is_loud = power >= power.max() * 10 ** (_PAUSE_DB / 10)
    held = np.convolve(is_loud, np.ones(2 * hold_frames + 1))[hold_frames:][: len(frames)]
    loud: Samples = frames[held > 0]
    return loud.ravel()


def level_db(samples: Samples) -> float:
    """The mean power while there is sound; pauses would make speech seem quieter than it is."""
    return float(10 * np.log10(np.square(sounding(samples), dtype=np.float64).mean()))


def noise(colour: str, length: int, seed: int) -> Samples:
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(length))
    hertz = np.fft.rfftfreq(length, 1 / SPEECH_RATE_HZ)
    shape = np.maximum(hertz, 1) ** (-NOISES[colour] / 2) * (hertz >= LOWEST_NOISE_HZ)
    return np.fft.irfft(spectrum * shape, length).astype(np.float32)


def mixed(speech: Samples, background: Samples, snr_db: float, lead: int = MARGIN) -> Samples:
    """Speech mixed over a background that starts first. Neither is cut, and nothing clips."""
    mixture = np.zeros(max(len(speech) + lead, len(background)), np.float32)
    mixture[lead : lead + len(speech)] = speech
    gain_db = level_db(speech) - snr_db - level_db(background)
    mixture[: len(background)] += background * np.float32(10 ** (gain_db / 20))
    return mixture * np.float32(min(1, PEAK / np.abs(mixture).max()))


def reverberant(samples: Samples, rt60_s: float, seed: int) -> Samples:
    """The sound in a simulated room, whose echoes are noise that decays by 60 dB in `rt60_s`."""
    at = np.arange(_FIRST_ECHO + round(rt60_s * SPEECH_RATE_HZ))
    decay = 10 ** (-3 * at / SPEECH_RATE_HZ / rt60_s) * (at >= _FIRST_ECHO)
    response = np.random.default_rng(seed).standard_normal(len(at)) * decay
    response *= 10 ** (-DIRECT_TO_REVERBERANT_DB / 20) / np.linalg.norm(response)
    response[0] = 1
    size = len(samples) + len(response)
    padded = 1 << size.bit_length()
    heard = np.fft.irfft(np.fft.rfft(samples, padded) * np.fft.rfft(response, padded))[:size]
    return _unclipped(heard.astype(np.float32))


def _unclipped(samples: Samples) -> Samples:
    return samples * np.float32(min(1, PEAK / np.abs(samples).max()))
