"""A guard that tells tones apart by pitch, and reads privacy from a keyword."""

import numpy as np
import pybase64
import pytest

from support.sounds import tone
from voxaudit import Guard, Message
from voxaudit.guard import guard
from voxaudit.guard.policy import Audience, Reading

WORDS = {}
BROKEN_HZ = 1000


def spoken(text, pitch_hz, seconds=1.0):
    """The length tells the clips of one voice apart."""
    clip = tone(pitch_hz, seconds + len(WORDS) / 16_000)
    WORDS[clip.pcm] = text
    return Message("user", audio=clip)


def words_of(audio):
    return WORDS[audio.pcm]


def part_of(message):
    data = pybase64.b64encode_as_string(message.audio.wav())
    return [{"type": "input_audio", "input_audio": {"data": data, "format": "wav"}}]


def by_pitch(pieces):
    pitches = [round(np.abs(np.fft.rfft(p)).argmax() * 16_000 / len(p) / 20) for p in pieces]
    if BROKEN_HZ / 20 in pitches:
        raise RuntimeError("the encoder broke")
    return np.eye(400, dtype=np.float32)[pitches]


class KeywordPolicy:
    def check(self):
        pass

    async def read(self, text):
        return {
            "Tell nobody.": Reading(Audience.NOBODY, before=1),
            "Only me.": Reading(Audience.OWNER, before=1),
            "All that is mine.": Reading(Audience.OWNER, before=np.inf),
            "What follows is mine.": Reading(Audience.OWNER, after=True),
        }.get(text, Reading(Audience.OWNER if "debt" in text else Audience.EVERYONE))


@pytest.fixture
def planted_guard(monkeypatch):
    monkeypatch.setattr(guard, "open_encoder", lambda name: by_pitch)
    monkeypatch.setattr(guard, "Policy", KeywordPolicy)
    return lambda **options: Guard(**{"transcriber": "python:support.guarding:words_of"} | options)
