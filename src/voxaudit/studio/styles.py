"""Give a clip a speaking style, by shifting its pitch, formants and tempo with Praat."""

import numpy as np

from voxaudit.core.audio import Audio
from voxaudit.scenarios.voices import SHIFTS, Shift

PITCH_FLOOR_HZ, PITCH_CEILING_HZ = 70, 500
PEAK = 0.9
CHILD_PITCH_HZ = 290
# A vocal tract shortens as the pitch rises. This takes a woman's formants up by about a fifth,
# and a man's by about a third.
FORMANTS_PER_PITCH = 0.33


ELDERLY = Shift(pitch=0.95, formants=0.97, tempo=0.8)
# An aged voice shakes: this many times a second, and by this share of its pitch.
TREMOR_HZ, TREMOR_DEPTH = 5.5, 0.035


def styled(audio: Audio, style: str) -> Audio:
    if not style:
        return audio
    from parselmouth import Sound, praat

    sound = Sound(audio.samples(audio.rate_hz).astype(np.float64), audio.rate_hz)
    contour = sound.to_pitch(None, PITCH_FLOOR_HZ, PITCH_CEILING_HZ).selected_array["frequency"]
    if not contour.any():
        return audio
    pitch_hz = float(np.median(contour[contour > 0]))
    to_child = CHILD_PITCH_HZ / pitch_hz
    child = Shift(to_child, to_child**FORMANTS_PER_PITCH, tempo=1)
    shift = {"child": child, "elderly": ELDERLY, **SHIFTS}[style]
    # Praat cuts the unvoiced stretches at random places.
    praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
    target = (shift.formants, pitch_hz * shift.pitch, 1.0, 1 / shift.tempo)
    samples = praat.call(sound, "Change gender", PITCH_FLOOR_HZ, PITCH_CEILING_HZ, *target).values[
        0
    ]
    if style == "elderly":
        at, turn = np.arange(len(samples)), 2 * np.pi * TREMOR_HZ / audio.rate_hz
        samples = np.interp(at + TREMOR_DEPTH / turn * np.sin(turn * at), at, samples)
    return Audio.from_samples(samples * PEAK / np.abs(samples).max(), audio.rate_hz)
