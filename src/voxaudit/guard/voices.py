"""From a clip to a voiceprint, or to the reason why it has none that can be trusted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voxaudit.audio import speakers
from voxaudit.audio.mix import sounding
from voxaudit.audio.onnx_speakers import OnnxEncoder
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.errors import InputError, require_extra
from voxaudit.store.hub import hub_file

RESEMBLYZER = "resemblyzer"
SHORTEST_SPEECH_S = 0.7
_WINDOW, _HOP, _MOST_WINDOWS = 16 * SPEECH_RATE_HZ // 10, 4 * SPEECH_RATE_HZ // 10, 48
_LONGEST_WHOLE = 20 * SPEECH_RATE_HZ
# From pieces of speech to a unit vector each.
Encoder = Callable[[Sequence[Samples]], Samples]


@dataclass(frozen=True, slots=True)
class Voiceprint:
    """`unity` is the cosine of the two parts of its clip that differ most."""

    vector: Samples
    unity: float


def open_encoder(name: str) -> Encoder:
    """Resemblyzer, an ONNX file, a folder that holds one, or OWNER/MODEL/FILE on the hub."""
    require_extra("guard", "The guard")
    if name == RESEMBLYZER:
        if not speakers.weights_file():
            raise InputError(f"The guard needs Resemblyzer's weights. Run: {speakers.INSTALL}")
        return speakers.embed
    if Path(name).exists():
        found = [Path(name)] if Path(name).is_file() else sorted(Path(name).rglob("*.onnx"))
        if len(found) != 1:
            raise InputError(f"{name} holds {len(found)} ONNX files. Name one.")
        return OnnxEncoder(found[0])
    if name.count("/") < 2:
        raise InputError(f"No encoder {name!r}. Give a file, or OWNER/MODEL/FILE.onnx on the hub.")
    owner, model, file = name.split("/", 2)
    return OnnxEncoder(hub_file(f"{owner}/{model}", file))


def voiceprint(audio: Audio, encode: Encoder) -> Voiceprint | None:
    """None if it has too little speech."""
    samples = audio.samples()
    speech = sounding(samples, hold_frames=2) if samples.any() else samples[:0]
    if len(speech) < SHORTEST_SPEECH_S * SPEECH_RATE_HZ:
        return None
    spare = max(0, len(speech) - _WINDOW)
    starts = np.linspace(0, spare, min(_MOST_WINDOWS, 1 + round(spare / _HOP))).astype(int)
    found = encode([speech[:_LONGEST_WHOLE], *(speech[at : at + _WINDOW] for at in starts)])
    if not np.isfinite(found).all():
        raise ValueError("the encoder gave values that are not numbers")
    whole, windows = found[0], found[1:]
    return Voiceprint(unit(whole + unit(windows.mean(axis=0))), _unity(windows, starts))


def unit(vectors: Samples) -> Samples:
    units: Samples = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units


def _unity(windows: Samples, starts: Sequence[int] | np.ndarray) -> float:
    """At each cut, all the speech before it against all that after."""
    cosines = [1.0]
    for last, start in enumerate(starts):
        if len(after := windows[np.asarray(starts) >= start + _WINDOW - _HOP // 2]):
            before = windows[: last + 1]
            cosines.append(float(unit(before.mean(axis=0)) @ unit(after.mean(axis=0))))
    return min(cosines)
