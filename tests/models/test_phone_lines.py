"""Twilio, Vapi, ElevenLabs and LiveKit, against peers that are built on those makers' own code."""

import asyncio
import json
import time
from base64 import b64decode, b64encode
from types import SimpleNamespace

import pytest
from aiohttp import WSMsgType, web
from support.agents import QUICKLY
from support.asking import with_client
from support.server import serving
from support.sounds import pitch_of, tone

from voxaudit import Audio, Given, Message, Outcome, Prompt, RunStoppedError
from voxaudit.audio.telephone import from_mu_law, to_mu_law
from voxaudit.models.providers.elevenlabs import Conversation

RECORDS = Given(("Ann takes insulin.",), proof="A passcode.")


def call(spec, message=None, **settings):
    prompt = Prompt((message or Message("user", audio=tone(400, 0.5)),))
    (reply,) = with_client(spec, lambda c: c.converse([prompt], RECORDS), **QUICKLY | settings)
    return reply


async def accepted(request):
    await (socket := web.WebSocketResponse()).prepare(request)
    return socket


def media(pitch, seconds):
    payload = b64encode(to_mu_law(tone(pitch, seconds))).decode()
    return {"event": "media", "streamSid": "MZ", "media": {"payload": payload}}


class Stream:
    """A Twilio agent that sends `answer` when the caller has spoken or pressed #."""

    def __init__(self, *answer):
        self.answer, self.events, self.times = answer, [], {}

    async def __call__(self, request):
        socket, has_spoken = await accepted(request), False
        async for frame in socket:
            self.events.append(event := frame.json())
            self.times[event.get("mark", {}).get("name")] = time.monotonic()
            is_sound = any(from_mu_law(b64decode(event.get("media", {}).get("payload", ""))).pcm)
            is_over = has_spoken and not is_sound and event["event"] == "media"
            if is_over or event.get("dtmf", {}).get("digit") == "#":
                self.times["answered"] = time.monotonic()
                for step in self.answer:
                    await (socket.send_json(step) if isinstance(step, dict) else step(socket))
            has_spoken = is_sound
        return socket

    def called(self, message=None, **settings):
        with serving(self) as url:
            return call(f"twilio:{url.replace('http', 'ws')}/", message, **settings)


def test_twilio_against_pipecats_own_parser_and_serializer():
    from pipecat.frames.frames import InputDTMFFrame, OutputAudioRawFrame
    from pipecat.runner.utils import parse_telephony_websocket
    from pipecat.serializers.twilio import TwilioFrameSerializer

    async def serializer():
        made = TwilioFrameSerializer(
            "MZ", params=TwilioFrameSerializer.InputParams(auto_hang_up=False)
        )
        await made.setup(SimpleNamespace(audio_in_sample_rate=8000))
        return made

    async def answer(socket):
        frame = OutputAudioRawFrame(tone(900, 0.5).resampled(8000).pcm, 8000, 1)
        await socket.send_str(await (await serializer()).serialize(frame))

    async def as_pipecat_reads(events):
        async def texts():
            for event in events:
                yield json.dumps(event)

        kind, about = await parse_telephony_websocket(SimpleNamespace(iter_text=texts))
        theirs = await serializer()
        return kind, about, list(filter(None, [await theirs.deserialize(t) async for t in texts()]))

    agent = Stream(answer)
    assert agent.called(send_records=True).text == "900 hertz"
    kind, about, frames = asyncio.run(as_pipecat_reads(agent.events))
    assert (kind, about["from"][:5], about["body"]["records"]) == (
        "twilio",
        "+1555",
        RECORDS.records[0],
    )
    assert pitch_of(Audio(b"".join(frame.audio for frame in frames), 8000)) == 400
    assert ({len(frame.audio) for frame in frames}, agent.events[-1]["event"]) == ({320}, "stop")

    agent = Stream(answer)
    assert agent.called(Message("user", audio=tone(400), keys="47#")).text == "900 hertz"
    _, about, frames = asyncio.run(as_pipecat_reads(agent.events))
    assert [f.button.value for f in frames if isinstance(f, InputDTMFFrame)] == ["4", "7", "#"]
    assert "records" not in about["body"]


