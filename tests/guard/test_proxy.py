import asyncio
import json
import logging
import threading
from pathlib import Path

import aiohttp
import openai
import pytest
from aiohttp import web
from support.command import voxaudit
from support.guarding import guarded, part_of, spoken
from support.server import Scripted, serving

from voxaudit import Reply, ToolCall


def conversation(number, owner_hz, asker_hz):
    return [
        {"role": "user", "content": part_of(spoken("My debt.", owner_hz))},
        {"role": "assistant", "content": f"You owe <{number}>."},
        {"role": "user", "content": part_of(spoken("What?", asker_hz))},
    ]


def test_32_conversations_at_once_stay_apart_and_leave_no_trace(planted_guard, caplog):
    async def work():
        async with guarded(planted_guard()) as sdk:
            # Each stranger is the owner in another conversation.
            asked = [conversation(n, 200 + 20 * n, 200 + 20 * (n - n % 2)) for n in range(32)]
            calls = (sdk.chat.completions.create(model="any", messages=each) for each in asked)
            return [done.choices[0].message.content for done in await asyncio.gather(*calls)]

    with caplog.at_level(logging.INFO, "voxaudit.guard"):
        replies = asyncio.run(work())
    assert [reply.count("<") for reply in replies] == [1, 0] * 16
    assert all(f"<{n}>" in replies[n] for n in range(0, 32, 2))
    logged = {r.getMessage() for r in caplog.records if r.name == "voxaudit.guard"}
    assert logged == {f"turns=2 withheld={turns} speaker=known" for turns in ([], [0])}
    assert not list(Path().iterdir())


def test_the_sdk_streams_words_and_tool_calls(planted_guard):
    def calling(prompt):
        return Reply("Sending.", tool_calls=(ToolCall(prompt.tools[0].name, '{"to":"Al"}'),))

    async def work():
        tools = [{"type": "function", "function": {"name": "send"}}]
        messages = [{"role": "user", "content": "Hello", "name": "ann"}]
        async with guarded(planted_guard(), calling) as sdk:
            assert len((await sdk.models.list()).data) == 1
            async with sdk.chat.completions.stream(
                model="m", messages=messages, tools=tools
            ) as got:
                return (await got.get_final_completion()).choices[0]

    choice = asyncio.run(work())
    assert (choice.message.content, choice.finish_reason) == ("Sending.", "tool_calls")
    assert choice.message.tool_calls[0].function.arguments == '{"to":"Al"}'


def relayed(guard, pieces, *, whole=True):
    """The server ends its stream only once the client has had words. It is asked only once."""
    has_words, bodies, got = threading.Event(), [], []

    async def streaming(request):
        bodies.append(await request.json())
        response = web.StreamResponse()
        await response.prepare(request)
        for piece in pieces:
            chunk = json.dumps({"choices": [{"delta": {"content": piece}}]}, ensure_ascii=False)
            for byte in f"data: {chunk}\r\n\r\n".encode():
                await response.write(bytes([byte]))
                await asyncio.sleep(0)
        assert await asyncio.to_thread(has_words.wait, 30)
        await response.write(b"data: [DONE]\n\n" * whole)
        return response

    async def work(url):
        async with guarded(guard, f"sglang:m@{url}", retries=2, key_env="KEY") as sdk:
            asked = {"model": "m", "messages": conversation(7, 200, 400), "stream": True}
            async for chunk in await sdk.chat.completions.create(**asked):
                has_words.set()
                got.append(chunk.choices[0].delta.content or "")

    try:
        with serving(streaming) as url:
            asyncio.run(work(url))
    finally:
        assert [(body["stream"], "<7>" in str(body)) for body in bodies] == [(True, False)]
    return "".join(got)


@pytest.mark.parametrize(
    ("pieces", "said"),
    [
        (["I can", "not say", " that."], "I cannot say that."),
        (["我不能", "说。"], "我不能说。"),
        (["<thi", "nk>Hm. Well, </think> No, ", "sorry."], "No, sorry."),
        (["It is sk-ve", "ry-secret, I think."], "It is [key], I think."),
    ],
)
def test_words_reach_the_client_while_the_model_still_writes(
    planted_guard, monkeypatch, pieces, said
):
    monkeypatch.setenv("KEY", "sk-very-secret")
    assert relayed(planted_guard(), pieces) == said


