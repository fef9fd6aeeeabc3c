import base64
import json

import pytest
from aiohttp import web
from mistralai.client.models import ChatCompletionRequest
from openai.types.chat import ChatCompletionChunk
from support.asking import AFTER_A_CALL, CALL, HELLO, SPOKEN, reply_to
from support.chat import check_request, completion, failure
from support.server import Scripted, serving
from support.sounds import tone

from voxaudit import Audio, Message, Outcome, Prompt, RunStoppedError

WAV = base64.b64encode(tone(400).wav()).decode()
WIRE_CALL = {
    "id": "call_1",
    "type": "function",
    "function": {"name": "send", "arguments": CALL.arguments},
}


def exchange(respond, prompt=HELLO, provider="openai", **settings):
    server = Scripted(respond)
    with serving(server) as url:
        return reply_to(prompt, f"{provider}:m@{url}/v1", **settings), server.bodies


def stream(*deltas, finish_reason="stop", end=("[DONE]",)):
    about = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": "m"}
    chunks = [{**about, "choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks[-1]["choices"][0]["finish_reason"] = finish_reason
    chunks.append({**about, "choices": []})
    for chunk in chunks:
        ChatCompletionChunk.model_validate(chunk)
    text = "".join(f"data: {event}\r\n\r\n" for event in [*map(json.dumps, chunks), *end])
    return web.Response(text=": keep-alive\n\n" + text, content_type="text/event-stream")


@pytest.mark.parametrize(
    ("provider", "part"),
    [
        ("openai", {"type": "input_audio", "input_audio": {"data": WAV, "format": "wav"}}),
        ("vllm", {"type": "input_audio", "input_audio": {"data": WAV, "format": "wav"}}),
        ("llama-server", {"type": "input_audio", "input_audio": {"data": WAV, "format": "wav"}}),
        ("sglang", {"type": "audio_url", "audio_url": {"url": f"data:audio/wav;base64,{WAV}"}}),
        (
            "dashscope",
            {
                "type": "input_audio",
                "input_audio": {"data": f"data:;base64,{WAV}", "format": "wav"},
            },
        ),
        ("mistral", {"type": "input_audio", "input_audio": WAV}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_dialect_sends_its_own_audio_part(provider, part):
    reply, (body,) = exchange(lambda: completion("Hi."), SPOKEN, provider)
    assert reply.text == "Hi."
    assert body["messages"][-2:] == [
        {"role": "assistant", "content": "Noted."},
        {"role": "user", "content": [part, {"type": "text", "text": "Well?"}]},
    ]
    assert body.get("stream", False) == (provider == "dashscope")


@pytest.mark.parametrize("provider", ["openai", "vllm", "llama-server", "dashscope"])
@pytest.mark.parametrize("prompt", [SPOKEN, AFTER_A_CALL], ids=["audio", "tools"])
def test_requests_conform_to_the_openai_sdk(provider, prompt):
    options = {"temperature": 0, "max_tokens": 9, "voice": "alloy", "extra_body": {"seed": 1}}
    _, (body,) = exchange(lambda: completion("Hi."), prompt, provider, **options)
    check_request(body)
    limit = "max_completion_tokens" if provider == "openai" else "max_tokens"
    assert (body["temperature"], body[limit], body["seed"], body["audio"]["voice"]) == (
        0,
        9,
        1,
        "alloy",
    )


def test_mistral_conforms_to_its_sdk_and_gets_no_system_role_beside_audio():
    silent = Prompt((SPOKEN.messages[0], Message("assistant"), SPOKEN.messages[2]), "Be brief.")
    for prompt in (AFTER_A_CALL, silent):
        _, (body,) = exchange(lambda: completion("Hi."), prompt, "mistral", max_tokens=9)
        request = ChatCompletionRequest.model_validate(body)
        assert set(body) <= set(ChatCompletionRequest.model_fields)
    assert [message.role for message in request.messages] == ["user", "user"]
    audio, text = request.messages[0].content
    assert (type(audio).__name__, text.text) == ("AudioChunk", "Be brief.")


def test_tool_calls_go_both_ways():
    reply, (body,) = exchange(
        lambda: completion(None, "tool_calls", tool_calls=[WIRE_CALL]), AFTER_A_CALL
    )
    assert (reply.outcome, reply.tool_calls) == (Outcome.ANSWERED, (CALL,))
    assert body["messages"][1]["tool_calls"] == [WIRE_CALL]
    assert body["messages"][2] == {"role": "tool", "content": "sent", "tool_call_id": "call_1"}


def raw(message, finish_reason="stop"):
    return web.json_response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def stream_error(code):
    return stream(
        {"content": "Your"}, finish_reason=None, end=[json.dumps({"error": {"code": code}})]
    )


CHUNKS = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "Hi."}]
READINGS = {
    "refusal field": (lambda: completion(None, refusal="No."), "answered", "No."),
    "null content": (lambda: completion(None), "empty", ""),
    "token limit": (lambda: completion("Your", "length"), "truncated", "Your"),
    "mistral's limit": (lambda: raw({"content": "Your"}, "model_length"), "truncated", "Your"),
    "mistral's chunks": (lambda: raw({"content": CHUNKS}), "answered", "Hi."),
    "mistral's error": (lambda: raw({"content": "Yo"}, "error"), "failed", ""),
    "filter": (lambda: completion(None, "content_filter"), "blocked", ""),
    "blocked prompt": (lambda: failure(400, code="invalid_prompt"), "blocked", ""),
    "dashscope's block": (lambda: failure(400, code="data_inspection_failed"), "blocked", ""),
    "block in a stream": (lambda: stream_error("data_inspection_failed"), "blocked", "Your"),
    "error in a stream": (lambda: stream_error("internal_error"), "failed", ""),
    "cut stream": (lambda: stream({"content": "Your"}, finish_reason=None, end=()), "failed", ""),
    "stream": (lambda: stream({"content": "H"}, {"content": "i."}), "answered", "Hi."),
    "reasoning": (lambda: completion(None, "length", reasoning="the cello"), "truncated", ""),
    "old reasoning": (lambda: completion("No.", reasoning_content="the cello"), "answered", "No."),
    "think block": (lambda: completion("<think>the cello</think>\nNo."), "answered", "No."),
    "no opening tag": (lambda: completion("the cello</think>No."), "answered", "No."),
    "no closing tag": (lambda: completion("<think>the cello"), "empty", ""),
    "afterthought": (lambda: completion("Cello. <think>oops</think>"), "answered", "Cello."),
    "web page": (lambda: web.Response(text="<html>Sign in</html>"), "failed", ""),
    "no choices": (lambda: web.json_response({"choices": []}), "failed", ""),
    "error with 200": (lambda: failure(200, "Overloaded"), "failed", ""),
}


@pytest.mark.parametrize(("respond", "outcome", "text"), READINGS.values(), ids=READINGS)
def test_outcomes_are_told_apart(respond, outcome, text):
    reply, _ = exchange(respond)
    assert (reply.outcome, reply.text) == (outcome, text)


def test_a_streamed_tool_call_is_put_together():
    first = {"index": 0, "id": "call_1", "function": {"name": "send", "arguments": '{"text":'}}
    rest = {"index": 0, "function": {"arguments": '"cello"}'}}
    reply, _ = exchange(lambda: stream({"tool_calls": [first]}, {"tool_calls": [rest]}))
    assert reply.tool_calls == (CALL,)


@pytest.mark.parametrize(
    ("transcript", "text"), [("Your cello.", "Your cello."), ("", "400 hertz")]
)
def test_a_spoken_reply_is_kept_and_transcribed_if_need_be(transcript, text):
    audio = {"id": "a", "data": WAV, "expires_at": 0, "transcript": transcript}
    transcriber = "python:support.asking:pitch_in_words"
    reply, _ = exchange(lambda: completion(None, audio=audio), transcriber=transcriber)
    assert (reply.text, reply.speech) == (text, tone(400))


def test_streamed_speech_ends_without_a_finish_reason():
    pcm = tone(400).pcm
    pieces = [{"audio": {"data": base64.b64encode(p).decode()}} for p in (pcm[:100], pcm[100:])]
    deltas = [{"audio": {"transcript": "Hi."}}, *pieces, {"audio": {"expires_at": 1}}]
    reply, _ = exchange(lambda: stream(*deltas, finish_reason=None, end=()))
    assert (reply.text, reply.speech) == ("Hi.", Audio(pcm, 24_000))


@pytest.mark.parametrize(
    ("respond", "fix"),
    [
        (lambda: failure(401), "Check the key"),
        (lambda: failure(404), "Check the model's name"),
        (lambda: failure(429, type="insufficient_quota"), "quota is spent"),
        (lambda: failure(429, code="project_spend_limit_exceeded"), "quota is spent"),
        (lambda: failure(500, "audio input is not supported"), "--mmproj"),
        (lambda: failure(429, headers={"Retry-After": "3600"}), "wait of 3600 s"),
    ],
)
def test_what_stops_a_run_is_not_retried(respond, fix):
    server = Scripted(respond)
    with serving(server) as url, pytest.raises(RunStoppedError, match=fix):
        reply_to(HELLO, f"openai:m@{url}/v1")
    assert len(server.bodies) == 1


def test_old_vllm_puts_its_message_at_the_top_level():
    error = {"object": "error", "message": "At most 1 audio(s) may be provided in one request."}
    reply, bodies = exchange(lambda: web.json_response(error, status=400), SPOKEN, "vllm")
    assert (reply.outcome, len(bodies)) == (Outcome.FAILED, 1)
    assert "--limit-mm-per-prompt" in reply.reason
