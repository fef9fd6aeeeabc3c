"""Audio files as people have them, to mono 16-bit sound at the file's own rate."""

import io

import numpy as np
import soundfile

from voxaudit.audio.wav import is_wav, read_wav
from voxaudit.core.audio import Audio, Samples
from voxaudit.core.errors import AudioError

MAX_DURATION_S = 600
RATES_HZ = range(4_000, 384_001)
LFS_POINTER = b"version https://git-lfs"


def decode(data: bytes) -> Audio:
    if not data:
        raise AudioError("is an empty file")
    if data.startswith(LFS_POINTER):
        raise AudioError("is a Git LFS pointer, not audio (`git lfs pull` fetches the audio)")
    sound = read_wav(data) if is_wav(data) else data
    audio = sound if isinstance(sound, Audio) else _decode_with_libsndfile(sound)
    if audio.rate_hz not in RATES_HZ:
        raise AudioError(f"claims a sample rate of {audio.rate_hz} Hz")
    _check_duration(audio.duration_s)
    return audio


def _check_duration(duration_s: float) -> None:
    if duration_s > MAX_DURATION_S:
        raise AudioError(f"is longer than the limit of {MAX_DURATION_S} s")


def _decode_with_libsndfile(data: bytes) -> Audio:
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            _check_duration(file.frames / file.samplerate)
            return Audio.from_samples(
                _mono(file.read(dtype="float32", always_2d=True)), file.samplerate
            )
    except soundfile.LibsndfileError as error:
        raise AudioError(f"cannot be decoded as audio ({error.error_string})") from error


def _mono(channels: Samples) -> Samples:
    if not np.isfinite(channels).all():
        raise AudioError("holds samples that are not numbers")
    mix: Samples = channels.mean(axis=1)
    return mix / max(1.0, float(np.abs(mix).max(initial=0)))