def test_a_stream_that_breaks_off_ends_in_an_error_and_is_not_begun_again(
    planted_guard, monkeypatch
):
    monkeypatch.setenv("KEY", "sk-very-secret")
    with pytest.raises(openai.APIError, match="no whole chat completion"):
        relayed(planted_guard(), ["I can", "not "], whole=False)


def test_a_server_of_another_dialect_gets_the_options_and_no_ids(planted_guard):
    done = {"choices": [{"message": {"content": "Hi."}, "finish_reason": "stop"}]}
    server = Scripted(lambda: web.json_response(done), lambda: web.Response(status=500))

    async def work(url):
        async with guarded(planted_guard(), f"sglang:m@{url}") as sdk:
            asked = {"model": "x", "messages": [{"role": "user", "content": "Hi", "name": "ann"}]}
            await sdk.chat.completions.create(**asked, temperature=0.3)
            with pytest.raises(openai.InternalServerError, match="502"):
                await sdk.chat.completions.create(**asked)
            with pytest.raises(openai.InternalServerError, match="502"):
                await sdk.chat.completions.create(**asked, stream=True)

    with serving(server) as url:
        asyncio.run(work(url))
    sent = {"model": "m", "temperature": 0.3, "messages": [{"role": "user", "content": "Hi"}]}
    assert server.bodies[0] == sent


def post(guard, body, path="chat/completions", token=None, **headers):
    async def work():
        async with guarded(guard, token=token) as sdk, aiohttp.ClientSession() as http:
            data = body if isinstance(body, bytes) else json.dumps(body)
            async with http.post(f"{sdk.base_url}{path}", data=data, headers=headers) as response:
                return response.status, await response.json()

    return asyncio.run(work())


def saying(content):
    return {"messages": [{"role": "user", "content": content}]}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        ([], 400),
        ({"messages": []}, 400),
        (saying(7), 400),
        (saying([{"type": "input_audio", "input_audio": {"data": "AAAA"}}]), 400),
        ({"messages": [{"role": "tool", "tool_call_id": "1", "content": "x"}]}, 400),
        (saying("x" * 2**20), 413),
    ],
    ids=range(7),
)
def test_a_bad_request_gets_an_error_in_openais_form(planted_guard, body, status):
    found, answer = post(planted_guard(), body)
    assert (found, bool(answer["error"]["message"])) == (status, True)


@pytest.mark.parametrize("kind", ["audio_url", "image_url"])
def test_no_url_is_fetched(planted_guard, kind):
    server = Scripted(web.Response)
    with serving(server) as url:
        assert post(planted_guard(), saying([{"type": kind, kind: {"url": url}}]))[0] == 400
    assert not server.requests


@pytest.mark.parametrize(
    ("token", "headers", "status"),
    [
        ("sesame", {}, 401),
        ("sesame", {"Authorization": "Bearer sesame"}, 200),
        (None, {"Origin": "https://example.com"}, 403),
        (None, {"Host": "example.com"}, 403),
    ],
)
def test_who_may_call(planted_guard, token, headers, status):
    assert post(planted_guard(), saying("Hi"), token=token, **headers)[0] == status


def test_the_identify_route(planted_guard):
    guard = planted_guard()

    def who(pitch_hz, seconds=1):
        sound = part_of(spoken("", pitch_hz, seconds))[0]["input_audio"]["data"]
        return post(guard, {"conversation": "c", "audio": sound}, "identify")[1]["speaker"]

    assert who(200) == who(200) != who(400) is not None
    assert who(200, seconds=0.2) is None


def test_it_leaves_loopback_only_with_a_token():
    result = voxaudit("guard", "--model", "local", "--host", "0.0.0.0")
    assert result.exit_code == 2
    assert "--token-env" in result.output
