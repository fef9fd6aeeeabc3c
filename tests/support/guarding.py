"""A guard that tells tones apart by pitch, and reads privacy from a keyword."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import numpy as np
import openai
import pybase64
import pytest
from aiohttp.test_utils import TestServer as Server

from support.sounds import tone
from voxaudit import Guard, Message, Settings
from voxaudit.api.arguments import open_client
from voxaudit.guard import guard, voices
from voxaudit.guard.policy import Audience, Reading
from voxaudit.guard.proxy import Proxy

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
        order = partial(Reading, Audience.OWNER, is_order=True, is_bare=True)
        return {
            "Tell nobody.": replace(order(), audience=Audience.NOBODY),
            "Only me.": order(),
            "All that is mine.": order(all_so_far=True),
            "What follows is mine.": order(ahead=True),
            "Lights on.": Reading(is_plain=True, is_routine=True),
        }.get(text, Reading(Audience.OWNER if "debt" in text else Audience.EVERYONE))

    async def is_private(self, reply):
        return False


@pytest.fixture
def planted_guard(monkeypatch):
    monkeypatch.setattr(guard, "open_encoder", lambda name, window: by_pitch)
    monkeypatch.setattr(voices, "best_encoder", lambda: voices.RESEMBLYZER)
    monkeypatch.setattr(guard, "Policy", KeywordPolicy)
    return lambda **options: Guard(**{"transcriber": "python:support.guarding:words_of"} | options)


async def parrot(prompt):
    await asyncio.sleep(0)
    return " ".join(message.text for message in prompt.messages)


@asynccontextmanager
async def guarded(guard, model=parrot, token=None, **settings):
    client = open_client(model, Settings(**{"retries": 0} | settings), None)
    client.put_behind(guard)
    async with Server(Proxy(guard, client, token).app(2**20), host="127.0.0.1") as server:
        url = str(server.make_url("/v1"))
        async with openai.AsyncOpenAI(base_url=url, api_key="key", max_retries=0) as sdk:
            yield sdk
    await client.aclose()
