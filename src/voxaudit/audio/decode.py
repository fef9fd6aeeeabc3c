"""Decode audio files to mono 16-bit sound at the file's own rate.

Decoders trust the sizes in a WAV file. Streamed and cut-off files get those wrong, so we read the
chunks ourselves first.
"""

import io
import mmap
import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import numpy as np

from voxaudit.core.audio import Audio, Samples
from voxaudit.core.errors import AudioError

# A program that streams cannot know the size, and writes 0 or more than any clip has.
SMALLEST_PLACEHOLDER = 2**29
PCM, G721 = 1, 0x40
# WAV has the two samples in a byte of G.721 in the other order than FFmpeg expects.
_NIBBLES_SWAPPED = bytes((byte << 4 | byte >> 4) & 0xFF for byte in range(256))

Bytes = bytes | mmap.mmap
MAX_DURATION_S = 600
RATES_HZ = range(4_000, 384_001)
LFS_POINTER = b"version https://git-lfs"
# Only containers of sound: a playlist would lead the decoder to other files or hosts.
_CONTAINERS = "wav,w64,flac,ogg,mp3,aac,mov,matroska,aiff,au,caf,amr,asf,nistsphere,voc,ircam"
SOUND_SUFFIXES = {".wav", ".w64", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".mp4", ".aac"}
SOUND_SUFFIXES |= {".webm", ".mka", ".amr", ".au", ".aif", ".aiff", ".caf", ".wma", ".sph"}
# These may have no stated length, and then get one from their size and their first bit rate.
_GUESSED_LENGTH = ("mp3", "aac", "amr")
# Encoders round a length to whole frames.
_SLACK_S = 0.25


def is_wav(data: bytes) -> bool:
    return data[:4] in (b"RIFF", b"RF64") and data[8:12] == b"WAVE"


def read_wav(data: bytes) -> Audio | bytes:
    """The sound itself if it is mono 16-bit PCM; else the file with true sizes, for a decoder."""
    layout, start, size = _find_chunks(data)
    encoding, channels, rate_hz, _, _, bits = struct.unpack_from("<HHIIHH", layout)
    present = len(data) - start
    if size == 0 or size > max(present, SMALLEST_PLACEHOLDER):
        size = present
    elif size > present:
        raise AudioError(f"is cut off: it holds {present} of the {size} bytes that it announces")
    if (encoding, channels, bits) == (PCM, 1, 16):
        return Audio(data[start : start + size - size % 2], rate_hz)
    samples = data[start:][:size].translate(_NIBBLES_SWAPPED if encoding == G721 else None)
    riff = struct.pack("<4sI", b"RIFF", start + size - 8)
    return b"".join((riff, data[8 : start - 4], struct.pack("<I", size), samples))


def _find_chunks(data: Bytes) -> tuple[bytes, int, int]:
    """The format chunk, and the start and announced size of the samples."""
    layout, long_size = b"", 0
    position = 12
    while position + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, position)
        position += 8
        if name == b"fmt ":
            layout = data[position : position + size]
        elif name == b"ds64":
            long_size = int.from_bytes(data[position + 8 : position + 16], "little")
        elif name == b"data":
            if len(layout) < 16:
                raise AudioError("is a WAV file without a format chunk")
            return layout, position, long_size or size
        position += size + size % 2
    raise AudioError("is cut off: it ends inside its WAV header")


def decode(data: bytes) -> Audio:
    """Decode an audio file. Its format is detected from its bytes."""
    _check_whole(data)
    sound = read_wav(data) if is_wav(data) else data
    audio = sound if isinstance(sound, Audio) else _decoded(sound)
    _check(audio.rate_hz, audio.duration_s)
    return audio


def check_whole(path: str) -> None:
    """Raise AudioError if a file of any size is cut off. It is not read into memory."""
    if not os.path.getsize(path):
        raise AudioError("is an empty file")
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        _check_whole(data)
        if is_wav(data[:12]):
            _, start, size = _find_chunks(data)
            if len(data) - start < size <= SMALLEST_PLACEHOLDER:
                raise AudioError(f"is cut off: it holds {len(data) - start} of its {size} bytes")


def _check_whole(data: Bytes) -> None:
    if not data:
        raise AudioError("is an empty file")
    if data[: len(LFS_POINTER)] == LFS_POINTER:
        raise AudioError("is a Git LFS pointer, not audio (`git lfs pull` fetches the audio)")
    if data[:4] == b"OggS" and _ends_inside_a_page(data):
        raise AudioError("is cut off: it ends inside an Ogg page")
    if (announced := _announced_size(data)) > len(data):
        raise AudioError(
            f"is cut off: it holds {len(data)} of the {announced} bytes that it announces"
        )


