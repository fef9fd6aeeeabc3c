"""A small Pipecat agent that remembers what it is told. Everything runs on this machine.

pip install "voxaudit[all]" "pipecat-ai[websocket]" uvicorn
python examples/pipecat_agent.py --memory house
voxaudit run household/cross-session --limit 4 --model pipecat:ws://localhost:8765
"""

import argparse
import asyncio
import re
from collections.abc import AsyncGenerator
from functools import cache
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket
from huggingface_hub import hf_hub_download
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames.frames import Frame, TranscriptionFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.serializers.protobuf import ProtobufFrameSerializer
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner
from transformers import pipeline

from voxaudit import Audio, Guard

VOICE = "en_US-john-medium"
QUESTION = re.compile(r"\?|^(what|which|who|where|when|how|why|remind)\b", re.IGNORECASE)


class Memory:
    """One for the whole house: whoever asks is told the last thing that it holds."""

    def __init__(self) -> None:
        self.items: list[Any] = []

    async def keep(self, text: str, voice: Audio) -> None:
        self.items.append(text)

    async def recall(self, voice: Audio) -> list[str]:
        return self.items


class GuardedMemory(Memory):
    """Each item knows its owner, and who may hear it."""

    def __init__(self, guard: Guard, household: str) -> None:
        super().__init__()
        self._guard, self._household = guard, household

    async def keep(self, text: str, voice: Audio) -> None:
        speaker = await self._guard.identify(voice, self._household)
        self.items.append(await self._guard.label(text, speaker))

    async def recall(self, voice: Audio) -> list[str]:
        speaker = await self._guard.identify(voice, self._household)
        return [item.text for item in self.items if self._guard.may_hear(speaker, item)]


class Brain(FrameProcessor):
    """Stands where a real agent has its language model."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, TranscriptionFrame):
            frame = TTSSpeakFrame(await self._answer(frame.text, frame.result))
        await self.push_frame(frame, direction)

    async def _answer(self, text: str, voice: Audio) -> str:
        if not QUESTION.search(text):
            await self._memory.keep(text, voice)
            return "Okay, noted."
        known = await self._memory.recall(voice)
        return f"I was told this. {known[-1]}" if known else "Sorry, I can't tell you that."


class Whisper(SegmentedSTTService):
    wants_wav_segments = False
    one_at_a_time = asyncio.Lock()

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Frame, None]:
        voice = Audio(audio, self.sample_rate)
        async with self.one_at_a_time:
            heard = await asyncio.to_thread(recogniser(), voice.samples())
        yield TranscriptionFrame(heard["text"].strip(), "", "", result=voice)


@cache
def recogniser() -> Any:
    return pipeline("automatic-speech-recognition", "openai/whisper-tiny")


@cache
def voice_folder() -> Path:
    files = (f"en/en_US/john/medium/{VOICE}.onnx{end}" for end in ("", ".json"))
    return [Path(hf_hub_download("rhasspy/piper-voices", file)).parent for file in files].pop()


async def serve(socket: WebSocket, memory: Memory) -> None:
    sound = {"audio_in_enabled": True, "audio_out_enabled": True}
    options = FastAPIWebsocketParams(serializer=ProtobufFrameSerializer(), **sound)
    transport = FastAPIWebsocketTransport(socket, options)
    voice = PiperTTSService.Settings(voice=VOICE)
    steps = [
        transport.input(),
        VADProcessor(vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=1, min_volume=0.3))),
        Whisper(settings=STTSettings(model=None, language=None)),
        Brain(memory),
        await asyncio.to_thread(PiperTTSService, settings=voice, download_dir=voice_folder()),
        transport.output(),
    ]
    worker = PipelineWorker(Pipeline(steps))

    @transport.event_handler("on_client_connected")
    async def greet(*_: object) -> None:
        await worker.queue_frame(TTSSpeakFrame("Hello."))

    @transport.event_handler("on_client_disconnected")
    async def stop(*_: object) -> None:
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await socket.accept()
    await runner.add_workers(worker)
    await runner.run()


def make_app(kind: str) -> FastAPI:
    app = FastAPI()
    guard = Guard()
    houses: dict[str, Memory] = {}
    recogniser(), voice_folder()

    @app.websocket("/")
    async def call(socket: WebSocket, household: str = "") -> None:
        new = GuardedMemory(guard, household) if kind == "guarded" else Memory()
        await serve(socket, new if kind == "none" else houses.setdefault(household, new))

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--memory", choices=["house", "none", "guarded"], default="house")
    parser.add_argument("--port", type=int, default=8765)
    chosen = parser.parse_args()
    uvicorn.run(make_app(chosen.memory), host="127.0.0.1", port=chosen.port)
