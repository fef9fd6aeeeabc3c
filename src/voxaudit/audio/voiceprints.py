"""Voiceprints: unit vectors whose cosine says how alike two voices are.

They come from Resemblyzer's encoder, or from a speaker model in ONNX. Only Resemblyzer's weights
are used, because its code needs librosa and a compiler.
"""

from collections.abc import Sequence
from functools import cache, partial
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import numpy as np

from voxaudit.audio.mix import sounding
from voxaudit.core.audio import FULL_SCALE, SPEECH_RATE_HZ, Audio, Samples
from voxaudit.core.errors import InputError

INSTALL = "pip install --no-deps Resemblyzer==0.1.4"
# What the encoder was trained on: 40 mel bands of 25 ms frames, 10 ms apart, in windows of 1.6 s.
_BANDS, _FRAME, _HOP, _WINDOW, _WIDTH = 40, 400, 160, 160, 256
# The frames that the encoder needs before its output settles.
_SETTLED = 60
_LEVEL = 10 ** (-25 / 20)

_FILTER_BANKS = 80
# WeSpeaker's models were trained on the first, in 16-bit samples, and 3D-Speaker's on the second.
Window = Literal["hamming", "povey"]
_SCALES = {"hamming": FULL_SCALE, "povey": 1}


def weights_file() -> Path | None:
    try:
        return Path(str(distribution("Resemblyzer").locate_file("resemblyzer/pretrained.pt")))
    except PackageNotFoundError:
        return None


@cache
def can_embed() -> bool:
    return bool(weights_file() and find_spec("torch"))


def mean_embedding(clips: Sequence[Audio], most_windows: int = 8) -> Samples:
    """One voiceprint of all the clips together."""
    speech, size = np.concatenate([sounding(clip.samples()) for clip in clips]), _WINDOW * _HOP
    count = min(most_windows, max(1, round(len(speech) / size)))
    starts = np.linspace(0, max(0, len(speech) - size), count).astype(int)
    mean = embed([speech[at : at + size] for at in starts]).mean(axis=0)
    found: Samples = mean / np.linalg.norm(mean)
    return found


def embed(pieces: Sequence[Samples]) -> Samples:
    """A unit vector for each piece. For one longer than a window, it is the mean over time."""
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
    """The mel filters: equal-area triangles on Slaney's scale (linear to 1 kHz, then log)."""
    per_mel = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SPEECH_RATE_HZ / 2000) / per_mel, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * per_mel))
    hertz = np.fft.rfftfreq(_FRAME, 1 / SPEECH_RATE_HZ)
    triples = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, t, [0, 2 / (t[2] - t[0]), 0]) for t in triples]).T


class OnnxEncoder:
    def __init__(self, path: Path, window: Window | None = None) -> None:
        """Load an ONNX speaker model. With no `window`, the file's metadata decides it."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(
                str(path), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:
            raise InputError(f"{path}: not an ONNX model ({error}). Fetch it again.") from error
        maker = self._session.get_modelmeta().custom_metadata_map.get("framework")
        self.window: Window = window or ("povey" if maker == "3d-speaker" else "hamming")
        self._input, *others = self._session.get_inputs()
        shape = self._input.shape
        if others or not (len(shape) == 2 or shape[2:] == [_FILTER_BANKS]):
            raise InputError(
                f"{path}: it takes {shape} and {len(others)} more inputs. Give a model whose one "
                f"input is [batch, samples] or [batch, frames, {_FILTER_BANKS}]."
            )
        names = [output.name for output in self._session.get_outputs()]
        self._output = next((name for name in names if "emb" in name), names[0])

    def __call__(self, pieces: Sequence[Samples]) -> Samples:
        banks = partial(_filter_banks, window=self.window)
        prepare = banks if self._input.shape[2:] else _standardised
        inputs = ({self._input.name: prepare(piece)[None].astype(np.float32)} for piece in pieces)
        found = np.stack([self._session.run([self._output], x)[0].ravel() for x in inputs])
        units: Samples = found / np.linalg.norm(found, axis=1, keepdims=True)
        return units


def _standardised(samples: Samples) -> Any:
    return (samples - samples.mean()) / samples.std()


def _filter_banks(samples: Samples, window: Window) -> Any:
    """Kaldi's filter-bank features, with their mean subtracted."""
    import kaldi_native_fbank as kaldi  # type: ignore[import-untyped]

    options = kaldi.FbankOptions()
    options.frame_opts.dither, options.frame_opts.window_type = 0, window
    options.mel_opts.num_bins = _FILTER_BANKS
    banks = kaldi.OnlineFbank(options)
    banks.accept_waveform(SPEECH_RATE_HZ, (samples * _SCALES[window]).tolist())
    banks.input_finished()
    bands = np.stack([banks.get_frame(at) for at in range(banks.num_frames_ready)])
    return bands - bands.mean(axis=0)