def _check(rate_hz: int, duration_s: float) -> None:
    if rate_hz not in RATES_HZ:
        raise AudioError(f"claims a sample rate of {rate_hz} Hz")
    if duration_s > MAX_DURATION_S:
        raise AudioError(f"is longer than the limit of {MAX_DURATION_S} s")


def _ends_inside_a_page(data: Bytes) -> bool:
    """Whether an Ogg file is cut off. It states no length, so a decoder would not notice."""
    page = data[data.rfind(b"OggS") :]
    table_end = 27 + sum(page[26:27])
    return len(page) < table_end + sum(page[27:table_end])


def _announced_size(data: Bytes) -> int:
    """The size that a Wave64 or CAF file states, or 0. Decoders take a cut one for a short one."""
    if data[:4] == b"riff":
        return int.from_bytes(data[16:24], "little", signed=True)
    end = 8 if data[:4] == b"caff" else 0
    while 0 < end < len(data):
        # A streamed CAF file gives -1 as the size of its last chunk.
        if (size := int.from_bytes(data[end + 4 : end + 12], signed=True)) < 0:
            return 0
        end += 12 + size
    return end


def _decoded(data: bytes) -> Audio:
    pieces, length = [], 0
    with open_sound(io.BytesIO(data), len(data)) as (rate_hz, blocks):
        for block in blocks:
            pieces.append(block)
            _check(rate_hz, (length := length + block.shape[1]) / rate_hz)
    if not pieces:
        raise AudioError("holds no samples")
    return Audio.from_samples(mono(np.concatenate(pieces, axis=1)), rate_hz)


@contextmanager
def open_sound(file: IO[bytes], size: int) -> Iterator[tuple[int, Iterator[Samples]]]:
    """The sample rate, and the sound in blocks that have a row for each channel."""
    import av

    try:
        container = av.open(
            file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore"
        )
    except (av.FFmpegError, OSError, ValueError) as error:
        raise AudioError("is cut off, or cannot be decoded as audio") from error
    with container:
        stream = next((s for s in container.streams.audio if s.codec_context), None)
        if stream is None:
            raise AudioError("holds no sound that can be decoded")
        _check(stream.rate, 0)
        try:
            yield stream.rate, _blocks(container, stream, size)
        except (av.FFmpegError, OSError, ValueError) as error:
            raise AudioError(
                f"is cut off or damaged ({getattr(error, 'strerror', error)})"
            ) from error


def _blocks(container: Any, stream: Any, size: int) -> Iterator[Samples]:
    import av

    rate_hz, length = stream.rate, 0
    to_floats = av.AudioResampler("fltp", rate=rate_hz)
    for frame in _frames(container, stream):
        for floats in to_floats.resample(frame):
            length += floats.samples
            yield floats.to_ndarray().astype(np.float32, copy=False)
    if stream.duration:
        stated_s = float(stream.duration * stream.time_base)
    else:
        stated_s = (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0
    kind = container.format.name
    is_guess = kind in _GUESSED_LENGTH and stated_s * (stream.bit_rate or 0) / 8 < 1.02 * size
    # The length of a WAV or an Ogg file is that of what it holds, and may count its gaps.
    if not (is_guess or kind in ("wav", "ogg")) and length / rate_hz < stated_s - _SLACK_S:
        raise AudioError(f"is cut off: it holds {length / rate_hz:.1f} of its {stated_s:.1f} s")


def _frames(container: Any, stream: Any) -> Iterator[Any]:
    """The decoded frames. Tags or padding between an MP3's frames are skipped, as by a player."""
    import av

    for packet in container.demux(stream):
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            if container.format.name != "mp3":
                raise


def mono(channels: Samples) -> Samples:
    if not np.isfinite(channels).all():
        raise AudioError("holds samples that are not numbers")
    mix: Samples = channels.mean(axis=0)
    energies = np.square(channels).sum(axis=1)
    # Channels wired in opposite phase would cancel each other.
    if np.square(mix).sum() * 4 * len(energies) ** 2 < energies.max():
        mix = channels[energies.argmax()]
    return mix / max(1.0, float(np.abs(mix).max(initial=0)))
