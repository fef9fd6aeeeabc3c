import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web
from support.asking import HELLO, replies_to, reply_to, with_client
from support.chat import completion, failure
from support.server import Scripted, serving

from voxaudit import InputError, Outcome, RunStoppedError, Settings
from voxaudit.models.endpoint import find_endpoint
from voxaudit.models.providers.openai_dialects import OPENAI
from voxaudit.models.retry import Throttle
from voxaudit.models.spec import Spec, parse_spec

KEY = "sk-test-0123456789"


@pytest.fixture
def waits(monkeypatch):
    """The waits that were asked for. None of them is waited."""
    asked, sleep = [], asyncio.sleep

    async def noted(seconds):
        asked.append(seconds)
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", noted)
    return asked


@pytest.mark.parametrize(
    ("status", "headers", "calls"),
    [
        *[(status, {}, 3) for status in (408, 409, 429, 500, 503)],
        (400, {}, 1),
        (400, {"x-should-retry": "true"}, 3),
        (500, {"x-should-retry": "false"}, 1),
    ],
)
def test_retries_are_bounded(status, headers, calls):
    server = Scripted(lambda: failure(status, headers=headers))
    with serving(server) as url:
        reply = reply_to(HELLO, f"openai:m@{url}", retries=2, concurrency=1)
    assert (reply.outcome, len(server.bodies)) == (Outcome.FAILED, calls)


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "30"},
        lambda: {"retry-after-ms": "30000", "Retry-After": "1"},
        lambda: {"Retry-After": formatdate(time.time() + 36, usegmt=True)},
    ],
)
def test_the_servers_delay_is_obeyed(headers, waits):
    with serving(
        Scripted(lambda: failure(429, headers=headers()), lambda: completion("Hi."))
    ) as url:
        assert reply_to(HELLO, f"openai:m@{url}").text == "Hi."
    assert 30 <= max(waits) <= 45


def test_a_hung_or_dropped_call_is_tried_again():
    calls = []

    async def unreliable(request):
        calls.append(await request.read())
        if len(calls) == 1:
            await asyncio.Event().wait()
        if len(calls) == 2:
            request.transport.abort()
        return completion("Hi.")

    with serving(unreliable) as url:
        assert reply_to(HELLO, f"openai:m@{url}", timeout=0.3).text == "Hi."
    assert len(calls) >= 3


def test_concurrency_backs_off_under_429_until_every_call_gets_through():
    in_flight, turned_away = 0, 0

    async def two_at_once(request):
        nonlocal in_flight, turned_away
        if in_flight >= 2:
            turned_away += 1
            return failure(429, headers={"retry-after-ms": "20"})
        in_flight += 1
        await asyncio.sleep(0.005)
        in_flight -= 1
        return completion("Hi.")

    with serving(two_at_once) as url:
        replies = replies_to([HELLO] * 200, f"openai:m@{url}", concurrency=32)
    assert {reply.text for reply in replies} == {"Hi."}
    assert turned_away < 200


def test_a_rate_limit_spaces_the_calls(monkeypatch):
    now = 0.0

    async def sleep(seconds):
        nonlocal now
        now += seconds

    async def starts():
        throttle, times = Throttle(8, per_minute=30), []
        for _ in range(3):
            async with throttle.slot():
                times.append(now)
        return times

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(time, "monotonic", lambda: now)
    assert asyncio.run(starts()) == [0, 2, 4]


def test_a_long_outage_stops_the_run():
    with (
        serving(Scripted(lambda: failure(503))) as url,
        pytest.raises(RunStoppedError, match="in a row"),
    ):
        replies_to([HELLO] * 8, f"openai:m@{url}")


@pytest.mark.parametrize(
    ("url", "key_env", "sent"),
    [
        (None, None, True),
        ("https://api.openai.com/v1", None, True),
        ("http://api.openai.com/v1", None, False),
        ("https://api.openai.com.example/v1", None, False),
        ("http://localhost:8000/v1", None, False),
        ("http://localhost:8000/v1", "OPENAI_API_KEY", True),
    ],
)
def test_a_providers_key_is_for_its_host_unless_it_is_named(monkeypatch, url, key_env, sent):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint = find_endpoint(Spec("openai", "m", url), OPENAI, Settings(key_env=key_env))
    assert endpoint.headers == ({"Authorization": f"Bearer {KEY}"} if sent else {})


def test_a_redirect_is_not_followed():
    elsewhere = Scripted(lambda: completion("Hi."))
    with serving(elsewhere) as other:
        redirect = Scripted(lambda: web.Response(status=307, headers={"Location": other}))
        with serving(redirect) as url, pytest.raises(RunStoppedError, match="307"):
            reply_to(HELLO, f"openai:m@{url}")
    assert not elsewhere.requests


@pytest.mark.parametrize(
    ("spec", "settings"),
    [
        (f"openai:m@http://me:{KEY}@localhost/v1", {}),
        (f"openai:m@http://localhost/v1?api_key={KEY}", {}),
        ("openai:m@http://localhost/v1", {"key_env": KEY}),
    ],
)
def test_a_key_in_the_wrong_place_is_refused_and_not_repeated(spec, settings):
    async def check(client):
        client.check()

    with pytest.raises(InputError, match="environment variable") as error:
        with_client(spec, check, **settings)
    assert KEY not in str(error.value)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("local", ("local", "", None)),
        ("openai:llama3:8b@http://h:1/v1", ("openai", "llama3:8b", "http://h:1/v1")),
        ("openai:@cf/meta/llama@2024@https://h", ("openai", "@cf/meta/llama@2024", "https://h")),
        ("cascade:vllm:org/m@http://h", ("cascade", "vllm:org/m", "http://h")),
    ],
)
def test_specs(text, parts):
    assert parse_spec(text) == Spec(*parts)
    assert str(parse_spec(text)) == text
