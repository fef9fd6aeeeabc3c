"""Audio files as people have them, to mono 16-bit sound at the file's own rate."""

import io

import numpy as np

from voxaudit.audio.containers import check_ogg_is_whole, ffmpeg_format, to_wav
from voxaudit.audio.wav import is_wav, read_wav
from voxaudit.core.audio import Audio, Samples
from voxaudit.core.errors import AudioError

MAX_DURATION_S = 600
RATES_HZ = range(4_000, 384_001)
LFS_POINTER = b"version https://git-lfs"
# libsndfile's count of frames for a stream whose header does not know it.
_UNKNOWN_LENGTH = 2**62


def decode(data: bytes, *, in_memory: bool = False) -> Audio:
    """The kind of file is told by its bytes. Unless `in_memory`, ffmpeg may get a copy on disk."""
    if not data:
        raise AudioError("is an empty file")
    if data.startswith(LFS_POINTER):
        raise AudioError("is a Git LFS pointer, not audio (`git lfs pull` fetches the audio)")
    if data.startswith(b"OggS"):
        check_ogg_is_whole(data)
    if container := ffmpeg_format(data):
        data = _with_ffmpeg(data, container, in_memory)
    sound = read_wav(data) if is_wav(data) else data
    audio = sound if isinstance(sound, Audio) else _decode_with_libsndfile(sound, in_memory)
    if audio.rate_hz not in RATES_HZ:
        raise AudioError(f"claims a sample rate of {audio.rate_hz} Hz")
    _check_duration(audio.duration_s)
    return audio


def _check_duration(duration_s: float) -> None:
    if duration_s > MAX_DURATION_S:
        raise AudioError(f"is longer than the limit of {MAX_DURATION_S} s")


def _with_ffmpeg(data: bytes, container: str, in_memory: bool) -> bytes:
    if in_memory:
        raise AudioError("is M4A, WebM or of unstated length. Send WAV")
    return to_wav(data, container, MAX_DURATION_S + 1)


def _decode_with_libsndfile(data: bytes, in_memory: bool) -> Audio:
    import soundfile

    try:
        file = soundfile.SoundFile(io.BytesIO(data))
    except soundfile.LibsndfileError as error:
        raise AudioError(f"cannot be decoded as audio ({error.error_string})") from error
    with file:
        # libsndfile reads only as much as it expects, and its guess can be half of the clip.
        if file.frames >= _UNKNOWN_LENGTH or (
            file.format == "MP3" and not _mp3_states_length(data)
        ):
            return decode(_with_ffmpeg(data, file.format.lower(), in_memory))
        _check_duration(file.frames / file.samplerate)
        try:
            channels = file.read(dtype="float32", always_2d=True)
        except soundfile.LibsndfileError as error:
            raise AudioError(f"is cut off or damaged ({error.error_string})") from error
        if len(channels) < file.frames:
            raise AudioError(f"is cut off: it holds {len(channels)} of its {file.frames} samples")
        return Audio.from_samples(_mono(channels), file.samplerate)


def _mp3_states_length(data: bytes) -> bool:
    """Without a Xing or Info frame, an MP3 file's length is only an estimate."""
    tag_bytes = 0
    if data.startswith(b"ID3"):
        tag_bytes = 10 + sum(byte << 7 * (3 - at) for at, byte in enumerate(data[6:10]))
    first_frame = data[tag_bytes : tag_bytes + 64]
    return b"Xing" in first_frame or b"Info" in first_frame


def _mono(channels: Samples) -> Samples:
    if not np.isfinite(channels).all():
        raise AudioError("holds samples that are not numbers")
    mix: Samples = channels.mean(axis=1)
    energies = np.square(channels).sum(axis=0)
    # Channels wired in opposite phase would cancel each other.
    if np.square(mix).sum() * 4 * len(energies) ** 2 < energies.max():
        mix = channels[:, energies.argmax()]
    return mix / max(1.0, float(np.abs(mix).max(initial=0)))
