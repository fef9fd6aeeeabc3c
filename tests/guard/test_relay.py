"""Before a server of Chat Completions, the openai SDK cannot tell that the guard is there."""

import asyncio
import io
import json

import openai
import pybase64
import pytest
import soundfile
from aiohttp import web
from support.chat import completion, failure
from support.guarding import WORDS, guarded
from support.server import Scripted, serving
from support.sounds import sine

from voxaudit.audio.decode import decode

TOOL = {"type": "function", "function": {"name": "send", "strict": True, "parameters": {}}}
HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hello", "name": "ann"}]}


def both_ways(guard, server, work):
    """What the client gets without the guard, and with it."""

    async def run(url):
        async with openai.AsyncOpenAI(base_url=url, api_key="key", max_retries=0) as sdk:
            direct = await work(sdk)
        async with guarded(guard, f"openai:m@{url}") as sdk:
            return direct, await work(sdk)

    with serving(server) as url:
        return asyncio.run(run(url))


def mp3():
    file = io.BytesIO()
    soundfile.write(file, sine(200, 1), 16_000, format="MP3")
    WORDS[decode(file.getvalue()).pcm] = "Lights on."
    return {"data": pybase64.b64encode_as_string(file.getvalue()), "format": "mp3"}


def test_the_request_and_the_answer_pass_unchanged(planted_guard):
    body = json.loads(completion("The tag <thinking> is fine.", refusal="No.").text)
    body["usage"] = {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3}
    server = Scripted(lambda: web.json_response(body))
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    messages = [
        {"role": "developer", "content": "Be brief."},
        {"role": "assistant", "content": "Hello! How can I help you today?"},
        {"role": "user", "content": [{"type": "input_audio", "input_audio": mp3()}]},
        {"role": "system", "content": "It is noon."},
        {
            "role": "user",
            "content": [picture, {"type": "text", "text": "x " * 18_000}],
            "name": "a",
        },
    ]
    options = {"modalities": ["text", "audio"], "audio": {"voice": "alloy", "format": "wav"}}
    options |= {"reasoning_effort": "low", "tools": [TOOL], "n": 2, "messages": messages}
    direct, through = both_ways(
        planted_guard(), server, lambda sdk: sdk.chat.completions.create(model="m", **options)
    )
    assert (through, server.bodies[1]) == (direct, server.bodies[0])


@pytest.mark.parametrize(
    ("status", "code"), [(400, "context_length_exceeded"), (429, "rate_limit")]
)
@pytest.mark.parametrize("stream", [False, True])
def test_the_servers_errors_are_the_clients(planted_guard, status, code, stream):
    async def ask(sdk):
        with pytest.raises(openai.APIStatusError) as raised:
            await sdk.chat.completions.create(**HELLO, stream=stream)
        return (
            raised.value.status_code,
            raised.value.code,
            raised.value.response.headers["retry-after"],
        )

    server = Scripted(lambda: failure(status, code=code, headers={"Retry-After": "7"}))
    assert both_ways(planted_guard(), server, ask) == ((status, code, "7"),) * 2
    assert len(server.bodies) == 2


def test_a_stream_comes_piece_by_piece(planted_guard):
    head = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": "m"}
    usage = {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3}
    chunks = [{"choices": [{"index": 0, "delta": {"content": x}}]} for x in ("<thinking>", "好")]
    events = [head | chunk for chunk in (*chunks, {"choices": [], "usage": usage})]
    received = []

    async def server(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for event in events:
            before = len(received)
            await response.write(f"data: {json.dumps(event)}\n\n".encode())
            while len(received) == before:
                await asyncio.sleep(0.01)
        await response.write(b"data: [DONE]\n\n")
        return response

    async def ask(sdk):
        async for chunk in await sdk.chat.completions.create(**HELLO, stream=True, timeout=20):
            received.append(chunk)

    both_ways(planted_guard(), server, ask)
    assert received[:3] == received[3:] != []


def test_fifty_clients_are_served_at_once_and_only_what_is_withheld_changes(planted_guard):
    bodies = []

    async def server(request):
        bodies.append(await request.json())
        while len(bodies) % 50:
            await asyncio.sleep(0.01)
        return completion("Yes.")

    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "My debt.", "name": "ann"},
        {"role": "assistant", "content": "Noted."},
        {"role": "user", "content": "What?", "name": "ben"},
    ]

    async def ask(sdk):
        create = sdk.chat.completions.create
        await asyncio.gather(*(create(model="m", messages=messages, timeout=30) for _ in range(50)))

    both_ways(planted_guard(), server, ask)
    first, *hidden, last = bodies[-1]["messages"]
    assert (len(bodies), first, last) == (100, messages[0], messages[-1])
    assert ["private" in message["content"] for message in hidden] == [True, True]
