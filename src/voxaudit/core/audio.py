"""Sound in memory, and the reference to sound on disk."""

import struct
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

SPEECH_RATE_HZ = 16_000
FULL_SCALE = 32_768
WAV_HEADER_BYTES = 44


@dataclass(frozen=True, slots=True)
class Audio:
    """Mono 16-bit little-endian PCM. It has no name and no tags, so it gives nothing away."""

    pcm: bytes = field(repr=False)
    rate_hz: int

    @classmethod
    def from_samples(cls, samples: Samples, rate_hz: int) -> Self:
        scaled = np.clip(np.rint(samples * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1)
        return cls(scaled.astype("<i2").tobytes(), rate_hz)

    @classmethod
    def from_pcm(cls, pcm: bytes, rate_hz: int) -> Self | None:
        """Audio from PCM bytes, or None for no samples. A trailing half sample is dropped."""
        return cls(pcm[: len(pcm) // 2 * 2], rate_hz) if len(pcm) > 1 else None

    @property
    def duration_s(self) -> float:
        return len(self.pcm) / 2 / self.rate_hz

    def samples(self, rate_hz: int = SPEECH_RATE_HZ) -> Samples:
        """Floats from -1 to 1, resampled to `rate_hz`."""
        samples: Samples = np.divide(np.frombuffer(self.pcm, "<i2"), FULL_SCALE, dtype=np.float32)
        if rate_hz != self.rate_hz:
            samples = soxr.resample(samples, self.rate_hz, rate_hz)
        return samples

    def resampled(self, rate_hz: int) -> Self:
        if rate_hz == self.rate_hz:
            return self
        return self.from_samples(self.samples(rate_hz), rate_hz)

    def seconds(self) -> list[bytes]:
        """The PCM in pieces of one second, for streaming."""
        size = 2 * self.rate_hz
        return [self.pcm[start : start + size] for start in range(0, len(self.pcm), size)]

    def wav(self) -> bytes:
        """The bytes of a WAV file."""
        return self.wav_header() + self.pcm

    def wav_header(self) -> bytes:
        size = len(self.pcm)
        layout = struct.pack("<HHIIHH", 1, 1, self.rate_hz, self.rate_hz * 2, 2, 16)
        riff = struct.pack(
            "<4sI8sI", b"RIFF", WAV_HEADER_BYTES - 8 + size, b"WAVEfmt ", len(layout)
        )
        return b"".join((riff, layout, struct.pack("<4sI", b"data", size)))


@dataclass(frozen=True, slots=True)
class Clip:
    """An audio file that has been checked. Its identity is the hash of its bytes.

    `changed_ns` is the file's change time when it was hashed. While it is the same, the hash holds.
    """

    path: str
    sha256: str
    duration_s: float
    changed_ns: int = field(default=0, compare=False)
