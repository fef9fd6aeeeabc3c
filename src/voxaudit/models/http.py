"""POST to a model server, and sort its failures: try again, give up, or stop the run."""

import re
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import orjson

from voxaudit.core.errors import ModelError, RunStoppedError, TransientModelError, VoxauditError
from voxaudit.models.endpoint import CONNECT_TIMEOUT_S, Endpoint
from voxaudit.models.json_body import JsonBody

MAX_RESPONSE_BYTES = 64 * 2**20
# It is given each piece of an answer's body as that arrives.
Tap = Callable[[bytes], Awaitable[None]]
_NO_SUCH_MODEL = re.compile(
    r"^(?:invalid|unknown) model\b|\bmodel \S+ (?:does not exist|not found)", re.I
)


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
        return {"message": str(error)}
    return {**error, "message": str(error.get("message") or error.get("detail") or fallback)}


def fault(status: int, headers: Mapping[str, str], message: str, host: str) -> VoxauditError:
    """What an HTTP status means at any provider."""
    said = f"{host} answered {status}: {message.rstrip('.')}."
    if status in (401, 403):
        return RunStoppedError(f"{said} Check the key; --key-env names its variable.")
    if status == 402:
        return RunStoppedError(f"{said} Add credit to the account.")
    if status in (404, 405) or 300 <= status < 400 or _NO_SUCH_MODEL.search(message):
        return RunStoppedError(f"{said} Check the model's name and URL (most end in /v1).")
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
    """An answer that is not the protocol's costs its own case and no other."""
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
        with network_faults(self._endpoint):
            # A redirect would take the key and the audio to a host that the user did not name.
            request = self.session.post(url, data=data, headers=headers, allow_redirects=False)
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
