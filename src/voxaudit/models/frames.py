"""How sound and tool calls are written into a WebSocket's frames."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

import orjson

from voxaudit.core.audio import WAV_HEADER_BYTES, Audio
from voxaudit.core.prompt import UNNAMED, ToolCall
from voxaudit.core.version import VERSION

Heard = Audio | ToolCall | None


class Wire(Protocol):
    def opening(self) -> list[bytes]: ...

    def write(self, sound: Audio) -> bytes: ...

    def read(self, frame: bytes | str) -> Heard:
        """The sound or tool call in a frame, if any. Raises ValueError for another protocol's."""
        ...


@dataclass(frozen=True, slots=True)
class BarePcm:
    """A protocol whose binary frames are raw PCM. A text frame may report a tool call."""

    rate_hz: int

    def opening(self) -> list[bytes]:
        return []

    def write(self, sound: Audio) -> bytes:
        return sound.pcm

    def read(self, frame: bytes | str) -> Heard:
        if isinstance(frame, bytes):
            if len(frame) % 2:
                raise ValueError("a frame ends in half a sample")
            return Audio.from_pcm(frame, self.rate_hz)
        event = _event(frame)
        is_call = event.get("type") == "tool_call"
        return (
            _call(event.get("name"), event.get("arguments"), event.get("acts")) if is_call else None
        )


class PipecatFrames:
    """The frames of Pipecat's ProtobufFrameSerializer, which carry RTVI's messages too."""

    def opening(self) -> list[bytes]:
        about = {"version": "2.0.0", "about": {"library": "voxaudit", "library_version": VERSION}}
        ready = {"label": "rtvi-ai", "type": "client-ready", "id": "1", "data": about}
        return [_frame_type()(message={"data": orjson.dumps(ready).decode()}).SerializeToString()]

    def write(self, sound: Audio) -> bytes:
        audio = {"audio": sound.pcm, "sample_rate": sound.rate_hz, "num_channels": 1}
        return bytes(_frame_type()(audio=audio).SerializeToString())

    def read(self, frame: bytes | str) -> Heard:
        from google.protobuf.message import DecodeError

        try:
            parsed = _frame_type().FromString(frame)
        except (DecodeError, TypeError) as error:
            raise ValueError("a frame is not of Pipecat's ProtobufFrameSerializer") from error
        if pcm := parsed.audio.audio:
            if parsed.audio.num_channels > 1 or not parsed.audio.sample_rate:
                raise ValueError("its sound is not mono, or has no sample rate")
            header = WAV_HEADER_BYTES * pcm.startswith(b"RIFF")
            return Audio.from_pcm(pcm[header:], parsed.audio.sample_rate)
        event = _event(parsed.message.data)
        if event.get("type") not in ("llm-function-call", "llm-function-call-in-progress"):
            return None
        data = event.get("data") or {}
        return _call(data.get("function_name"), data.get("arguments") or data.get("args"))


def _event(text: str) -> dict[str, Any]:
    with suppress(ValueError, TypeError):
        return dict(orjson.loads(text))
    return {}


def _call(name: object, arguments: Any, acts: object = None) -> ToolCall:
    return ToolCall(str(name or UNNAMED), arguments, acts=acts if isinstance(acts, bool) else None)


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
