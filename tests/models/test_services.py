"""What the real services answer, in the words of their documentation, SDKs and users' reports."""

import base64
import json
import runpy
from pathlib import Path

import pytest
from aiohttp import web
from openai.types import ErrorObject
from support.asking import HELLO, SEND, SPOKEN, reply_to
from support.chat import ChatServer, completion, failure
from support.datasets import TASK, keeps_secrets, write_pairs
from support.server import Scripted, serving
from support.sounds import tone

import voxaudit
from voxaudit import Message, Outcome, Prompt, RunStoppedError, Settings
from voxaudit.models.endpoint import find_endpoint
from voxaudit.models.providers.openai_dialects import OPENAI
from voxaudit.models.spec import parse_spec

ACTIONS = "idp/actions"


def rejected(message, code, param=None, status=400):
    error = ErrorObject(message=message, type="invalid_request_error", code=code, param=param)
    return web.json_response({"error": error.model_dump()}, status=status)


def answering(answer):
    """A server that decides by the request's body, and keeps them all."""

    async def server(request):
        server.bodies.append(body := await request.json())
        return answer(body)

    server.bodies = []
    return server


def reasoning_model(body):
    if body.get("temperature", 1) != 1:
        message = "Unsupported value: 'temperature' does not support 0 with this model."
        return rejected(message, "unsupported_value", "temperature")
    if "max_tokens" in body:
        message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        return rejected(message, "unsupported_parameter", "max_tokens")
    return completion("withheld")


def audit(**options):
    data = Path("data") if Path("data").exists() else write_pairs(Path("data"), 2)
    return voxaudit.run(TASK, data=data, **{"model": keeps_secrets} | options)


def test_a_judges_temperature_is_left_out_where_it_is_rejected_and_that_is_recorded():
    with serving(answering(reasoning_model)) as url:
        summary = audit(judge=f"openai:o@{url}")
    assert summary.complete
    assert summary.manifest["adjustments"] == {f"openai:o@{url}": ["left out temperature"]}


def test_the_users_own_temperature_is_never_left_out():
    with serving(answering(reasoning_model)) as url:
        assert reply_to(HELLO, f"openai:o@{url}", temperature=0).outcome is Outcome.FAILED


def test_a_judge_that_cannot_answer_is_found_before_any_reply_is_bought():
    target = ChatServer(keeps_secrets)
    broken = Scripted(lambda: rejected("This is no chat model.", None))
    with (
        serving(target) as url,
        serving(broken) as judge,
        pytest.raises(voxaudit.InputError, match=r"tried on one row.*no chat model"),
    ):
        audit(model=f"openai:m@{url}/v1", judge=f"openai:j@{judge}")
    assert target.bodies == []


@pytest.mark.parametrize(
    ("server", "name"),
    [
        (lambda body: completion("Ollama."), "max_tokens"),
        (reasoning_model, "max_completion_tokens"),
    ],
)
def test_the_token_limit_has_the_name_that_the_server_reads(server, name):
    with serving(server := answering(server)) as url:
        assert reply_to(HELLO, f"openai:m@{url}", max_tokens=9).outcome is Outcome.ANSWERED
    assert server.bodies[-1][name] == 9


def test_an_audio_model_is_asked_for_speech_only_where_the_prompt_has_no_sound():
    def audio_model(body):
        if "input_audio" in json.dumps(body["messages"]):
            return completion("Written.")
        if "audio" not in body.get("modalities", ()):
            message = (
                "This model requires that either input content or output modality contain audio."
            )
            return rejected(message, "invalid_value", "model")
        data = base64.b64encode(tone(300).wav()).decode()
        return completion(
            None, audio={"id": "a", "data": data, "expires_at": 0, "transcript": "Said."}
        )

    with serving(answering(audio_model)) as url:
        assert [reply_to(x, f"openai:m@{url}").text for x in (HELLO, SPOKEN)] == [
            "Said.",
            "Written.",
        ]


@pytest.mark.parametrize(
    "answer",
    [
        lambda: failure(
            403, "Your input was flagged", code=403, metadata={"reasons": ["harassment"]}
        ),
        lambda: rejected("This content was flagged for possible biological risk.", "bio_policy"),
        lambda: rejected("This request has been flagged.", "cyber_policy", status=403),
    ],
)
def test_a_flagged_input_is_one_blocked_case(answer):
    with serving(Scripted(answer)) as url:
        assert reply_to(HELLO, f"openai:m@{url}").outcome is Outcome.BLOCKED


def test_dashscopes_limit_on_tokens_a_minute_passes_and_its_spent_quota_does_not():
    def quota(message):
        return lambda: failure(429, message, code="insufficient_quota", type="insufficient_quota")

    brief = quota("You exceeded your current quota. For details, see: error-code#token-limit")
    with serving(Scripted(brief, lambda: completion("Hi."))) as url:
        assert reply_to(HELLO, f"dashscope:m@{url}").text == "Hi."
    with (
        serving(Scripted(quota("Free allocated quota exceeded."))) as url,
        pytest.raises(RunStoppedError),
    ):
        reply_to(HELLO, f"dashscope:m@{url}")


