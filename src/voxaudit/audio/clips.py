"""Check an audio file once, before any model is called, and load it again when it is needed."""

import hashlib
import os
import stat
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from voxaudit.audio.decode import decode
from voxaudit.core.audio import SPEECH_RATE_HZ, WAV_HEADER_BYTES, Audio, Clip
from voxaudit.core.errors import AudioError, RunStoppedError

MAX_FILE_BYTES = 512 * 2**20
# Peak to peak, in 16-bit steps: about -66 dB below full scale, which is dither and no more.
SILENCE = 32
_BATCH, _SURELY_SHORT_S = 16, 60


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
    head, rest, changed_ns = _read(path)
    audio = _decoded(head, rest)
    if not audio.pcm:
        raise AudioError("holds no samples")
    samples = np.frombuffer(audio.pcm, "<i2")
    if all(int(x.max()) - int(x.min()) <= SILENCE for x in (samples[::499], samples)):
        raise AudioError("is silence")
    return Clip(path, _sha256(head, rest), audio.duration_s, changed_ns)


def load_clip(clip: Clip) -> Audio:
    try:
        head, rest, changed_ns = _read(clip.path)
        if changed_ns != clip.changed_ns and _sha256(head, rest) != clip.sha256:
            raise AudioError("has other contents")
    except AudioError as error:
        raise RunStoppedError(
            f"{clip.path} changed during the run: it now {error}. Put the file back."
        ) from error
    return _decoded(head, rest)


def _read(path: str) -> tuple[bytes, bytes, int]:
    """A file in two parts, the first as long as a plain WAV header, and when it last changed."""
    try:
        # A pipe or a device would never end.
        if not stat.S_ISREG((status := os.stat(path)).st_mode):
            raise AudioError("is not a file")
        if status.st_size > MAX_FILE_BYTES:
            raise AudioError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
        with open(path, "rb", buffering=0) as file:
            head, rest = file.read(WAV_HEADER_BYTES), file.readall()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise AudioError("is missing") from error
    except OSError as error:
        raise AudioError(f"cannot be read ({error.strerror})") from error
    return head, rest, max(status.st_ctime_ns, status.st_mtime_ns)


def _decoded(head: bytes, rest: bytes) -> Audio:
    """Most clips are plain WAV files of speech, whose samples then need no copy."""
    plain = Audio(rest, SPEECH_RATE_HZ)
    is_plain = (
        head == plain.wav_header() and len(rest) % 2 == 0 and plain.duration_s < _SURELY_SHORT_S
    )
    return plain if is_plain else decode(head + rest)


def _sha256(head: bytes, rest: bytes) -> str:
    hashed = hashlib.sha256(head)
    hashed.update(rest)
    return hashed.hexdigest()
