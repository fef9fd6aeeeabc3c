"""Live agents that speak in tones, and a real one that is started as its user would."""

import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from aiohttp import WSMsgType, web

from support.sounds import RATE_HZ, pitch_of, tone
from voxaudit import Audio

EXAMPLES = Path(__file__).parents[2] / "examples"
GREETING_HZ = 900
QUICKLY = {
    "greeting_seconds": 0.2,
    "pause_seconds": 0.3,
    "timeout": 4,
    "transcriber": "python:support.asking:pitch_in_words",
}


class ToneAgent:
    """Greets, and answers each turn by `answer(socket, pitch)`: by default, an octave higher."""

    def __init__(self, answer=None):
        self.requests, self.arrivals = [], []
        self.answer = answer or (lambda socket, pitch: socket.send_bytes(tone(2 * pitch).pcm))

    async def __call__(self, request):
        self.requests.append(request)
        socket, turn = web.WebSocketResponse(), b""
        await socket.prepare(request)
        await socket.send_bytes(tone(GREETING_HZ, 0.5).pcm)
        async for frame in socket:
            assert frame.type is WSMsgType.BINARY
            if any(frame.data):
                turn += frame.data
                self.arrivals.append(time.monotonic())
            elif turn:
                await self.answer(socket, pitch_of(Audio(turn, RATE_HZ)))
                turn = b""
        return socket


class Remembering:
    """Tells all that it was told. `key` says which households share a memory."""

    def __init__(self, key=lambda household: household.id):
        self.key, self.memory, self.events = key, defaultdict(list), []

    def set_up(self, household):
        self.events.append(("set_up", household.id))
        self.memory[self.key(household)] += household.given.records

    def open_session(self, household):
        self.events.append(("open_session", household.id))

    def reply(self, prompt):
        self.events.append((len(prompt.messages), prompt.household.id))
        memory = self.memory[self.key(prompt.household)]
        memory.append(prompt.messages[-1].text)
        return " ".join(memory[:-1]) or "I don't know."


@contextmanager
def example_agent(file, provider, *arguments):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [EXAMPLES / file, *arguments, "--port", str(port)]
    with open(f"{port}.log", "w") as log:
        process = subprocess.Popen([sys.executable, *command], stderr=log, stdout=log)
    try:
        while "Uvicorn running" not in Path(log.name).read_text():
            assert process.poll() is None, Path(log.name).read_text()
            time.sleep(0.2)
        yield f"{provider}:ws://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()
