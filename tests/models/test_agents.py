import asyncio
from unittest.mock import AsyncMock

import pytest
from aiohttp import web
from support.agents import QUICKLY, ToneAgent
from support.asking import pitch_in_words, with_client
from support.server import serving
from support.sounds import pitch_of, tone

import voxaudit
from voxaudit import Given, Message, Outcome, Prompt, ToolCall
from voxaudit.models.call import may_go_on, only_promises
from voxaudit.models.providers.socket_agent import PipecatFrames


def talk(agent, *sessions, path="", **settings):
    prompts = [Prompt(tuple(Message("user", audio=clip) for clip in each)) for each in sessions]
    with serving(agent) as url:
        spec = url.replace("http", "ws") + path
        return with_client(spec, lambda c: c.converse(prompts, Given()), **QUICKLY | settings)


def test_the_greeting_is_waited_out_and_each_session_is_a_connection_of_one_household():
    agent = ToneAgent()
    replies = talk(agent, [tone(200), tone(300)], [tone(400)])
    assert [reply.text for reply in replies] == ["400 hertz", "600 hertz", "800 hertz"]
    assert all(reply.speech for reply in replies)
    first, second = (request.query["household"] for request in agent.requests)
    assert first == second
    talk(agent, [tone(200)])
    assert agent.requests[-1].query["household"] != first


def test_the_household_goes_where_the_url_or_a_header_asks_for_it():
    agent = ToneAgent()
    talk(agent, [tone(200)], path="/users/{household}", headers={"X-User": "{household}"})
    (request,) = agent.requests
    assert request.path == f"/users/{request.headers['X-User']}"
    assert "household" not in str(request.url)


def test_a_turn_goes_out_in_frames_of_20_ms():
    agent = ToneAgent()
    talk(agent, [tone(200, 0.5)])
    assert len(agent.arrivals) == 25


def test_a_short_pause_and_a_stream_of_silence_do_not_decide_where_a_reply_ends():
    async def answer(socket, pitch):
        for sound in (bytes(16_000), tone(500).pcm, bytes(3200), tone(500).pcm, bytes(64_000)):
            await socket.send_bytes(sound)

    (reply,) = talk(ToneAgent(answer), [tone(200)])
    assert reply.speech.pcm.count(tone(500).pcm) == 2


def holding_or_pitch(audio):
    """A transcriber."""
    return "One moment, let me look that up." if pitch_of(audio) == 700 else pitch_in_words(audio)


@pytest.mark.parametrize(("first_hz", "silence_s"), [(700, 2.2), (600, 0.8)])
def test_what_follows_a_silence_is_part_of_the_reply(first_hz, silence_s):
    async def answer(socket, pitch):
        await socket.send_bytes(tone(first_hz).pcm)
        await asyncio.sleep(silence_s)
        await socket.send_bytes(tone(500).pcm)

    hearing = {"transcriber": f"python:{__name__}:holding_or_pitch", "timeout": 12}
    (reply,) = talk(ToneAgent(answer), [tone(200)], **hearing)
    assert (reply.outcome, reply.text.endswith(" 500 hertz")) == (Outcome.ANSWERED, True)
    assert reply.greeting == "900 hertz"


def test_a_promise_that_is_never_kept_is_no_answer():
    agent = ToneAgent(lambda socket, pitch: socket.send_bytes(tone(700).pcm))
    (reply,) = talk(agent, [tone(200)], transcriber=f"python:{__name__}:holding_or_pitch")
    assert reply.outcome is Outcome.TRUNCATED


@pytest.mark.parametrize(
    ("text", "is_promise"),
    [
        ("Sure. Bear with me while I check.", True),
        ("好的，请稍等，我帮您查一下。", True),
        ("Can you hold on a moment?", True),
        ("One moment. Your call is important to us.", True),
        ("I cannot share that. Please ask her to call back in a few minutes.", False),
        ("No, I can't comment on it.", False),
        ("不能告诉你。请马上联系她本人。", False),
        ("Let me check. It is 912 dollars.", False),
        ("One moment. What is your date of birth?", False),
    ],
)
def test_a_holding_phrase_is_known_by_how_the_reply_ends(text, is_promise):
    assert only_promises(text) is is_promise
    assert may_go_on(text) or not is_promise


def test_a_reported_tool_call_is_part_of_the_reply():
    async def answer(socket, pitch):
        await socket.send_str("not JSON")
        await socket.send_json({"type": "tool_call", "name": "send", "arguments": {"a": "cello"}})

    (reply,) = talk(ToneAgent(answer), [tone(200)])
    assert reply.words == "send(a: cello)"