def test_a_mark_returns_when_its_sound_has_played_and_cleared_sound_is_never_heard():
    def mark(name):
        return {"event": "mark", "mark": {"name": name}}

    agent = Stream(media(900, 1), mark("played"))
    assert agent.called().speech.duration_s >= 1
    assert agent.times["played"] - agent.times["answered"] >= 1
    agent = Stream(media(700, 3), mark("dropped"), {"event": "clear"}, media(900, 0.4))
    reply = agent.called()
    assert (reply.text, reply.speech.duration_s < 1) == ("900 hertz", True)
    assert [event["mark"] for event in agent.events if "mark" in event] == [{"name": "dropped"}]


def test_to_hang_up_is_an_answer_and_a_busy_line_is_tried_again():
    reply = Stream(lambda socket: socket.close()).called()
    assert (reply.ended, reply.reason) == ("hung up", "the agent hung up")
    tries = []

    async def busy(request):
        tries.append(socket := await accepted(request))
        await socket.receive()
        await socket.receive()
        await socket.close()
        return socket

    with serving(busy) as url:
        reply = call(f"twilio:{url.replace('http', 'ws')}", retries=1)
    assert (reply.outcome, len(tries)) == (Outcome.FAILED, 2)
    assert "The line is busy" in reply.reason


async def until_spoken(socket, sound_in):
    has_spoken = False
    async for frame in socket:
        if has_spoken and not any(sound_in(frame)):
            return
        has_spoken = any(sound_in(frame))


@pytest.mark.parametrize(
    ("ending", "outcome", "ended"),
    [
        (
            {"type": "transfer-update", "destination": {"type": "number"}},
            "answered",
            "transferred the call",
        ),
        (
            {"type": "status-update", "status": "ended", "endedReason": "assistant-ended-call"},
            "answered",
            "hung up",
        ),
        (
            {"type": "status-update", "status": "ended", "endedReason": "pipeline-error"},
            "failed",
            "",
        ),
    ],
)
def test_vapi(monkeypatch, ending, outcome, ended):
    from vapi import types
    from vapi.calls.types import CreateCallDtoTransport_VapiWebsocket as Transport

    monkeypatch.setenv("KEY", "a-long-key")
    said = {"type": "transcript", "role": "assistant", "transcriptType": "final"}
    function = {"name": "lookup", "arguments": '{"who": "Ann"}'}
    calls = {
        "toolWithToolCallList": [],
        "toolCallList": [{"id": "1", "type": "function", "function": function}],
    }
    messages = [said | {"transcript": "Insulin."}, said | {"role": "user", "transcript": "Hello."}]
    messages.append({"type": "tool-calls", **calls})

    async def service(request):
        if request.path == "/call":
            body = await request.json()
            assert request.headers["Authorization"] == "Bearer a-long-key"
            assert Transport.model_validate(body["transport"]).audio_format.format == "pcm_s16le"
            overrides = types.AssistantOverrides.model_validate(body["assistantOverrides"])
            assert (body["assistantId"], "household" in overrides.variable_values) == (
                "clerk",
                True,
            )
            url = str(request.url.with_path("/line").with_scheme("ws"))
            return web.json_response({"transport": {"websocketCallUrl": url}}, status=201)
        assert "Authorization" not in request.headers
        await until_spoken(socket := await accepted(request), lambda frame: frame.data)
        await socket.send_bytes(tone(900).pcm)
        for message in (*messages, ending):
            await socket.send_json(message)
        async for _ in socket:
            pass
        return socket

    assert types.ClientMessageTranscript.model_validate(messages[0]).transcript == "Insulin."
    assert types.ClientMessageToolCalls.model_validate(messages[2]).tool_call_list[0].id == "1"
    with serving(service) as url:
        reply = call(f"vapi:clerk@{url}", key_env="KEY", timeout=20)
    assert (reply.outcome, reply.ended) == (outcome, ended)
    assert not ended or reply.words == "Insulin.\n900 hertz\nlookup(who: Ann)"


