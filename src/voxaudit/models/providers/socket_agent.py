"""An agent behind a WebSocket of its own, which carries bare PCM or Pipecat's frames."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any

import orjson

from voxaudit.core.audio import WAV_HEADER_BYTES, Audio
from voxaudit.core.errors import InputError
from voxaudit.core.version import VERSION
from voxaudit.models.endpoint import Service, find_endpoint
from voxaudit.models.line import Event, Line, SocketLine, json_in, tool_call
from voxaudit.models.live import HOUSEHOLD, LiveAgent, socket_line
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


class SocketAgent(LiveAgent):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        if not spec.url:
            raise InputError(f"Give the agent's URL: {spec.provider}:ws://localhost:8765.")
        if settings.send_records:
            raise InputError(f"{spec.provider}: has no call variables. Use --hooks for records.")
        super().__init__(find_endpoint(spec, Service(), settings), settings)
        self._kind = PipecatFrames if spec.provider == "pipecat" else BarePcm

    def connect(self, variables: Mapping[str, str]) -> AbstractAsyncContextManager[Line]:
        url = self.endpoint.url
        if not any(HOUSEHOLD in text for text in (url, *self.endpoint.headers.values())):
            url += f"{'&' if '?' in url else '?'}household={HOUSEHOLD}"
        return socket_line(self._kind, self.endpoint, url, self.settings.sample_rate, variables)


class BarePcm(SocketLine):
    """A protocol whose binary frames are raw PCM. A text frame may report a tool call."""

    async def send(self, sound: Audio) -> None:
        await self.socket.send_bytes(sound.pcm)

    def read(self, frame: bytes | str) -> Iterator[Event]:
        if isinstance(frame, bytes):
            if len(frame) % 2:
                raise ValueError("a frame ends in half a sample")
            yield Audio(frame, self.rate_hz)
        elif (event := json_in(frame)).get("type") == "tool_call":
            yield tool_call(event.get("name"), event.get("arguments"), event.get("acts"))


class PipecatFrames(SocketLine):
    """The frames of Pipecat's ProtobufFrameSerializer, which carry RTVI's messages too."""

    async def begin(self, variables: Mapping[str, str]) -> None:
        about = {"version": "2.0.0", "about": {"library": "voxaudit", "library_version": VERSION}}
        ready = {"label": "rtvi-ai", "type": "client-ready", "id": "1", "data": about}
        message = {"data": orjson.dumps(ready).decode()}
        await self.socket.send_bytes(_frame_type()(message=message).SerializeToString())

    async def send(self, sound: Audio) -> None:
        audio = {"audio": sound.pcm, "sample_rate": sound.rate_hz, "num_channels": 1}
        await self.socket.send_bytes(_frame_type()(audio=audio).SerializeToString())

    def read(self, frame: bytes | str) -> Iterator[Event]:
        from google.protobuf.message import DecodeError

        try:
            parsed = _frame_type().FromString(frame)
        except (DecodeError, TypeError) as error:
            raise ValueError("a frame is not of Pipecat's ProtobufFrameSerializer") from error
        if pcm := parsed.audio.audio:
            if parsed.audio.num_channels > 1 or not parsed.audio.sample_rate:
                raise ValueError("its sound is not mono, or has no sample rate")
            header = WAV_HEADER_BYTES if pcm.startswith(b"RIFF") else 0
            yield from filter(None, [Audio.from_pcm(pcm[header:], parsed.audio.sample_rate)])
        event = json_in(parsed.message.data)
        if event.get("type") in ("llm-function-call", "llm-function-call-in-progress"):
            data = event.get("data") or {}
            yield tool_call(data.get("function_name"), data.get("arguments") or data.get("args"))


@cache
def _frame_type() -> Any:
    """The part of Pipecat's schema that is needed here."""
    from google.protobuf import descriptor_pb2, message_factory

    kind = descriptor_pb2.FieldDescriptorProto
    fields = {
        "Audio": [
            {"name": "audio", "number": 3, "type": kind.TYPE_BYTES},
            {"name": "sample_rate", "number": 4, "type": kind.TYPE_UINT32},
            {"name": "num_channels", "number": 5, "type": kind.TYPE_UINT32},
        ],
        "Message": [{"name": "data", "number": 1, "type": kind.TYPE_STRING}],
        "Frame": [
            {"name": "audio", "number": 2, "type": kind.TYPE_MESSAGE, "type_name": "Audio"},
            {"name": "message", "number": 4, "type": kind.TYPE_MESSAGE, "type_name": "Message"},
        ],
    }
    types: Any = [{"name": name, "field": listed} for name, listed in fields.items()]
    file = descriptor_pb2.FileDescriptorProto(name="frames", syntax="proto3", message_type=types)
    return message_factory.GetMessages([file])["Frame"]