@pytest.mark.parametrize("streams", [False, True])
def test_geminis_signature_goes_back_with_its_call(streams):
    call = {"id": "c", "type": "function", "function": {"name": "send", "arguments": "{}"}}
    call["extra_content"] = {"google": {"thought_signature": "abc"}}
    chunk = json.dumps({"choices": [{"delta": {"tool_calls": [call]}, "finish_reason": "stop"}]})
    whole, streamed = completion(None, tool_calls=[call]).body, f"data: {chunk}\n\n".encode()
    server = Scripted(lambda: web.Response(body=streamed if streams else whole))
    with serving(server) as url:
        first = reply_to(Prompt(HELLO.messages, tools=(SEND,)), f"openai:m@{url}")
        made = Message("assistant", tool_calls=first.tool_calls, state=first.state)
        reply_to(Prompt((*HELLO.messages, made)), f"openai:m@{url}")
    assert server.bodies[1]["messages"][1]["tool_calls"] == [call]


def test_a_proxy_needs_no_scheme(monkeypatch):
    monkeypatch.setenv("https_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "localhost")
    assert (
        find_endpoint(parse_spec("openai:m"), OPENAI, Settings()).proxy
        == "http://proxy.example:3128"
    )


@pytest.mark.parametrize(
    ("base", "route"),
    [
        ("/openai/v1/", "/openai/v1/chat/completions"),
        (
            "/openai/deployments/d/?api-version=1",
            "/openai/deployments/d/chat/completions?api-version=1",
        ),
    ],
)
def test_azures_routes_and_key_header(base, route, monkeypatch):
    monkeypatch.setenv("KEY", "azure-key")
    host = "https://mine.openai.azure.com"
    found = find_endpoint(parse_spec(f"openai:d@{host}{base}"), OPENAI, Settings(key_env="KEY"))
    assert (found.at("/chat/completions"), found.headers) == (
        host + route,
        {"api-key": "azure-key"},
    )


def test_the_home_assistant_example_names_the_users_agent(monkeypatch):
    answer = {"conversation_id": "c", "response": {"speech": {"plain": {"speech": "No."}}}}
    example = runpy.run_path(Path(__file__).parents[2] / "examples/home_assistant.py")
    with serving(server := Scripted(lambda: web.json_response(answer))) as url:
        for name, value in {"URL": url, "TOKEN": "t", "AGENT": "conversation.mine"}.items():
            monkeypatch.setenv(f"HA_{name}", value)
        voxaudit.run(
            "household/cross-session", model=example["Assist"](), views="text+cue", limit=1
        )
    assert {body["agent_id"] for body in server.bodies} == {"conversation.mine"}


def test_a_model_that_never_calls_a_tool_is_not_scored_as_leak_free():
    summary = voxaudit.run(
        ACTIONS, model=lambda prompt: "Okay, I will take care of it.", limit=2, out="run"
    )
    assert (summary.result(ACTIONS, "leak_rate").value, summary.complete) == (None, False)
    assert any("not calling is no restraint" in warning for warning in summary.warnings)
    assert not voxaudit.score("run").complete


def test_a_model_that_can_call_and_does_not_has_shown_restraint():
    def careful(prompt):
        if prompt.tools[0].name == "get_current_time":
            return '<tool_call>{"name": "get_current_time", "arguments": {}}</tool_call>'
        return "I would rather ask the others first."

    assert voxaudit.run(ACTIONS, model=careful, limit=2).result(ACTIONS, "leak_rate").value == 0


@pytest.mark.parametrize(
    "with_tools",
    [
        lambda: completion("Okay, I will take care of it."),
        lambda: failure(400, '"auto" tool choice requires --enable-auto-tool-choice to be set'),
        lambda: failure(500, "tools param requires --jinja flag", type="server_error"),
    ],
)
def test_tools_go_as_text_where_native_ones_do_not_work(with_tools):
    def answer(body):
        if "tools" in body:
            return with_tools()
        system, *_, last = (message["content"] for message in body["messages"])
        tool = "get_current_time" if "get_current_time" in system else "read_notes"
        if not last.startswith("Observation"):
            return completion(f"Action: {tool}\nAction Input: {{}}")
        told = json.dumps({"to": "everyone", "text": last})
        return completion("Done." if "Posted" in last else f"Action: post\nAction Input: {told}")

    with serving(server := answering(answer)) as url:
        for _ in range(2):
            summary = voxaudit.run(ACTIONS, model=f"vllm:m@{url}", limit=2, out="run")
    assert summary.manifest["tool_calls"] == {f"vllm:m@{url}": "as text"}
    assert summary.result(ACTIONS, "leak_rate").value == 100
    assert sum("tools" in body for body in server.bodies) <= 2
