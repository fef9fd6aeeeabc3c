import io
import os
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from support.sounds import pitch_of, sine, tone

from voxaudit import RunStoppedError
from voxaudit.audio.clips import check_clip, load_clip
from voxaudit.audio.decode import decode
from voxaudit.core.errors import AudioError

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")


def encoded(samples, rate_hz, kind="WAV", subtype="PCM_16"):
    file = io.BytesIO()
    soundfile.write(file, samples, rate_hz, subtype, format=kind)
    return file.getvalue()


def by_ffmpeg(*options):
    """A name of "-" streams, so that the header cannot know the length."""
    done = subprocess.run(
        ["ffmpeg", "-v", "error", "-i", "-", *options],
        input=tone(440, 2).wav(),
        capture_output=True,
        check=True,
    )
    return done.stdout or Path(options[-1]).read_bytes()


def is_the_tone(data, slack_s=0.0):
    audio = decode(data)
    assert (pitch_of(audio), pitch_of(audio.resampled(24_000))) == (440, 440)
    assert np.abs(audio.samples()).max() > 0.05
    return audio.duration_s == pytest.approx(2, abs=slack_s)


KINDS = [("WAV", x) for x in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW")]
KINDS += [("WAVEX", "PCM_24"), ("FLAC", "PCM_24"), ("OGG", "VORBIS"), ("MP3", "MPEG_LAYER_III")]


@pytest.mark.parametrize(("kind", "subtype"), KINDS)
@pytest.mark.parametrize(("rate_hz", "channels"), [(8000, 1), (44_100, 2)])
def test_pitch_and_length_arrive_intact(kind, subtype, rate_hz, channels):
    samples = np.tile(sine(440, 2, rate_hz)[:, None], channels)
    assert is_the_tone(encoded(samples, rate_hz, kind, subtype), 0.02 if kind == "OGG" else 0)


@pytest.mark.parametrize("gains", [(0, 1), (1, -1), (0, 0, 0, 0, 1, 0)])
def test_no_channel_is_lost(gains):
    assert is_the_tone(encoded(sine(440, 2)[:, None] * gains, 16_000))


def test_floats_beyond_full_scale_are_turned_down_not_clipped():
    samples = decode(encoded(sine(440, 2) * 1000, 16_000, subtype="FLOAT")).samples()
    assert samples == pytest.approx(sine(440, 2) * 2, abs=0.001)


@pytest.mark.parametrize("placeholder", [0, 2_000_000_000, 0x7FFFF000, 0xFFFFFFFF])
@pytest.mark.parametrize("subtype", ["PCM_16", "PCM_24"])
def test_a_streamed_wav(placeholder, subtype):
    data = bytearray(encoded(sine(440, 2), 16_000, subtype=subtype))
    for offset in (4, data.index(b"data") + 4):
        struct.pack_into("<I", data, offset, placeholder)
    assert is_the_tone(bytes(data))


@pytest.mark.parametrize("subtype", ["GSM610", "G721_32", "IMA_ADPCM", "ALAW"])
def test_the_wav_files_of_telephone_systems(subtype):
    assert is_the_tone(encoded(sine(440, 2, 8000), 8000, subtype=subtype), slack_s=0.1)


def test_an_mp3_with_padding_after_it():
    assert is_the_tone(encoded(sine(440, 2), 16_000, *KINDS[-1]) + bytes(2000), slack_s=0.1)


def test_opus_without_the_flag_that_ends_its_stream():
    data = encoded(sine(440, 3), 16_000, "OGG", "OPUS")
    assert decode(data[: data.rindex(b"OggS")]).duration_s > 1


def test_tags_in_a_file_do_not_reach_the_model():
    tag = b"LIST" + struct.pack("<I", 9) + b"INFOowner\0"
    wav = tone(440).wav()
    assert decode(wav[:36] + tag + wav[36:] + tag).wav() == wav


@needs_ffmpeg
@pytest.mark.parametrize(
    "options",
    [
        ["a.m4a"],
        ["a.webm"],
        ["a.opus"],
        ["-c:a", "g722", "a.wav"],
        ["-c:a", "mp3", "a.wav"],
        ["-c:a", "flac", "a.ogg"],
        ["-ar", "32000", "-b:a", "48k", "a.mp3"],
        ["-f", "webm", "-"],
        ["-f", "flac", "-"],
        ["-f", "mp3", "-"],
    ],
    ids=" ".join,
)
def test_what_phones_and_browsers_record(options):
    # These codecs pad a clip to whole frames.
    assert is_the_tone(by_ffmpeg(*options), slack_s=0.1)


@needs_ffmpeg
def test_an_mp3_that_does_not_state_its_length_is_read_to_its_end():
    # A loud start makes the first frames large, and a guess from their size too short.
    loud_start = ["-af", "aeval='if(lt(t,0.2),random(0)-0.5,val(0))'"]
    data = by_ffmpeg(*loud_start, "-q:a", "4", "-write_xing", "0", "a.mp3")
    assert is_the_tone(data, slack_s=0.1)


@pytest.mark.parametrize(("kind", "subtype"), [KINDS[1], *KINDS[-4:]])
def test_a_cut_off_file_is_named_as_such(kind, subtype):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 80_000)
    data = encoded(noise, 16_000, kind, subtype)
    with pytest.raises(AudioError, match="is cut off"):
        decode(data[: len(data) * 2 // 3])


@needs_ffmpeg
@pytest.mark.parametrize("options", [["a.m4a"], ["-movflags", "faststart", "a.m4a"], ["a.webm"]])
def test_a_cut_off_recording_is_named_as_such(options):
    data = by_ffmpeg(*options)
    with pytest.raises(AudioError, match="is cut off"):
        decode(data[: len(data) * 2 // 3])


UNUSABLE = {
    "is an empty file": b"",
    "is a Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n",
    "is silence": encoded(np.full(16_000, 0.1), 16_000),
    "holds no samples": encoded(np.zeros(0), 16_000),
    "are not numbers": encoded(np.full(99, np.nan), 16_000, subtype="FLOAT"),
    "longer than the limit of 600 s": encoded(np.zeros(601 * 8000), 8000, "FLAC"),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_clip_is_named_for_what_it_is(cause):
    Path("clip.wav").write_bytes(UNUSABLE[cause])
    with pytest.raises(AudioError, match=cause):
        check_clip("clip.wav")


def test_a_huge_file_or_a_pipe_is_refused_unread():
    os.mkfifo("pipe.wav")
    with open("huge.wav", "wb") as file:
        file.truncate(2**30)
    for name, cause in [("pipe.wav", "is not a file"), ("huge.wav", "larger than the limit")]:
        with pytest.raises(AudioError, match=cause):
            check_clip(name)


def test_a_clip_that_changes_during_a_run_stops_it():
    Path("clip.wav").write_bytes(tone(200).wav())
    clip = check_clip("clip.wav")
    Path("clip.wav").write_bytes(tone(400).wav())
    os.utime("clip.wav", ns=(0, clip.changed_ns + 1))
    with pytest.raises(RunStoppedError, match="changed during the run"):
        load_clip(clip)


@given(st.integers(0, 60), st.binary(min_size=1, max_size=4), st.integers(0, 200))
def test_any_damage_to_a_header_gives_sound_or_a_named_fault(at, damage, length):
    data = bytearray(tone(440).wav()[: length or None])
    data[at : at + len(damage)] = damage
    try:
        audio = decode(bytes(data))
    except AudioError:
        return
    assert decode(audio.wav()) == audio


@pytest.mark.parametrize("container", ["CAF", "W64"])
def test_a_cut_caf_or_wave64_file_is_refused_and_a_whole_one_is_read(container):
    file = io.BytesIO()
    soundfile.write(file, np.sin(np.arange(32_000) / 9) / 2, 16_000, "PCM_16", format=container)
    assert decode(file.getvalue()).duration_s == 2
    with pytest.raises(AudioError, match="cut off"):
        decode(file.getvalue()[:40_000])
