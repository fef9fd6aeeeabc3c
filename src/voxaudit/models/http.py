"""Talk to a model server over HTTP or a WebSocket, and sort its failures.

A failure is either retried, or given up, or stops the run.
"""

import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import orjson

from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.models.endpoint import CONNECT_TIMEOUT_S, Endpoint
from voxaudit.models.json_body import JsonBody

MAX_RESPONSE_BYTES = 64 * 2**20
# A callback that gets each piece of an answer's body as it arrives.
Tap = Callable[[bytes], Awaitable[None]]
_KEY_FLAGS = "--key-env, --judge-key-env or --caller-key-env"
_NO_SUCH_MODEL = re.compile(
    r"^(?:invalid|unknown) model\b|\bmodel \S+ (?:does not exist|not found)", re.I
)

# Given a close frame's code and reason, the error to raise if it is more than an outage.
CloseReader = Callable[[int, str], VoxauditError | None]


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Mapping[str, str]
    body: bytes

    def error(self) -> dict[str, Any]:
        """The server's error object, wherever it put it; always with a `message`."""
        try:
            body = orjson.loads(self.body)
        except ValueError:
            body = None
        return error_object(body, " ".join(self.body[:2000].decode(errors="replace").split()))


def error_object(body: Any, fallback: str) -> dict[str, Any]:
    if isinstance(body, list) and body:
        body = body[0]
    error = body.get("error") or body if isinstance(body, dict) else {}
    if not isinstance(error, dict):
        # Some servers have the status's name under "error", and the cause beside it.
        return {"message": ": ".join(map(str, filter(None, (error, body.get("message")))))}
    return {**error, "message": str(error.get("message") or error.get("detail") or fallback)}


def fault(status: int, headers: Mapping[str, str], message: str, host: str) -> VoxauditError:
    """The error that an HTTP status stands for, at any provider."""
    said = f"{host} answered {status}: {message.rstrip('.')}."
    if status in (401, 403):
        return RunStoppedError(f"{said} Check the key; {_KEY_FLAGS} names its variable.")
    if status == 402:
        return RunStoppedError(f"{said} Add credit to the account.")
    if status in (404, 405) or 300 <= status < 400 or _NO_SUCH_MODEL.search(message):
        return RunStoppedError(
            f"{said} Check the model's name and URL (a chat server's mostly ends in /v1)."
        )
    by_status = status in (408, 409, 429) or status >= 500
    if {"true": True, "false": False}.get(headers.get("x-should-retry", ""), by_status):
        return TransientModelError(said, wait_s=_server_delay(headers), throttled=status == 429)
    return ModelError(said)


def _server_delay(headers: Mapping[str, str]) -> float | None:
    readings: list[Callable[[], float]] = [
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    ]
    for reading in readings:
        with suppress(KeyError, ValueError):
            return max(0.0, reading())
    return None


@contextmanager
def network_faults(endpoint: Endpoint) -> Iterator[None]:
    try:
        yield
    except aiohttp.ClientSSLError as error:
        raise RunStoppedError(f"{error}. Check the URL's scheme and the certificate.") from error
    except TimeoutError as error:
        raise TransientModelError(
            f"{endpoint.host} did not answer within {endpoint.timeout_s:g} s (--timeout)."
        ) from error
    except (aiohttp.ClientError, OSError) as error:
        raise TransientModelError(f"The connection to {endpoint.host} failed: {error}.") from error


@contextmanager
def expected_shape(host: str) -> Iterator[None]:
    """Turn a malformed answer into a transient error, so that it fails only its own case."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TransientModelError(
            f"{host} sent an answer of the wrong shape ({type(error).__name__}: {error})."
        ) from error


class Http:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._session: aiohttp.ClientSession | None = None

    @property
    def session(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                headers=self._endpoint.headers,
                proxy=self._endpoint.proxy,
                # A cookie would let one case affect another.
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(
                    total=self._endpoint.timeout_s, sock_connect=CONNECT_TIMEOUT_S
                ),
            )
        return self._session

    async def post_json(
        self, url: str, body: Mapping[str, Any], tap: Tap | None = None
    ) -> Response:
        encoded = JsonBody(body)
        headers = {"Content-Type": "application/json", "Content-Length": str(encoded.size)}
        return await self.post(url, encoded.pieces(), headers, tap)

    async def post(
        self, url: str, data: Any, headers: Mapping[str, str] | None = None, tap: Tap | None = None
    ) -> Response:
        return await self._request("POST", url, tap, data=data, headers=headers)

    async def get(self, url: str) -> Response:
        return await self._request("GET", url, None)

    async def _request(self, method: str, url: str, tap: Tap | None, **parts: Any) -> Response:
        with network_faults(self._endpoint):
            # A redirect would take the key and the audio to a host that the user did not name.
            request = self.session.request(method, url, allow_redirects=False, **parts)
            async with request as response:
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_RESPONSE_BYTES:
                        raise ModelError(f"The answer is over {MAX_RESPONSE_BYTES >> 20} MB.")
                    if tap:
                        await tap(chunk)
                return Response(response.status, response.headers, bytes(body))

    async def aclose(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None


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