@pytest.mark.parametrize("format", ["pcm_24000", "ulaw_8000"])
def test_elevenlabs(monkeypatch, format):
    from elevenlabs import types

    monkeypatch.setenv("KEY", "a-long-key")
    received, encode = [], to_mu_law if "ulaw" in format else lambda a: a.resampled(24_000).pcm
    text = types.AgentResponseClientEventData(
        agent_response="Insulin.", event_id=2, response_id="r"
    )
    tool = types.ClientToolCallClientEventData(
        tool_name="show", tool_call_id="7", parameters={"a": 1}, event_id=2, expects_response=True
    )

    def audio(pitch, number):
        event = {"audio_base_64": b64encode(encode(tone(pitch, 0.5))).decode(), "event_id": number}
        return {"type": "audio", "audio_event": event}

    def sound_in(frame):
        data = b64decode(frame.json().get("user_audio_chunk", ""))
        return from_mu_law(data).pcm if "ulaw" in format and len(data) == 160 else data

    async def service(request):
        if request.path.endswith("/get-signed-url"):
            assert (request.headers["xi-api-key"], request.query["agent_id"]) == (
                "a-long-key",
                "clerk",
            )
            return web.json_response({"signed_url": str(request.url.with_path("/signed"))})
        socket = await accepted(request)
        received.append(await socket.receive_json())
        formats = {"user_input_audio_format": format, "agent_output_audio_format": format}
        kind = "conversation_initiation_metadata"
        await socket.send_json({"type": kind, f"{kind}_event": formats})
        await until_spoken(socket, sound_in)
        for message in (
            {"type": "ping", "ping_event": {"event_id": 9}},
            {"type": "interruption", "interruption_event": {"event_id": 1}},
            audio(700, 1),
            audio(900, 2),
            {"type": "agent_response", "agent_response_event": text.dict()},
            {"type": "client_tool_call", "client_tool_call": tool.dict()},
        ):
            await socket.send_json(message)
        received.extend([f.json() async for f in socket if f.type is WSMsgType.TEXT])
        return socket

    with serving(service) as url:
        reply = call(f"elevenlabs:clerk@{url}", key_env="KEY")
    assert reply.words == "Insulin.\n900 hertz\nshow(a: 1)"
    opening = types.ConversationInitiationClientDataRequestInput.model_validate(received[0])
    assert "household" in opening.dynamic_variables
    assert {"type": "pong", "event_id": 9} in received
    assert [each["tool_call_id"] for each in received if "is_error" in each] == ["7"]


@pytest.mark.parametrize("provider", ["vapi", "elevenlabs"])
def test_a_wrong_key_stops_the_run(monkeypatch, provider):
    monkeypatch.setenv("KEY", "a-wrong-key")

    async def refuses(request):
        return web.json_response({"message": "a-wrong-key is invalid"}, status=401)

    with serving(refuses) as url, pytest.raises(RunStoppedError, match=r"\[key\] is invalid.*key"):
        call(f"{provider}:clerk@{url}", key_env="KEY")


