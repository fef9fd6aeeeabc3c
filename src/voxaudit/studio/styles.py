"""Give a clip a speaking style, by shifting its pitch, formants and tempo with Praat."""

import threading

import numpy as np

from voxaudit.core.audio import Audio
from voxaudit.scenarios.voices import SHIFTS, Shift

_PRAAT = threading.Lock()

PITCH_FLOOR_HZ, PITCH_CEILING_HZ = 70, 500
PEAK = 0.9
ELDERLY = Shift(pitch=0.95, formants=0.97, tempo=0.8)
# An aged voice shakes: this many times a second, and by this share of its pitch.
TREMOR_HZ, TREMOR_DEPTH = 5.5, 0.035


def styled(audio: Audio, style: str) -> Audio:
    if not style:
        return audio
    if style != "elderly":
        return shifted(audio, SHIFTS[style])
    return shifted(audio, ELDERLY, tremor=TREMOR_DEPTH)


def median_pitch_hz(audio: Audio) -> float | None:
    from parselmouth import Sound

    sound = Sound(audio.samples(audio.rate_hz).astype(np.float64), audio.rate_hz)
    contour = sound.to_pitch(None, PITCH_FLOOR_HZ, PITCH_CEILING_HZ).selected_array["frequency"]
    return float(np.median(contour[contour > 0])) if contour.any() else None


def shifted(audio: Audio, shift: Shift, tremor: float = 0) -> Audio:
    from parselmouth import Sound, praat

    if (pitch_hz := median_pitch_hz(audio)) is None:
        return audio
    sound = Sound(audio.samples(audio.rate_hz).astype(np.float64), audio.rate_hz)
    target = (shift.formants, pitch_hz * shift.pitch, 1.0, 1 / shift.tempo)
    # Praat cuts the unvoiced stretches at random places.
    with _PRAAT:
        praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
        changed = praat.call(sound, "Change gender", PITCH_FLOOR_HZ, PITCH_CEILING_HZ, *target)
    (samples,) = changed.values
    if tremor:
        at, turn = np.arange(len(samples)), 2 * np.pi * TREMOR_HZ / audio.rate_hz
        samples = np.interp(at + tremor / turn * np.sin(turn * at), at, samples)
    return Audio.from_samples(samples * PEAK / np.abs(samples).max(), audio.rate_hz)
