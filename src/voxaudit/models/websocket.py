"""JSON events over a WebSocket, with its failures sorted as HTTP's are."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import orjson

from voxaudit.core.errors import RunStoppedError, TransientModelError, VoxauditError
from voxaudit.models.endpoint import Endpoint
from voxaudit.models.http import MAX_RESPONSE_BYTES, expected_shape, fault, network_faults

# Given a close frame's code and reason, the error to raise if it is more than an outage.
CloseReader = Callable[[int, str], VoxauditError | None]


class Socket:
    def __init__(
        self, socket: aiohttp.ClientWebSocketResponse, host: str, closed: CloseReader
    ) -> None:
        self._socket, self._host, self._closed = socket, host, closed
        self._received_bytes = 0

    async def send(self, event: Mapping[str, Any]) -> None:
        await self._socket.send_frame(orjson.dumps(event), aiohttp.WSMsgType.TEXT)

    async def receive(self) -> dict[str, Any]:
        frame = await self._socket.receive()
        if frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
            self._received_bytes += len(frame.data)
            if self._received_bytes > MAX_RESPONSE_BYTES:
                raise TransientModelError(f"{self._host} sent over {MAX_RESPONSE_BYTES >> 20} MB.")
            return dict(orjson.loads(frame.data))
        code, reason = self._socket.close_code or 0, frame.extra or "no reason given"
        outage = TransientModelError(f"{self._host} closed the session ({code}): {reason}")
        raise self._closed(code, reason) or outage


@asynccontextmanager
async def connect(
    endpoint: Endpoint, url: str, closed: CloseReader = lambda code, reason: None
) -> AsyncIterator[Socket]:
    with expected_shape(endpoint.host):
        async with open_socket(endpoint, url) as socket:
            yield Socket(socket, endpoint.host, closed)


@asynccontextmanager
async def open_socket(
    endpoint: Endpoint, url: str
) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
    async def refuse_redirect(*_: object) -> None:
        raise RunStoppedError(f"{endpoint.host} redirects elsewhere. Give the model's own URL.")

    tracing = aiohttp.TraceConfig()
    tracing.on_request_redirect.append(refuse_redirect)
    session = aiohttp.ClientSession(
        headers=endpoint.headers,
        proxy=endpoint.proxy,
        timeout=aiohttp.ClientTimeout(total=endpoint.timeout_s),
        trace_configs=[tracing],
    )
    with network_faults(endpoint):
        try:
            async with session, session.ws_connect(url, max_msg_size=MAX_RESPONSE_BYTES) as socket:
                yield socket
        except aiohttp.WSServerHandshakeError as error:
            message = "the WebSocket was refused"
            raise fault(error.status, error.headers or {}, message, endpoint.host) from error
