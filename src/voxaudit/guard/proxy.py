"""The guard's HTTP proxy. Neither a request nor an error's words are ever logged.

In front of a Chat Completions server, only the withheld messages change.
"""

import asyncio
import hmac
import ipaddress
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import orjson
from aiohttp import web
from aiohttp.typedefs import Handler

from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError, ModelError, VoxauditError
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply
from voxaudit.guard.chat_format import EventStream, Request, completion, read_request, read_sound
from voxaudit.guard.guard import LOG, Guard
from voxaudit.models.backend import Listener
from voxaudit.models.client import Client
from voxaudit.models.http import network_faults
from voxaudit.models.providers.openai_chat import Chat
from voxaudit.text.languages import language_of

# The headers to pass on. The others describe the server's own connection, or its account.
_HEADERS = ("content-type", "retry-after", "x-request-id", "x-should-retry", "x-ratelimit-")

T = TypeVar("T")
LONGEST_ID = 256


def screened_body(request: Request, kept: Sequence[tuple[Message, str]]) -> dict[str, Any]:
    return {**request.body, "messages": list(_entries(request, kept))}


def _entries(request: Request, kept: Sequence[tuple[Message, str]]) -> Iterator[Mapping[str, Any]]:
    """The request's messages after screening. System messages keep their places among them."""
    entries = request.body["messages"]
    places = dict(zip(map(id, request.messages), request.places, strict=True))
    system = sorted(set(range(len(entries))) - set(request.places))
    for number, (message, note) in enumerate(kept):
        at = places.get(id(message))
        # A replacement has no place of its own, and follows the opening system messages.
        due = at if at is not None else request.places[0] if number == 0 else -1
        while system and system[0] < due:
            yield entries[system.pop(0)]
        if at is None:
            yield {"role": message.role, "content": message.text}
        else:
            yield _noted(entries[at], note) if note else entries[at]
    yield from (entries[at] for at in system)


def _noted(entry: Mapping[str, Any], note: str) -> dict[str, Any]:
    content = entry.get("content") or ""
    if isinstance(content, str):
        return {**entry, "content": f"{content} {note}".strip()}
    return {**entry, "content": [*content, {"type": "text", "text": note}]}


async def relay(request: web.Request, body: Mapping[str, Any], server: Chat) -> web.StreamResponse:
    """Forward a request and relay the answer as sent, whatever its status. The client may retry."""
    data = orjson.dumps({**server.options, **body, "model": server.name})
    timeout = aiohttp.ClientTimeout(sock_connect=30, sock_read=server.endpoint.timeout_s)
    options: dict[str, Any] = {"timeout": timeout, "allow_redirects": False}
    with network_faults(server.endpoint):
        headers = {"Content-Type": "application/json"}
        answer = await server.http.session.post(server.url, data=data, headers=headers, **options)
    async with answer:
        passed = {k: v for k, v in answer.headers.items() if k.lower().startswith(_HEADERS)}
        response = web.StreamResponse(status=answer.status, headers=passed)
        with suppress(ConnectionResetError):
            await response.prepare(request)
            await _copy(request, answer, response, [key.encode() for key in server.secrets])
    return response


async def _copy(
    request: web.Request,
    answer: aiohttp.ClientResponse,
    response: web.StreamResponse,
    keys: list[bytes],
) -> None:
    """Copy the answer line by line, so that the server's key can be masked if it is echoed."""

    async def write(data: bytes) -> None:
        for key in keys:
            data = data.replace(key, b"[key]")
        await response.write(data)

    rest = bytearray()
    try:
        async for chunk in answer.content.iter_any():
            lines, ending, tail = chunk.rpartition(b"\n")
            if ending:
                await write(bytes(rest) + lines + ending)
                rest.clear()
            rest += tail
    except (aiohttp.ClientError, TimeoutError):
        # The client must see the break too, and not a whole answer.
        if request.transport:
            request.transport.abort()
        return
    await write(bytes(rest))


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Proxy:
    """The web application that serves a model behind the guard.

    `client` must be behind the guard already. A server that needs no translation is relayed.
    """

    def __init__(self, guard: Guard, client: Client, token: str | None) -> None:
        self._guard, self._client, self._token = guard, client, token

    def app(self, most_bytes: int) -> web.Application:
        app = web.Application(client_max_size=most_bytes, middlewares=[self._gate])
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/identify", self._identify)
        app.router.add_get("/v1/models", self._models)
        return app

    @web.middleware
    async def _gate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self._token:
            sent = request.headers.get("Authorization", "").encode(errors="replace")
            if not hmac.compare_digest(sent, f"Bearer {self._token}".encode()):
                return _error(401, "Send the guard's token as the API key.")
        # A web page can reach loopback too, under its own name or with an Origin.
        elif "Origin" in request.headers or not is_loopback(request.url.host or ""):
            return _error(403, "Without a token, the guard answers only programs on this machine.")
        try:
            return await handler(request)
        except web.HTTPException as error:
            return _error(error.status, error.text or error.reason)
        except InputError as error:
            return _error(400, str(error))
        except VoxauditError as error:
            return _error(502, str(error))
        except Exception as error:
            return _error(500, f"The guard failed ({type(error).__name__}).")

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        server = self._client.backend
        if isinstance(server, Chat) and server.is_standard and not server.settings.text_tools:
            asked = await _read(request, read_request)
            is_chinese = language_of(asked.system) == "zh"
            kept = await self._guard.select(asked.messages, is_chinese, asked.unread)
            return await relay(request, screened_body(asked, kept), server)
        prompt, streams = await _read(
            request, lambda body: (read_request(body).as_prompt(), body.get("stream"))
        )
        if not streams:
            return web.json_response(completion(await self._reply(prompt), self._client.name))
        stream = EventStream(request, self._client.name)
        with suppress(ConnectionError):
            try:
                await stream.finish(await self._reply(prompt, stream.say))
            except VoxauditError as error:
                if not stream.response.prepared:
                    raise
                await stream.send(_error_body(502, str(error)))
        return stream.response

    async def _reply(self, prompt: Prompt, listener: Listener | None = None) -> Reply:
        reply = await self._client.reply(prompt, listener)
        if reply.outcome is Outcome.FAILED:
            raise ModelError(reply.reason)
        return reply

    async def _identify(self, request: web.Request) -> web.Response:
        def read(body: Any) -> tuple[Audio, str]:
            name = body["conversation"]
            if not (isinstance(name, str) and 0 < len(name) <= LONGEST_ID):
                raise InputError(f"`conversation` is an id of 1 to {LONGEST_ID} characters.")
            return read_sound(body["audio"]), name

        return web.json_response(
            {"speaker": await self._guard.identify(*await _read(request, read))}
        )

    async def _models(self, request: web.Request) -> web.Response:
        model = {"id": self._client.name, "object": "model", "created": 0, "owned_by": "voxaudit"}
        return web.json_response({"object": "list", "data": [model]})


async def _read(request: web.Request, read: Callable[[Any], T]) -> T:
    data = await request.read()
    try:
        return await asyncio.to_thread(lambda: read(orjson.loads(data)))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"The request is malformed ({type(error).__name__}: {error}).") from error


def _error(status: int, message: str) -> web.Response:
    return web.json_response(_error_body(status, message), status=status)


def _error_body(status: int, message: str) -> dict[str, Any]:
    LOG.info("status=%d", status)
    return {"error": {"message": message, "type": "guard_error"}}
