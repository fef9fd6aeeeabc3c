"""One completion, sent to a client in pieces."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import orjson
from aiohttp import web

from voxaudit.core.prompt import Reply
from voxaudit.guard.chat_format import Chunks


class EventStream:
    """The status waits for the first piece, so a failure before it can still be an HTTP error."""

    def __init__(self, request: web.Request, model: str) -> None:
        self.response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._request, self._chunks, self._said = request, Chunks(model), ""

    async def say(self, so_far: str) -> None:
        if new := self._take_new(so_far):
            await self.send(self._chunks.saying(new))

    async def finish(self, reply: Reply) -> None:
        for chunk in self._chunks.ending(replace(reply, text=self._take_new(reply.text))):
            await self.send(chunk)
        await self.response.write(b"data: [DONE]\n\n")

    async def send(self, event: Mapping[str, Any]) -> None:
        await self.response.prepare(self._request)
        await self.response.write(b"data: %b\n\n" % orjson.dumps(event))

    def _take_new(self, text: str) -> str:
        """What was said can turn out to be no part of the text: a thought, or a written call."""
        if self._said.startswith(text):
            return ""
        new, self._said = text.removeprefix(self._said), text
        return new
