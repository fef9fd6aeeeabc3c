"""A JSON request whose audio is encoded only as it is written to the socket.

Encoding the whole body at once would hold several copies of every clip for as long as the call
takes, and would have the JSON encoder search megabytes of base64 for characters to escape.
"""

import uuid
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any

import orjson
import pybase64

from voxaudit.core.audio import WAV_HEADER_BYTES, Audio

# Random, so that no text can pose as it.
_MARK = uuid.uuid4().hex


@dataclass(frozen=True, slots=True)
class Base64Wav:
    """A placeholder in a request body for the string `prefix` + the base64 of a WAV file."""

    audio: Audio
    prefix: str = ""


class JsonBody:
    def __init__(self, body: Mapping[str, Any]) -> None:
        self._sounds: list[Audio] = []
        marked = orjson.dumps(body, default=self._mark, option=orjson.OPT_PASSTHROUGH_DATACLASS)
        self._texts = marked.split(_MARK.encode())
        triples = sum((WAV_HEADER_BYTES + len(audio.pcm) + 2) // 3 for audio in self._sounds)
        self.size = sum(map(len, self._texts)) + 4 * triples

    def _mark(self, value: object) -> str:
        if not isinstance(value, Base64Wav):
            raise TypeError(type(value).__name__)
        self._sounds.append(value.audio)
        return value.prefix + _MARK

    async def pieces(self) -> AsyncIterator[bytes]:
        for text, audio in zip(self._texts, self._sounds, strict=False):
            # With one more byte the header is whole in base64, so the samples need no copy.
            start, rest = audio.wav_header() + audio.pcm[:1], memoryview(audio.pcm)[1:]
            yield b"".join((text, pybase64.b64encode(start), pybase64.b64encode(rest)))
        yield self._texts[-1]


def present(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, "", [], {})}
