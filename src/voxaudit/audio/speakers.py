"""Voiceprints from Resemblyzer's encoder: unit vectors whose cosine says how alike voices are.

Only the package's weights are used. Its code needs librosa and a compiler.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any

import numpy as np

from voxaudit.audio.mix import sounding
from voxaudit.core.audio import SPEECH_RATE_HZ, Audio, Samples

INSTALL = "pip install --no-deps Resemblyzer==0.1.4"
# What the encoder was trained on: 40 mel bands of 25 ms frames, 10 ms apart, in windows of 1.6 s.
_BANDS, _FRAME, _HOP, _WINDOW, _WIDTH = 40, 400, 160, 160, 256
# The frames that it takes to make up its mind.
_SETTLED = 60
_LEVEL = 10 ** (-25 / 20)


def weights_file() -> Path | None:
    try:
        return Path(str(distribution("Resemblyzer").locate_file("resemblyzer/pretrained.pt")))
    except PackageNotFoundError:
        return None


def voiceprint(clips: Sequence[Audio], most_windows: int = 8) -> Samples:
    """Of all the clips together."""
    speech, size = np.concatenate([sounding(clip.samples()) for clip in clips]), _WINDOW * _HOP
    count = min(most_windows, max(1, round(len(speech) / size)))
    starts = np.linspace(0, max(0, len(speech) - size), count).astype(int)
    mean = embed([speech[at : at + size] for at in starts]).mean(axis=0)
    found: Samples = mean / np.linalg.norm(mean)
    return found


def embed(pieces: Sequence[Samples]) -> Samples:
    """A unit vector for each. Of a piece longer than a window, it is the mean over time."""
    import torch
    from torch.nn.functional import normalize

    encoder, found = _encoder(), np.empty((len(pieces), _WIDTH), np.float32)
    for size in set(map(len, pieces)):
        alike = [at for at, piece in enumerate(pieces) if len(piece) == size]
        levelled = (pieces[at] * _LEVEL / np.sqrt(np.mean(pieces[at] ** 2)) for at in alike)
        with torch.inference_mode():
            states, _ = encoder["lstm"](torch.from_numpy(np.stack(list(map(_mel_bands, levelled)))))
            settled = states[:, _SETTLED:] if size > _WINDOW * _HOP else states[:, -1:]
            each = normalize(encoder["linear"](settled).relu(), dim=2)
            found[alike] = normalize(each.mean(dim=1)).numpy()
    return found


@cache
def _encoder() -> Any:
    import torch

    lstm = torch.nn.LSTM(_BANDS, _WIDTH, num_layers=3, batch_first=True)
    encoder = torch.nn.ModuleDict({"lstm": lstm, "linear": torch.nn.Linear(_WIDTH, _WIDTH)})
    saved = torch.load(weights_file(), map_location="cpu", weights_only=True)["model_state"]
    encoder.load_state_dict({name: saved[name] for name in encoder.state_dict()})
    return encoder.eval()


def _mel_bands(samples: Samples) -> Samples:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _FRAME // 2), _FRAME)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1])) ** 2
    bands: Samples = (power @ _filters()).astype(np.float32)
    return bands


@cache
def _filters() -> Any:
    """Triangles of equal area on Slaney's scale: even up to mel 15, at 1 kHz, and then by ratio."""
    per_mel = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SPEECH_RATE_HZ / 2000) / per_mel, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * per_mel))
    hertz = np.fft.rfftfreq(_FRAME, 1 / SPEECH_RATE_HZ)
    triples = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, t, [0, 2 / (t[2] - t[0]), 0]) for t in triples]).T
