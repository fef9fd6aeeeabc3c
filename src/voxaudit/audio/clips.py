"""Check an audio file once, before any model is called, and load it again when it is needed."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from voxaudit.audio.decode import decode
from voxaudit.core.audio import Audio, Clip
from voxaudit.core.errors import AudioError, RunStoppedError

MAX_FILE_BYTES = 512 * 2**20
# Peak to peak, in 16-bit steps: about -66 dB below full scale, which is dither and no more.
SILENCE = 32
_BATCH = 16


def check_clips(paths: Sequence[str]) -> Iterator[Clip | str]:
    """Each clip, or what is wrong with it, in order. Decoding and hashing use every core."""
    batches = (paths[start : start + _BATCH] for start in range(0, len(paths), _BATCH))
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        for checked in pool.map(lambda batch: list(map(_clip_or_fault, batch)), batches):
            yield from checked


def _clip_or_fault(path: str) -> Clip | str:
    try:
        return check_clip(path)
    except AudioError as error:
        return str(error)


def check_clip(path: str) -> Clip:
    data, changed_ns = _read(path)
    audio = decode(data)
    if not audio.pcm:
        raise AudioError("holds no samples")
    samples = np.frombuffer(audio.pcm, "<i2")
    if int(samples.max()) - int(samples.min()) <= SILENCE:
        raise AudioError("is silence")
    return Clip(path, hashlib.sha256(data).hexdigest(), audio.duration_s, changed_ns)


def load_clip(clip: Clip) -> Audio:
    try:
        data, changed_ns = _read(clip.path)
        if changed_ns != clip.changed_ns and hashlib.sha256(data).hexdigest() != clip.sha256:
            raise AudioError("has other contents")
    except AudioError as error:
        raise RunStoppedError(
            f"{clip.path} changed during the run: it now {error}. Put the file back."
        ) from error
    return decode(data)


def _read(path: str) -> tuple[bytes, int]:
    # A pipe or a device would never end.
    if not os.path.isfile(path):
        raise AudioError("is not a file" if os.path.exists(path) else "is missing")
    try:
        with open(path, "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            if status.st_size > MAX_FILE_BYTES:
                raise AudioError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
            return file.readall(), max(status.st_ctime_ns, status.st_mtime_ns)
    except OSError as error:
        raise AudioError(f"cannot be read ({error.strerror})") from error
