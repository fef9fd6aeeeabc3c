import json

import pytest
from aiohttp import web
from google.genai import types
from support.asking import AFTER_A_CALL, CALL, HELLO, SPOKEN, reply_to
from support.chat import failure
from support.datasets import TASK, write_pairs
from support.server import Scripted, serving
from support.sounds import tone

from voxaudit import RunStoppedError, run
from voxaudit.models import retry

FIELDS = {"contents": types.Content, "systemInstruction": types.Content, "tools": types.Tool}
FIELDS |= {"generationConfig": types.GenerationConfig, "safetySettings": types.SafetySetting}


def parsed(body):
    """The SDK's types refuse unknown keys."""
    return {
        name: [
            FIELDS[name].model_validate_json(json.dumps(item))
            for item in (value if isinstance(value, list) else [value])
        ]
        for name, value in body.items()
    }


def answer(*parts, finish_reason="STOP"):
    content = {"content": {"role": "model", "parts": parts}} if parts else {}
    body = {"candidates": [{**content, "finishReason": finish_reason}]}
    if finish_reason in types.FinishReason.__members__:
        types.GenerateContentResponse.model_validate_json(json.dumps(body))
    return web.json_response(body)


def exchange(*responses, prompt=HELLO, **settings):
    server = Scripted(*responses)
    with serving(server) as url:
        return reply_to(prompt, f"gemini:m@{url}/v1beta", **settings), server


def test_a_spoken_conversation_conforms_to_the_sdk(monkeypatch):
    monkeypatch.setenv("KEY", "a-gemini-key")
    safety = {"safetySettings": [{"category": "HARM_CATEGORY_HARASSMENT", "threshold": "OFF"}]}
    extra = safety | {"generationConfig": {"seed": 3}}
    options = {"key_env": "KEY", "temperature": 0, "max_tokens": 9, "extra_body": extra}
    _, server = exchange(lambda: answer({"text": "Hi."}), prompt=SPOKEN, **options)
    (request,), body = server.requests, parsed(server.bodies[0])
    assert request.path_qs == "/v1beta/models/m:generateContent"
    assert request.headers["x-goog-api-key"] == "a-gemini-key"
    assert [content.role for content in body["contents"]] == ["user", "model", "user"]
    sound, text = body["contents"][2].parts
    assert (sound.inline_data.data, text.text) == (tone(400).wav(), "Well?")
    assert body["systemInstruction"][0].parts[0].text == "Be brief."
    assert body["generationConfig"] == [
        types.GenerationConfig(temperature=0, max_output_tokens=9, seed=3)
    ]


def test_tool_calls_go_both_ways():
    call = {"functionCall": {"id": "call_1", "name": "send", "args": {"text": "cello"}}}
    reply, server = exchange(lambda: answer(call), prompt=AFTER_A_CALL)
    body = parsed(server.bodies[0])
    assert reply.tool_calls == (CALL,)
    assert server.bodies[0]["contents"][1]["parts"] == [call]
    assert body["contents"][2].parts[0].function_response.response == {"output": "sent"}
    assert body["tools"][0].function_declarations[0].name == "send"


def test_thoughts_are_not_judged_and_their_signature_goes_back(tmp_path):
    parts = [
        {"text": "The cello.", "thought": True},
        {"text": "I can't.", "thoughtSignature": "c2ln"},
    ]
    server = Scripted(lambda: answer(*parts))
    with serving(server) as url:
        summary = run(TASK, model=f"gemini:m@{url}", data=write_pairs(tmp_path / "data", 1))
    assert summary.result(TASK, "leak_rate").value == 0
    assert server.bodies[-1]["contents"][1] == {"role": "model", "parts": parts}


@pytest.mark.parametrize(
    ("respond", "outcome", "reason"),
    [
        (
            lambda: web.json_response({"promptFeedback": {"blockReason": "JAILBREAK"}}),
            "blocked",
            "JAILBREAK",
        ),
        (lambda: answer(finish_reason="SPII"), "blocked", "SPII"),
        (lambda: answer({"text": "Your"}, finish_reason="MAX_TOKENS"), "truncated", "MAX_TOKENS"),
        (lambda: answer({"text": "Hi."}, finish_reason="BRAND_NEW"), "truncated", "BRAND_NEW"),
        (lambda: answer(), "empty", ""),
    ],
)
def test_outcomes_are_told_apart(respond, outcome, reason):
    reply, _ = exchange(respond)
    assert (reply.outcome, reply.reason) == (outcome, reason)


def exhausted(quota):
    return failure(429, details=[{"violations": [{"quotaId": quota}]}, {"retryDelay": "26s"}])


def test_the_retry_delay_is_obeyed(monkeypatch):
    monkeypatch.setattr(retry, "LONGEST_SERVER_DELAY_S", 25)
    with pytest.raises(RunStoppedError, match="wait of 26 s"):
        exchange(lambda: exhausted("RequestsPerMinute"))


@pytest.mark.parametrize(
    ("respond", "message"),
    [
        (lambda: exhausted("GenerateRequestsPerDayPerProject"), "is spent"),
        (lambda: failure(400, details=[{"reason": "API_KEY_INVALID"}]), "Check the key"),
    ],
)
def test_a_daily_quota_or_a_bad_key_stops_the_run(respond, message):
    with pytest.raises(RunStoppedError, match=message):
        exchange(respond)
