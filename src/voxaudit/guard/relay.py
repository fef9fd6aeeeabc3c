"""Before a server of Chat Completions: only the withheld messages change, on the way in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import orjson
from aiohttp import web

from voxaudit.core.prompt import Message
from voxaudit.guard.chat_format import Request
from voxaudit.models.http import network_faults
from voxaudit.models.openai.chat import Chat

# The others describe the server's own connection, or its account.
_HEADERS = ("content-type", "retry-after", "x-request-id", "x-should-retry", "x-ratelimit-")


def screened_body(request: Request, kept: Sequence[tuple[Message, str]]) -> dict[str, Any]:
    return {**request.body, "messages": list(_entries(request, kept))}


def _entries(request: Request, kept: Sequence[tuple[Message, str]]) -> Iterator[Mapping[str, Any]]:
    """System messages keep their places among the others."""
    entries = request.body["messages"]
    places = dict(zip(map(id, request.messages), request.places, strict=True))
    system = sorted(set(range(len(entries))) - set(request.places))
    for number, (message, note) in enumerate(kept):
        at = places.get(id(message))
        # A stand-in has no place of its own, and follows the opening system messages.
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
    """The answer comes back as it was sent, whatever its status. The client may retry."""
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
    """Line by line, so that the server's key can be cut where it echoes that."""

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
