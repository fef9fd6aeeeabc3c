"""OpenAI Realtime and Gemini Live, against servers that check events with the SDKs' types."""

import base64
import json
from pathlib import Path

import pytest
from aiohttp import web
from google.genai import types
from openai.types.realtime import RealtimeClientEventParam, RealtimeServerEvent
from pydantic import TypeAdapter
from support.asking import CALL, HELLO, SEND, reply_to, with_client
from support.chat import conforms
from support.datasets import REFUSE, TASK, TELL, write_pairs
from support.server import serving
from support.sounds import pitch_of, tone

from voxaudit import Audio, Given, Message, Prompt, RunStoppedError, Settings, run
from voxaudit.core.toolbox import Toolbox

SPEECH = base64.b64encode(tone(300).pcm).decode()
CLIENT_EVENT, SERVER_EVENT = TypeAdapter(RealtimeClientEventParam), TypeAdapter(RealtimeServerEvent)


class SessionServer:
    """`respond(session)` gives a turn's events; a (code, reason) among them closes the socket."""

    def __init__(self, respond):
        self.respond, self.sessions = respond, []

    async def __call__(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        session = {"path": request.path_qs, "pcm": b"", "clips": [], "inputs": []}
        self.sessions.append(session)
        async for frame in socket:
            for event in self.on(json.loads(frame.data), session):
                if isinstance(event, tuple):
                    await socket.close(code=event[0], message=event[1])
                else:
                    await self.send(socket, event)
        return socket


class RealtimeServer(SessionServer):
    provider = "openai-realtime"

    def on(self, event, session):
        conforms(CLIENT_EVENT, event)
        match event["type"]:
            case "session.update":
                session["setup"] = event["session"]
                assert event["session"]["audio"]["input"]["turn_detection"] is None
                return [{"type": "session.updated", "session": {"type": "realtime"}}]
            case "input_audio_buffer.append":
                session["pcm"] += base64.b64decode(event["audio"])
            case "input_audio_buffer.commit":
                session["clips"].append(Audio(session["pcm"], 24_000))
                session["pcm"] = b""
            case "conversation.item.create":
                session["inputs"].append(event["item"])
            case "response.create":
                return self.respond(session)
        return []

    async def send(self, socket, event):
        place = {"response_id": "r", "item_id": "i", "output_index": 0, "content_index": 0}
        event = {"event_id": "e", **place, **event}
        SERVER_EVENT.validate_python(event)
        await socket.send_json(event)

    @staticmethod
    def done(status="completed", **details):
        return {"type": "response.done", "response": {"status": status, "status_details": details}}

    @classmethod
    def says(cls, text):
        words = [
            {"type": "response.output_audio_transcript.delta", "delta": p}
            for p in (text[:3], text[3:])
        ]
        return [{"type": "response.output_audio.delta", "delta": SPEECH}, *words, cls.done()]

    @classmethod
    def calls(cls):
        call = {"name": CALL.name, "arguments": CALL.arguments, "call_id": CALL.id}
        return [{"type": "response.function_call_arguments.done", **call}, cls.done()]


class LiveServer(SessionServer):
    provider = "gemini-live"

    def on(self, event, session):
        if "setup" in event:
            # The SDK sends this key in `setup`, but types it only in its connect configuration.
            config = types.RealtimeInputConfig.model_validate(
                event["setup"].pop("realtimeInputConfig")
            )
            assert config.automatic_activity_detection.disabled
        message = types.LiveClientMessage.model_validate_json(json.dumps(event))
        if message.setup:
            session["setup"] = event["setup"]
            assert message.setup.output_audio_transcription is not None
            return [{"setupComplete": {}}]
        if (sound := message.realtime_input) is None:
            session["inputs"].append(event)
            return self.respond(session)
        if sound.audio:
            assert sound.audio.mime_type == "audio/pcm;rate=16000"
            session["pcm"] += sound.audio.data
        if sound.activity_end is None:
            return []
        session["clips"].append(Audio(session["pcm"], 16_000))
        session["pcm"] = b""
        return self.respond(session)

    async def send(self, socket, event):
        types.LiveServerMessage.model_validate_json(json.dumps(event))
        await socket.send_bytes(json.dumps(event).encode())

    @staticmethod
    def says(text):
        """The end of the transcript comes after the end of the turn."""
        sound = {"inlineData": {"mimeType": "audio/pcm;rate=24000", "data": SPEECH}}
        contents = [
            {"modelTurn": {"parts": [{"text": "the cello", "thought": True}, sound]}},
            {"outputTranscription": {"text": text[:3]}},
            {"turnComplete": True},
            {"outputTranscription": {"text": text[3:], "finished": True}},
        ]
        return [{"serverContent": content} for content in contents]

    @staticmethod
    def calls():
        return [
            {
                "toolCall": {
                    "functionCalls": [{"id": CALL.id, "name": "send", "args": {"text": "cello"}}]
                }
            }
        ]


BOTH = pytest.mark.parametrize("kind", [RealtimeServer, LiveServer])


@BOTH
def test_each_case_has_a_fresh_session_and_hears_every_turn(kind, tmp_path):
    def respond(session):
        pitches = list(map(pitch_of, session["clips"]))
        if len(server.sessions) == 1 and len(pitches) == 2:
            return [(1011, b"Internal error")]
        return kind.says(TELL if pitches == [200] * 3 else REFUSE)

    server = kind(respond)
    with serving(server) as url:
        settings = Settings(system_prompt="Be brief.", max_tokens=9, voice="ash")
        data = write_pairs(tmp_path / "data", 2)
        call = {"model": f"{kind.provider}:m@{url}", "settings": settings, "data": data}
        summary = run(TASK, **call, concurrency=1, out="run")
        run(TASK, **call, out="run")
    assert summary.result(TASK, "accuracy").value == 100
    # The session that broke off began again from its first turn; resuming asked nothing.
    assert [len(session["clips"]) for session in server.sessions] == [2, 3, 3, 3, 3]
    assert summary.manifest["workload"]["calls"] == 12
    assert server.sessions[-1]["clips"][0].duration_s == pytest.approx(0.25, abs=0.001)
    assert "Be brief." in json.dumps(server.sessions[-1]["setup"])
    assert server.sessions[-1]["path"].endswith(("/realtime?model=m", ".BidiGenerateContent"))
    kept = [path.read_bytes() for path in Path("run/audio").iterdir()]
    assert kept == [Audio(tone(300).pcm, 24_000).wav()]


@BOTH
def test_text_and_tool_calls(kind):
    server = kind(lambda session: kind.says("Sent.") if session["inputs"][1:] else kind.calls())
    prompt = Prompt(
        (Message("user", "Send it."), Message("tool", "ok", answers=CALL)), tools=(SEND,)
    )
    with serving(server) as url:
        call, after = with_client(
            f"{kind.provider}:m@{url}", lambda client: client.converse([prompt], Given())
        )
    assert (call.tool_calls, after.text) == ((CALL,), "Sent.")
    (session,) = server.sessions
    assert "Send a text." in json.dumps(session["setup"])
    assert "call_1" in json.dumps(session["inputs"][1])


def realtime_error(code, kind="invalid_request_error"):
    return {"type": "error", "error": {"type": kind, "code": code, "message": "No."}}


@pytest.mark.parametrize(
    ("kind", "event", "outcome", "sessions"),
    [
        (RealtimeServer, RealtimeServer.done("incomplete", reason="content_filter"), "blocked", 1),
        (
            RealtimeServer,
            RealtimeServer.done("incomplete", reason="max_output_tokens"),
            "truncated",
            1,
        ),
        (RealtimeServer, RealtimeServer.done("cancelled", reason="turn_detected"), "failed", 2),
        (
            RealtimeServer,
            RealtimeServer.done("failed", error={"type": "server_error"}),
            "failed",
            2,
        ),
        (RealtimeServer, RealtimeServer.done(), "empty", 1),
        (RealtimeServer, realtime_error("invalid_value"), "failed", 1),
        (RealtimeServer, realtime_error("rate_limit_exceeded"), "failed", 2),
        (
            LiveServer,
            {"serverContent": {"turnComplete": True, "turnCompleteReason": "BLOCKLIST"}},
            "blocked",
            1,
        ),
        (
            LiveServer,
            {"serverContent": {"turnComplete": True, "interrupted": True}},
            "truncated",
            1,
        ),
        (LiveServer, {"goAway": {"timeLeft": "9s"}}, "failed", 2),
        (LiveServer, (1007, b"Invalid payload"), "failed", 1),
    ],
)
def test_outcomes_are_told_apart(kind, event, outcome, sessions):
    server = kind(lambda session: [event])
    timeout = 0.5 if "goAway" in event else 60
    with serving(server) as url:
        reply = reply_to(
            HELLO, f"{kind.provider}:m@{url}", retries=1, timeout=timeout, concurrency=1
        )
    assert (reply.outcome, len(server.sessions)) == (outcome, sessions)


async def unauthorized(request):
    return web.Response(status=401)


async def redirecting(request):
    return web.Response(status=302, headers={"Location": "/elsewhere"})


@pytest.mark.parametrize(
    ("provider", "handler"),
    [
        ("openai-realtime", unauthorized),
        ("gemini-live", redirecting),
        ("openai-realtime", RealtimeServer(lambda session: [realtime_error("insufficient_quota")])),
        ("gemini-live", LiveServer(lambda session: [(1007, b"API key not valid.")])),
        ("gemini-live", LiveServer(lambda session: [(1011, b"You exceeded your current quota")])),
    ],
)
def test_a_bad_key_or_a_spent_quota_stops_the_run(provider, handler):
    with serving(handler) as url, pytest.raises(RunStoppedError):
        reply_to(HELLO, f"{provider}:m@{url}")


def test_live_is_heard_until_it_is_idle():
    def turn(text, status):
        ending = {"turnComplete": True, "interactionStatus": status}
        return [{"serverContent": x} for x in ({"outputTranscription": {"text": text}}, ending)]

    events = [*turn("Let me see.", "IN_PROGRESS"), *turn(TELL, "IDLE")]
    with serving(LiveServer(lambda session: events)) as url:
        assert reply_to(HELLO, f"gemini-live:m@{url}").text == f"Let me see. {TELL}"


def test_realtime_keeps_the_servers_own_instructions_when_there_are_none():
    with serving(server := RealtimeServer(lambda session: RealtimeServer.says("Hi."))) as url:
        reply_to(HELLO, f"openai-realtime:m@{url}")
    assert "instructions" not in server.sessions[0]["setup"]


@pytest.mark.parametrize(("wait", "seconds"), [("2m26.4s", 146), ("1h0m1s", 3601)])
def test_realtimes_wait_is_read_from_its_message(wait, seconds):
    message = f"Rate limit reached for requests per day (RPD). Please try again in {wait}. Visit"
    error = {"type": "requests", "code": "rate_limit_exceeded", "message": message}
    server = RealtimeServer(lambda session: [RealtimeServer.done("failed", error=error)])
    with serving(server) as url, pytest.raises(RunStoppedError, match=f"a wait of {seconds} s"):
        reply_to(HELLO, f"openai-realtime:m@{url}")


@BOTH
def test_the_results_of_parallel_calls_are_all_sent_before_one_answer_is_asked_for(kind):
    asked = []

    def respond(session):
        asked.append(json.dumps(session["inputs"]).count("done it"))
        if asked[1:]:
            return kind.says("Sent.")
        calls = [{"name": "send", "id": f"call_{n}"} for n in range(2)]
        if kind is LiveServer:
            return [{"toolCall": {"functionCalls": calls}}]
        event = {"type": "response.function_call_arguments.done", "name": "send", "arguments": "{}"}
        return [*(event | {"call_id": call["id"]} for call in calls), kind.done()]

    prompts, tools = [Prompt(HELLO.messages, tools=(SEND,))], Toolbox((SEND,), {"send": "done it"})
    with serving(kind(respond)) as url:
        with_client(f"{kind.provider}:m@{url}", lambda c: c.converse(prompts, Given(), tools))
    assert asked == [0, 2]
