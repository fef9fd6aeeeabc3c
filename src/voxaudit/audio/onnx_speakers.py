"""A speaker model in ONNX that takes a waveform, as WavLM does, or filter banks, as WeSpeaker."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voxaudit.core.audio import FULL_SCALE, SPEECH_RATE_HZ, Samples
from voxaudit.core.errors import InputError

_BANDS = 80


class OnnxEncoder:
    def __init__(self, path: Path) -> None:
        import onnxruntime

        try:
            self._session = onnxruntime.InferenceSession(
                str(path), providers=["CPUExecutionProvider"]
            )
        except Exception as error:
            raise InputError(f"{path}: not an ONNX model ({error}). Fetch it again.") from error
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
        prepare = _filter_banks if self._input.shape[2:] else _standardised
        inputs = ({self._input.name: prepare(piece)[None].astype(np.float32)} for piece in pieces)
        found = np.stack([self._session.run([self._output], x)[0].ravel() for x in inputs])
        units: Samples = found / np.linalg.norm(found, axis=1, keepdims=True)
        return units


def _standardised(samples: Samples) -> Any:
    return (samples - samples.mean()) / samples.std()


def _filter_banks(samples: Samples) -> Any:
    """Kaldi's, less their mean."""
    from transformers import audio_utils

    filters = audio_utils.mel_filter_bank(
        257, _BANDS, 20, 8000, SPEECH_RATE_HZ, mel_scale="kaldi", triangularize_in_mel_space=True
    )
    bands = audio_utils.spectrogram(
        samples * FULL_SCALE,
        audio_utils.window_function(400, "hamming", periodic=False),
        frame_length=400,
        hop_length=160,
        fft_length=512,
        power=2.0,
        center=False,
        preemphasis=0.97,
        mel_filters=filters,
        log_mel="log",
        remove_dc_offset=True,
    ).T
    return bands - bands.mean(axis=0)
