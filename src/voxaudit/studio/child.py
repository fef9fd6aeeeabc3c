"""Shift a voice until a classifier that was trained on real children takes it for one."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from voxaudit.audio.voiceprints import can_embed, mean_embedding
from voxaudit.core.audio import Audio
from voxaudit.scenarios.voices import Shift
from voxaudit.stats.linear import Features, Linear
from voxaudit.studio.styles import median_pitch_hz, shifted

# `bench/studio/child.py` fits them to Resemblyzer's vectors of real people.
WEIGHTS = Path(__file__).with_name("child_weights.npz")
PASSES_ABOVE, GOOD_ENOUGH = 0.5, 0.8
# The formants of a voice with this pitch rise by `Target.formants`, and a deeper one's by more.
_USUAL_PITCH_HZ, _FORMANTS_PER_PITCH = 210, 0.25
_WINDOWS = 2


class Target(NamedTuple):
    """One way to make a child of a voice."""

    pitch_hz: float
    formants: float
    tempo: float

    def applied(self, audio: Audio) -> Audio:
        pitch_hz = median_pitch_hz(audio) or _USUAL_PITCH_HZ
        formants = self.formants * (_USUAL_PITCH_HZ / pitch_hz) ** _FORMANTS_PER_PITCH
        return shifted(audio, Shift(self.pitch_hz / pitch_hz, formants, self.tempo))


# The best of that script's search first.
_TARGETS = (
    Target(280, 1.25, 0.72),
    Target(240, 1.25, 0.72),
    Target(280, 1.15, 0.72),
    Target(240, 1.35, 0.72),
    Target(280, 1.25, 0.85),
    Target(240, 1.15, 0.85),
)
_MANDARIN_PACE = 5 / 6


def targets_in(language: str) -> list[Target]:
    """The shifts to try. The Mandarin voices speak fast, and are slowed more."""
    pace = _MANDARIN_PACE if language == "zh" else 1
    return [target._replace(tempo=target.tempo * pace) for target in _TARGETS]


def as_a_child(audio: Audio, language: str, attempt: int) -> Audio:
    """The most childlike shift of a clip. Each attempt tries the shifts in another order."""
    targets = targets_in(language)
    turn = attempt % len(targets)
    shifts = (target.applied(audio) for target in (*targets[turn:], *targets[:turn]))
    if not can_embed():
        return next(shifts)
    tried = []
    for clip in shifts:
        tried.append((chance_of_a_child(clip), clip))
        if tried[-1][0] > GOOD_ENOUGH:
            break
    return max(tried, key=lambda pair: pair[0])[1]


def chance_of_a_child(audio: Audio) -> float:
    return _classifier().chances(features(audio))["child"]


def features(audio: Audio) -> Features:
    vector = mean_embedding([audio], _WINDOWS)
    return {"bias": 1.0} | {str(axis): x for axis, x in enumerate(vector.tolist())}


@cache
def _classifier() -> Linear:
    return Linear.load(WEIGHTS)
