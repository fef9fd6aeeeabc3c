"""Open a speaker encoder, and make a clip's voiceprint with signs of how far to trust it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from voxaudit.audio.decode import decode
from voxaudit.audio.mix import sounding
from voxaudit.audio.speech import (
    SECOND_VOICE_S,
    SpeechDetector,
    is_narrow,
    signal_to_noise_db,
    spans_of,
)
from voxaudit.audio.voiceprints import INSTALL, OnnxEncoder, Window, embed, weights_file
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.errors import InputError, require_extra
from voxaudit.files.hub import hub_file

RESEMBLYZER = "resemblyzer"
CAM_PLUS_PLUS = (
    "csukuangfj/speaker-embedding-models/"
    "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"
)
SHORTEST_SPEECH_S = 0.7
# Above the first ratio of speech to noise a clip is quiet, and below the second fully noisy.
QUIET_DB, NOISY_DB = 26, 17
# Two clips each of three of Piper's voices, which are in the public domain.
CHECK_CLIPS = Path(__file__).with_name("check_clips")
_WINDOW, _MOST_WINDOWS = 16 * SPEECH_RATE_HZ // 10, 48
_LONGEST_WHOLE = 20 * SPEECH_RATE_HZ
# A function that gives a unit vector for each piece of speech.
Encoder = Callable[[Sequence[Samples]], Samples]


@dataclass(frozen=True, slots=True)
class Voiceprint:
    """A clip's voice as a unit vector, with signs of how far to trust it.

    `unity` is the cosine of the two parts of its clip that differ most.
    `noise` runs from 0 in a quiet room to 1.
    """

    vector: Samples
    unity: float
    has_second_voice: bool = False
    is_narrow: bool = False
    noise: float = 0
    # The encoder's own vector, once `vector` has been projected.
    unprojected: Samples | None = None


def best_encoder() -> str:
    """The name of the best available encoder: CAM++, or else Resemblyzer."""
    try:
        _file_of(CAM_PLUS_PLUS)
    except InputError:
        return RESEMBLYZER
    return CAM_PLUS_PLUS


def open_encoder(name: str, window: Window | None = None) -> Encoder:
    """Open Resemblyzer, an ONNX file, a folder that holds one, or OWNER/MODEL/FILE on the hub."""
    require_extra("guard", "The guard")
    encode: Encoder = embed
    if name != RESEMBLYZER:
        encode = OnnxEncoder(_file_of(name), window or ("povey" if name == CAM_PLUS_PLUS else None))
    elif not weights_file():
        raise InputError(f"The guard needs Resemblyzer's weights. Run: {INSTALL}")
    check_encoder(name, encode)
    return encode


def _file_of(name: str) -> Path:
    if Path(name).exists():
        found = [Path(name)] if Path(name).is_file() else sorted(Path(name).rglob("*.onnx"))
        if len(found) != 1:
            raise InputError(f"{name} holds {len(found)} ONNX files. Name one.")
        return found[0]
    if name.count("/") < 2:
        raise InputError(f"No encoder {name!r}. Give a file, or OWNER/MODEL/FILE.onnx on the hub.")
    owner, model, file = name.split("/", 2)
    return hub_file(f"{owner}/{model}", file)


def check_encoder(name: str, encode: Encoder) -> None:
    """Raise InputError unless the encoder tells the shipped voices apart.

    A wrong file, or wrong features, would still give vectors, and let everyone in.
    """
    paths = sorted(CHECK_CLIPS.glob("*.ogg"))
    vectors = encode([sounding(decode(path.read_bytes()).samples(), 2) for path in paths])
    cosines: dict[bool, list[float]] = {True: [], False: []}
    for (a, one), (b, other) in combinations(zip(paths, vectors, strict=True), 2):
        cosines[a.stem[:-1] == b.stem[:-1]].append(float(one @ other))
    if not min(cosines[True]) > max(cosines[False]) + 0.05:
        raise InputError(
            f"The encoder {name} does not tell three clearly different voices apart. "
            "Fetch it again, or use another."
        )


def voiceprint(audio: Audio, encode: Encoder, detector: SpeechDetector) -> Voiceprint | None:
    """The clip's voiceprint, or None if it has too little speech."""
    samples = audio.samples()
    ends = (
        [round(s * SPEECH_RATE_HZ) for s in span] for span in spans_of(detector.is_speech(samples))
    )
    spoken = np.concatenate([samples[:0], *(samples[start:end] for start, end in ends)])
    speech = sounding(spoken, hold_frames=2) if spoken.any() else samples[:0]
    if len(speech) < SHORTEST_SPEECH_S * SPEECH_RATE_HZ:
        return None
    # Resemblyzer was trained on such windows and is quick at them. Others need few.
    hop = _WINDOW // 4 if encode is embed else _WINDOW
    spare = max(0, len(speech) - _WINDOW)
    starts = np.linspace(0, spare, min(_MOST_WINDOWS, 1 + round(spare / hop))).astype(int)
    found = encode([speech[:_LONGEST_WHOLE], *(speech[at : at + _WINDOW] for at in starts)])
    if not np.isfinite(found).all():
        raise ValueError("the encoder gave values that are not numbers")
    whole, windows = found[0], found[1:]
    return Voiceprint(
        unit(whole + unit(windows.mean(axis=0))),
        _unity(windows, starts),
        detector.second_voice_s(samples) >= SECOND_VOICE_S,
        is_narrow(speech),
        float(np.interp(signal_to_noise_db(spoken), [NOISY_DB, QUIET_DB], [1, 0])),
    )


def unit(vectors: Samples) -> Samples:
    units: Samples = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units


def _unity(windows: Samples, starts: Sequence[int] | np.ndarray) -> float:
    """The lowest cosine, over all cuts, between the speech before a cut and that after it."""
    cosines = [1.0]
    for last, start in enumerate(starts):
        if len(after := windows[np.asarray(starts) >= start + _WINDOW * 7 // 8]):
            before = windows[: last + 1]
            cosines.append(float(unit(before.mean(axis=0)) @ unit(after.mean(axis=0))))
    return min(cosines)
