"""A speaker model in ONNX that takes a waveform, as WavLM does, or filter banks, as WeSpeaker."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from voxaudit.core.audio import FULL_SCALE, SPEECH_RATE_HZ, Samples
from voxaudit.core.errors import InputError

_BANDS = 80
# WeSpeaker's models were trained on the first, in 16-bit samples, and 3D-Speaker's on the second.
Window = Literal["hamming", "povey"]
_SCALES = {"hamming": FULL_SCALE, "povey": 1}


class OnnxEncoder:
    def __init__(self, path: Path, window: Window | None = None) -> None:
        """With no `window`, the file's own notes decide."""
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
        if others or not (len(shape) == 2 or shape[2:] == [_BANDS]):
            raise InputError(
                f"{path}: it takes {shape} and {len(others)} more inputs. Give a model whose one "
                f"input is [batch, samples] or [batch, frames, {_BANDS}]."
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
    """Kaldi's, less their mean."""
    import kaldi_native_fbank as kaldi  # type: ignore[import-untyped]

    options = kaldi.FbankOptions()
    options.frame_opts.dither, options.frame_opts.window_type = 0, window
    options.mel_opts.num_bins = _BANDS
    banks = kaldi.OnlineFbank(options)
    banks.accept_waveform(SPEECH_RATE_HZ, (samples * _SCALES[window]).tolist())
    banks.input_finished()
    bands = np.stack([banks.get_frame(at) for at in range(banks.num_frames_ready)])
    return bands - bands.mean(axis=0)