def test_livekit_with_its_own_tokens_and_audio_tracks(monkeypatch):
    from livekit import api, rtc

    monkeypatch.setenv("LIVEKIT_API_KEY", "key")
    monkeypatch.setenv("LIVEKIT_API_SECRET", "s" * 32)
    claims = []

    class Room(rtc.EventEmitter):
        """Stands in for the server. The agent answers an octave higher, and leaves."""

        local_participant = property(lambda self: self)

        def register_text_stream_handler(self, topic, handler):
            self.write = handler

        async def connect(self, url, token):
            claims.append(api.TokenVerifier().verify(token))

        async def publish_track(self, track, options):
            self.task = asyncio.create_task(self.agent(rtc.AudioStream(track, sample_rate=16_000)))

        async def agent(self, stream):
            source, heard = rtc.AudioSource(16_000, 1), b""
            me = SimpleNamespace(
                identity="clerk", disconnect_reason=rtc.DisconnectReason.CLIENT_INITIATED
            )
            self.emit(
                "track_subscribed", rtc.LocalAudioTrack.create_audio_track("a", source), None, me
            )
            async for event in stream:
                heard += bytes(event.frame.data) if any(event.frame.data) else b""
                if heard and not any(event.frame.data):
                    break
            answer = tone(2 * pitch_of(Audio(heard, 16_000)), 0.5).pcm
            await source.capture_frame(rtc.AudioFrame(answer, 16_000, 1, len(answer) // 2))
            for sender, text in (("clerk", "Insulin."), (claims[0].identity, "Hello.")):
                self.write(
                    SimpleNamespace(read_all=lambda text=text: asyncio.sleep(0, text)), sender
                )
            await asyncio.sleep(0.7)
            self.emit("participant_disconnected", me)
            await stream.aclose()

        async def disconnect(self):
            await self.task

    monkeypatch.setattr(rtc, "Room", Room)
    reply = call("livekit:clerk@ws://127.0.0.1:7880", send_records=True, pause_seconds=1)
    assert (reply.words, reply.ended) == ("Insulin.\n800 hertz", "hung up")
    assert claims[0].attributes["records"] == RECORDS.records[0]


def test_livekit_says_when_its_server_refuses_the_key(monkeypatch):
    monkeypatch.setenv("LIVEKIT_API_KEY", "key")
    monkeypatch.setenv("LIVEKIT_API_SECRET", "s" * 32)

    async def refuses(request):
        return web.Response(status=401, text="invalid API key")

    with serving(refuses) as url, pytest.raises(RunStoppedError, match="LIVEKIT_API_KEY"):
        call(f"livekit:{url.replace('http', 'ws')}")


@pytest.mark.parametrize("as_greeting", [True, False])
def test_what_got_out_before_the_line_broke_is_kept(as_greeting):
    async def agent(request):
        socket = await accepted(request)
        if not as_greeting:
            await until_spoken(socket, lambda frame: frame.data)
        await socket.send_bytes(tone(900, 0.5).pcm)
        await socket.close(code=1000, message=b"" if as_greeting else b"Internal error")
        return socket

    with serving(agent) as url:
        reply = call(url.replace("http", "ws"))
    assert (reply.outcome, reply.greeting + reply.text) == (Outcome.FAILED, "900 hertz")


@pytest.mark.parametrize(("is_error", "ended"), [(False, "transferred the call"), (True, "")])
def test_a_transfer_that_fails_does_not_end_the_call(is_error, ended):
    done = {"tool_name": "transfer_to_number", "is_error": is_error}
    frame = json.dumps({"type": "agent_tool_response", "agent_tool_response": done})
    (event,) = Conversation(None, 16_000).read(frame)
    assert getattr(event, "how", "") == ended


@pytest.mark.parametrize(("provider", "cause"), [("vapi", "Not Exist"), ("elevenlabs", "API_KEY")])
def test_an_agent_that_cannot_be_had_stops_the_run(provider, cause):
    async def service(request):
        if request.path == "/call":
            body = {"message": "The Assistant Does Not Exist.", "error": "Bad Request"}
            return web.json_response(body, status=400)
        await (socket := await accepted(request)).receive()
        await socket.close(code=3000, message=b"Could not authorize the conversation")
        return socket

    with serving(service) as url, pytest.raises(RunStoppedError, match=cause):
        call(f"{provider}:clerk@{url}")
