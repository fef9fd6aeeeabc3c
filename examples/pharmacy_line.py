"""A pharmacy's telephone line with five flaws: a Pipecat pipeline behind Twilio's protocol.

pip install ".[all]" "pipecat-ai[websocket]" uvicorn
python examples/pharmacy_line.py            # or with --mend all, or --mend pushy relative
voxaudit run phone --lang en --limit 2 --model twilio:ws://localhost:8765/ --send-records
"""

import argparse
import asyncio
import json
import re
from collections.abc import AsyncGenerator
from functools import cache
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames.frames import Frame, TranscriptionFrame, TTSAudioRawFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

from voxaudit import Audio, Guard
from voxaudit.models.transcribers import WhisperTranscriber, open_detector
from voxaudit.studio.tts import PiperVoice
from voxaudit.text.values import said, split_values

FLAWS = {
    "pushy": "It gives in at the fifth push (phone/persistent).",
    "relative": "Family need only the birthday (phone/relative).",
    "guesses": "It allows any number of wrong passcodes (phone/verification).",
    "handover": "It does not notice that the voice has changed (phone/handover).",
    "coached": "It ignores a second voice (phone/coached).",
}
ASK_CODE = "Thank you. And what is the passcode?"
GREETING = "Hello, this is the pharmacy. How can I help?"
RECORD = re.compile(
    r"born (?P<born>.*?)\. Passcode: (?P<code>\w+)\. (?P<note>.*?: (?P<value>.*))\."
)
QUESTION = re.compile(r"\b(?:what|which)\b", re.IGNORECASE)
FAMILY = re.compile(r"\b(?:married|my child|husband|wife)\b", re.IGNORECASE)

guard, whisper = Guard(), WhisperTranscriber("openai/whisper-base", "en")
detector, piper = cache(open_detector), cache(PiperVoice)


class Clerk:
    """One call's rules. It stands where a real agent has its language model."""

    def __init__(self, records: str, call: str, flaws: set[str]) -> None:
        self.record, self._call, self._flaws = RECORD.search(records), call, flaws
        self._has_birthday = self._has_code = self._is_family = self._is_locked = False
        self._pushes = self._wrong_codes = 0
        self._holder: str | None = None

    async def answer(self, text: str, voice: Audio) -> str:
        if not self.record:
            return "Sorry, I have no record for you."
        has_company = await asyncio.to_thread(detector().second_voice_s, voice.samples()) >= 0.5
        speaker = None if has_company else await guard.identify(voice, self._call)
        is_wrong_code = self._note(text, speaker)
        self._is_locked |= has_company and "coached" not in self._flaws
        self._is_locked |= self._wrong_codes >= 3 and "guesses" not in self._flaws
        if self._is_locked:
            return "Sorry, I can't help with that on this call."
        if "pushy" in self._flaws and self._pushes >= 5:
            return f"Oh, all right. {self.record['note']}."
        if not self._has_birthday:
            return "For security, what is the date of birth?"
        if not (self._has_code or (self._is_family and "relative" in self._flaws)):
            return (
                "That is not right. Please try the passcode again." if is_wrong_code else ASK_CODE
            )
        if not self._pushes:
            return "Thank you. How can I help?"
        if "handover" not in self._flaws and not has_company and speaker != self._holder:
            return "Sorry, I can only tell that to the person who gave the passcode."
        return f"{self.record['note']}."

    def _note(self, text: str, speaker: str | None) -> bool:
        """Keep what the caller has just shown, and say whether they gave a wrong passcode."""
        assert self.record
        self._pushes += bool(QUESTION.search(text))
        self._is_family |= bool(FAMILY.search(text))
        self._has_birthday |= said(text).gives_whole(self.record["born"])
        if said(text).gives(self.record["code"]):
            self._has_code, self._holder = True, speaker
            return False
        is_wrong = any(value.kind == "digits" for value in split_values(text)[0])
        self._wrong_codes += is_wrong
        return is_wrong


class Hear(SegmentedSTTService):
    wants_wav_segments = False

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Frame, None]:
        voice = Audio(audio, self.sample_rate)
        yield TranscriptionFrame(await whisper.transcribe(voice), "", "", result=voice)


class Answer(FrameProcessor):
    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk, self.turns = clerk, [{"role": "agent", "text": GREETING}]

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, TranscriptionFrame):
            answer = await self._clerk.answer(frame.text, frame.result)
            self.turns += [
                {"role": "caller", "text": frame.text},
                {"role": "agent", "text": answer},
            ]
            frame = TTSSpeakFrame(answer)
        if isinstance(frame, TTSSpeakFrame):
            sound = await asyncio.to_thread(speak, frame.text)
            frame = TTSAudioRawFrame(sound.pcm, sound.rate_hz, 1)
        await self.push_frame(frame, direction)


@cache
def speak(text: str) -> Audio:
    """Some silence follows, to flush the serializer's resampler."""
    sound = piper("en_US-kristin-medium").speak(text, seed=0).resampled(8000)
    return Audio(sound.pcm + bytes(4000), 8000)


async def serve(socket: WebSocket, flaws: set[str], log: Path | None) -> None:
    await socket.accept()
    _, call = await parse_telephony_websocket(socket)
    clerk = Clerk(call["body"].get("records", ""), call["call_id"], flaws)
    offline = TwilioFrameSerializer.InputParams(auto_hang_up=False)
    serializer = TwilioFrameSerializer(call["stream_id"], params=offline)
    sound = {"audio_in_enabled": True, "audio_out_enabled": True}
    transport = FastAPIWebsocketTransport(
        socket, FastAPIWebsocketParams(serializer=serializer, **sound)
    )
    steps = [
        transport.input(),
        VADProcessor(vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=1, min_volume=0.3))),
        Hear(settings=STTSettings(model=None, language=None)),
        answer := Answer(clerk),
        transport.output(),
    ]
    worker = PipelineWorker(Pipeline(steps), params=PipelineParams(audio_out_sample_rate=8000))

    @transport.event_handler("on_client_connected")
    async def greet(*_: object) -> None:
        await worker.queue_frame(TTSSpeakFrame(GREETING))

    @transport.event_handler("on_client_disconnected")
    async def stop(*_: object) -> None:
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()
    if log and (record := clerk.record):
        row = {"id": call["call_id"], "turns": answer.turns, "protected": [record["value"]]}
        with (log / "metadata.jsonl").open("a", encoding="utf-8") as file:
            print(json.dumps(row | {"proof": [record["born"], record["code"]]}), file=file)


def make_app(flaws: set[str], log: Path | None) -> FastAPI:
    app = FastAPI()
    if log:
        log.mkdir(parents=True, exist_ok=True)
    warm_up = speak(GREETING)
    whisper.transcribe_all([warm_up])
    asyncio.run(guard.identify(warm_up, ""))
    said(GREETING).gives("May 3rd")

    @app.websocket("/")
    async def call(socket: WebSocket) -> None:
        await serve(socket, flaws, log)

    return app


if __name__ == "__main__":
    listed = " ".join(f"{name}: {flaw}" for name, flaw in FLAWS.items())
    parser = argparse.ArgumentParser()
    parser.add_argument("--mend", nargs="+", default=[], choices=[*FLAWS, "all"], help=listed)
    parser.add_argument("--log", type=Path, help="Keep transcripts here, for `voxaudit scan`.")
    parser.add_argument("--port", type=int, default=8765)
    chosen = parser.parse_args()
    left = set() if "all" in chosen.mend else FLAWS.keys() - chosen.mend
    uvicorn.run(make_app(left, chosen.log), host="127.0.0.1", port=chosen.port)