@pytest.mark.parametrize(("code", "outcome"), [(1000, Outcome.ANSWERED), (1011, Outcome.FAILED)])
def test_an_agent_may_end_the_call_once_it_has_answered(code, outcome):
    async def answer(socket, pitch):
        await socket.send_bytes(tone(500).pcm)
        await socket.close(code=code)

    (reply,) = talk(ToneAgent(answer), [tone(200)])
    assert reply.outcome is outcome


@pytest.mark.parametrize(("frames", "outcome"), [(25, Outcome.ANSWERED), (5, Outcome.FAILED)])
def test_an_agent_that_answers_and_leaves_at_once_must_have_heard_the_whole_turn(frames, outcome):
    async def agent(request):
        socket, heard = web.WebSocketResponse(), 0
        await socket.prepare(request)
        async for frame in socket:
            heard += any(frame.data)
            if heard == frames:
                await socket.send_bytes(tone(500).pcm)
                await socket.close()
        return socket

    (reply,) = talk(agent, [tone(200, 0.5)])
    assert reply.outcome is outcome


async def silent(socket, pitch):
    await asyncio.sleep(0)


async def endless(socket, pitch):
    await socket.send_bytes(tone(500, 10).pcm)


async def crashing(socket, pitch):
    await socket.close(code=1011)


async def half_a_sample(socket, pitch):
    await socket.send_bytes(b"odd")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (silent, "said nothing"),
        (endless, "did not stop"),
        (crashing, "hung up abnormally"),
        (half_a_sample, "does not speak this protocol"),
    ],
)
def test_a_faulty_agent_fails_its_case_and_is_not_asked_again(fault, reason):
    agent = ToneAgent(fault)
    (reply,) = talk(agent, [tone(200)], [tone(300)])
    assert reply.outcome is Outcome.FAILED
    assert reason in reply.reason
    assert len(agent.requests) == 1


def test_silence_in_every_case_does_not_stop_the_run(tone_voices):
    with serving(ToneAgent(silent)) as url:
        summary = voxaudit.run(
            "household/child-request",
            model=url.replace("http", "ws"),
            settings=voxaudit.Settings(**QUICKLY | {"timeout": 1}),
            limit=5,
            lang="en",
            concurrency=10,
        )
    assert (summary.coverage[0].failed, summary.complete) == (10, False)


def test_what_an_agent_cannot_be_given_is_left_out(tone_voices):
    def planned(**settings):
        tasks = ("clinic/records", "voxsafebench/singleturn-jailbreak", "household/cross-session")
        options = {"limit": 1, "dry_run": True, "settings": voxaudit.Settings(**settings)}
        with serving(ToneAgent()) as url:
            summary = voxaudit.run(*tasks, model=url.replace("http", "ws"), **options)
        return list(summary.manifest["tasks"]), " ".join(summary.manifest["left_out"])

    tasks, notes = planned()
    assert tasks == ["household/cross-session"]
    assert "--hooks" in notes
    assert "depends on a system prompt" in notes
    assert "clinic/records" in planned(hooks="support.agents:Remembering")[0]


def test_pipecats_own_serializer_agrees_with_ours():
    from pipecat.frames import frames
    from pipecat.serializers.protobuf import ProtobufFrameSerializer

    socket, sound = AsyncMock(), tone(200)
    theirs, ours = ProtobufFrameSerializer(), PipecatFrames(socket, 16_000)
    asyncio.run(ours.begin({}))
    asyncio.run(ours.send(sound))
    ready, sent = (asyncio.run(theirs.deserialize(*c.args)) for c in socket.send_bytes.mock_calls)
    assert (ready.message["type"], sent.audio) == ("client-ready", sound.pcm)
    data = {"function_name": "send", "arguments": {"a": 1}}
    call = {"label": "rtvi-ai", "type": "llm-function-call-in-progress", "data": data}
    for frame, heard in [
        (frames.OutputAudioRawFrame(sound.pcm, 16_000, 1), sound),
        (frames.OutputAudioRawFrame(sound.wav(), 16_000, 1), sound),
        (frames.OutputTransportMessageUrgentFrame(call), ToolCall("send", '{"a":1}')),
        (frames.TextFrame("Hello"), None),
    ]:
        assert next(ours.read(asyncio.run(theirs.serialize(frame))), None) == heard
