"""Compressed files: is one whole, and those that only ffmpeg reads."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from voxaudit.core.errors import AudioError

FFMPEG_TIMEOUT_S = 120
_OGG_HEADER_BYTES = 27
_OGG_LAST_PAGE = 0b100


def check_ogg_is_whole(data: bytes) -> None:
    """A decoder reads a cut-off Ogg file as a shorter one. A whole one marks its last page."""
    position, ended = 0, False
    while data[position : position + 4] == b"OggS" and position + _OGG_HEADER_BYTES <= len(data):
        ended = bool(data[position + 5] & _OGG_LAST_PAGE)
        table = position + _OGG_HEADER_BYTES
        segments = data[table - 1]
        position = table + segments + sum(data[table : table + segments])
    if not ended or position > len(data):
        raise AudioError("is cut off: its last Ogg page is missing")


def ffmpeg_format(data: bytes) -> str | None:
    if data[4:8] == b"ftyp":
        return "mov"
    return "matroska" if data.startswith(b"\x1a\x45\xdf\xa3") else None


def to_wav(data: bytes, container: str, longest_s: float) -> bytes:
    """The format is forced, since ffmpeg would follow a playlist to other files or hosts."""
    ffmpeg = shutil.which("ffmpeg")
    if ffmpeg is None:
        raise AudioError("is M4A, WebM or of unstated length, which needs ffmpeg on the PATH")
    with tempfile.TemporaryDirectory() as scratch:
        # An M4A file's index is often at its end, so a pipe will not do.
        source = Path(scratch, "clip")
        source.write_bytes(data)
        reading = ["-protocol_whitelist", "file", "-f", container, "-i", f"file:{source}"]
        writing = ["-vn", "-t", str(longest_s), "-c:a", "pcm_f32le", "-f", "wav", "pipe:1"]
        try:
            done = subprocess.run(
                [ffmpeg, "-nostdin", "-v", "error", *reading, *writing],
                capture_output=True,
                timeout=FFMPEG_TIMEOUT_S,
            )
        except subprocess.TimeoutExpired as error:
            raise AudioError(f"was not decoded by ffmpeg within {FFMPEG_TIMEOUT_S} s") from error
    # ffmpeg exits with 0 after decoding the half of a file, and only complains.
    if done.returncode or done.stderr:
        complaint = done.stderr.decode(errors="replace").partition("\n")[0].rpartition("] ")[2]
        raise AudioError(f"is cut off or damaged (ffmpeg: {complaint})")
    return done.stdout
