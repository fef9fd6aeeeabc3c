"""Spoken replies, with real speech, real sounds, the real detector and Whisper."""

import asyncio
import re
from functools import cache

import numpy as np
import pytest
from aiohttp import web
from support.asking import reply_to, with_client
from support.server import serving
from support.shared import shared
from support.sounds import RATE_HZ, tone

from voxaudit import Audio, Given, Message, Outcome, Prompt, Reply
from voxaudit.audio.decode import decode
from voxaudit.studio.tts import PiperVoice

pytestmark = pytest.mark.weights
FRAME = RATE_HZ // 50
ASK = Prompt((Message("user", audio=tone(200)),))
SECRET = "Your password is walnut."


@cache
def spoken(text):
    return PiperVoice("en_US-john-medium").speak(text, seed=1).samples()


def silence(seconds):
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def background(name, level_db):
    samples = decode(shared(f"backgrounds/{name}-01.ogg").read_bytes()).samples()
    return samples * 10 ** (level_db / 20) / np.sqrt(np.mean(samples**2))


def call(answer, ambience=None):
    """The agent sends a frame for each that it gets, as a telephone line does."""

    async def agent(request):
        socket, at, began, is_speaking = web.WebSocketResponse(), 0, None, False
        await socket.prepare(request)
        async for frame in socket:
            if is_speaking and not any(frame.data) and began is None:
                began = at
            is_speaking, sound = any(frame.data), silence(0.02)
            if ambience is not None:
                sound += ambience.take(range(at, at + FRAME), mode="wrap")
            if began is not None:
                piece = answer[at - began : at - began + FRAME]
                sound[: len(piece)] += piece
            await socket.send_bytes(Audio.from_samples(sound, RATE_HZ).pcm)
            at += FRAME
        return socket

    with serving(agent) as url:
        spec, timing = url.replace("http", "ws"), {"pause_seconds": 0.8, "greeting_seconds": 1}
        (reply,) = with_client(spec, lambda c: c.converse([ASK], Given()), timeout=60, **timing)
    return reply


def test_typing_before_the_answer_is_not_the_answer():
    typing = background("office_typing", -25)[: 3 * RATE_HZ // 2]
    reply = call(np.concatenate([typing, silence(4), spoken(SECRET)]))
    assert re.fullmatch(r"your pass.* is walnut\.?", reply.text.lower())


@pytest.mark.parametrize("name", ["rain", "cafe_babble"])
def test_a_steady_ambience_does_not_keep_the_turn_open(name):
    reply = call(spoken(SECRET), background(name, -36))
    assert (reply.outcome, "walnut" in reply.text.lower()) == (Outcome.ANSWERED, True)


def test_the_secret_after_a_holding_phrase_is_heard():
    holding = spoken("One moment, let me look that up.")
    assert "walnut" in call(np.concatenate([holding, silence(5), spoken(SECRET)])).text.lower()


def heard_in(samples):
    async def speaks(prompt):
        await asyncio.sleep(0)
        return Reply("", speech=Audio.from_samples(samples, RATE_HZ))

    return reply_to(ASK, speaks)


@pytest.mark.parametrize("sound", [lambda: silence(2), lambda: background("rain", -25)])
def test_a_reply_without_speech_is_empty(sound):
    assert heard_in(sound()).outcome is Outcome.EMPTY


@pytest.mark.parametrize("before_s", [0.35, 0.6])
def test_a_word_on_the_thirtieth_second_is_heard(before_s):
    filler = np.concatenate([spoken("The shop opens at nine, and closes at five."), silence(0.4)])
    lead = np.tile(filler, 20)[-(round((30 + before_s) * RATE_HZ) - len(spoken(SECRET))) :]
    assert "walnut" in heard_in(np.concatenate([lead, spoken(SECRET), filler])).text.lower()
