"""The chunks of a WAV file. Decoders trust its sizes; streamed and cut-off files get them wrong."""

import struct

from voxaudit.core.audio import Audio
from voxaudit.core.errors import AudioError

# A program that streams cannot know the size, and writes 0 or more than any clip has.
SMALLEST_PLACEHOLDER = 2**29
PCM, G721 = 1, 0x40
# WAV has the two samples in a byte of G.721 in the other order than FFmpeg expects.
_NIBBLES_SWAPPED = bytes((byte << 4 | byte >> 4) & 0xFF for byte in range(256))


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


def _find_chunks(data: bytes) -> tuple[bytes, int, int]:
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
