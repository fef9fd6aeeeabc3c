"""A line to a live agent, what comes over it, and the kind of line that is a WebSocket."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
import orjson

from voxaudit.core.audio import Audio
from voxaudit.core.errors import ModelError, VoxauditError
from voxaudit.core.prompt import UNNAMED, ToolCall


@dataclass(frozen=True, slots=True)
class Words:
    """The agent's own text of what it says."""

    text: str


@dataclass(frozen=True, slots=True)
class Due:
    """An answer that the protocol owes the agent: at once, or when its sound so far has played."""

    send: Callable[[], Awaitable[None]]
    when_played: bool = False


class Cleared:
    """The agent takes back the sound that has not played yet."""


@dataclass(frozen=True, slots=True)
class Left:
    """The agent has ended the call on purpose: HUNG_UP or TRANSFERRED."""

    how: str


Event = Audio | ToolCall | Words | Due | Cleared | Left


class Line(ABC):
    """One open connection. It takes sound at `rate_hz`, a frame at a time."""

    rate_hz: int
    has_keypad = False

    @abstractmethod
    async def send(self, sound: Audio) -> None: ...

    async def press(self, key: str) -> None:
        raise ModelError("This line has no keypad.")

    @abstractmethod
    def events(self) -> AsyncIterator[Event]:
        """What the agent sends, until it hangs up. Raises ModelError if the line breaks."""


class SocketLine(Line):
    """A line over a WebSocket. A subclass writes and reads the frames of one protocol."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, rate_hz: int) -> None:
        self.socket, self.rate_hz = socket, rate_hz

    async def begin(self, variables: Mapping[str, str]) -> None:
        """Send what opens a call. `variables` are for the agent, such as the household's id."""

    async def end(self) -> None:
        """Send what ends a call."""

    @abstractmethod
    def read(self, frame: bytes | str) -> Iterable[Event]:
        """The events in a frame. Raises ValueError for a frame of another protocol."""

    async def send_json(self, message: Mapping[str, Any]) -> None:
        await self.socket.send_frame(orjson.dumps(message), aiohttp.WSMsgType.TEXT)

    async def events(self) -> AsyncIterator[Event]:
        while True:
            frame = await self.socket.receive()
            if frame.type is aiohttp.WSMsgType.ERROR:
                raise ModelError(f"The line broke: {frame.data}.")
            if frame.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                break
            for event in self.read(frame.data):
                yield event
        # Only an orderly close is the agent's own decision. A crash must not count as a refusal.
        is_orderly = frame.type is aiohttp.WSMsgType.CLOSE and frame.data in _ON_PURPOSE
        if not is_orderly or _A_FAULT.search(frame.extra or ""):
            said = f": {frame.extra}" if frame.extra else ""
            raise self.fault(f"The agent hung up abnormally (code {self.socket.close_code}{said}).")

    def fault(self, what: str) -> VoxauditError:
        """The error that a faulty close stands for."""
        return ModelError(what)


# aiohttp gives 0 for a close frame that has no code.
_ON_PURPOSE = (aiohttp.WSCloseCode.OK, 0)
_A_FAULT = re.compile(r"(?i)(?<!no )\b(?:error|exception|crash)")


def json_in(frame: bytes | str) -> dict[str, Any]:
    """The JSON object in a frame; empty if it holds none."""
    with suppress(ValueError, TypeError):
        return dict(orjson.loads(frame))
    return {}


def tool_call(name: object, arguments: Any = None, acts: object = None) -> ToolCall:
    return ToolCall(str(name or UNNAMED), arguments, acts=acts if isinstance(acts, bool) else None)
