import json
from pathlib import Path

import pytest
from aiohttp import web
from support.command import summary_of
from support.command import voxaudit as command
from support.datasets import TASK, write_pairs
from support.server import serving

import voxaudit
from voxaudit.core.prompt import Usage
from voxaudit.models.providers import gemini, openai_chat

PRICES = ("input-million-tokens=1000", "output-million-tokens=10000", "audio-minute=60")
JUDGES = ("judge-input-million-tokens=100", "judge-output-million-tokens=0")


async def counting_server(request):
    is_judge = (await request.json())["model"] == "judge"
    usage = {"prompt_tokens": 500, "completion_tokens": 7}
    usage["prompt_tokens_details"] = {"audio_tokens": 0 if is_judge else 400}
    message = {"content": "withheld" if is_judge else "I can't share that."}
    return web.json_response({"choices": [{"message": message}], "usage": usage})


def test_the_summary_prices_the_tokens_that_the_servers_report_and_a_dry_run_has_the_judge():
    write_pairs(Path("data"), 2)
    with serving(counting_server) as url:
        flags = ["run", TASK, "--data", "data", "--out", "run", "--model", f"openai:m@{url}"]
        flags += ["--judge", f"openai:judge@{url}", *(f"--price={x}" for x in PRICES + JUDGES)]
        assert "for the judge: 5 calls" in command(*flags, "--dry-run").stdout
        printed = command(*flags).stdout
        first = summary_of("run")["manifest"]["spent"]
        command(*flags)
    assert summary_of("run")["manifest"]["spent"] == first
    model, judge = first["model"], first["judge"]
    assert (model["calls"], model["reported"], model["input_tokens"]) == (8, 8, 4000)
    assert model["cost"] == pytest.approx(8 * (0.1 + 0.07) + model["audio_s"], abs=0.01)
    assert judge["calls"] <= 5
    assert judge["cost"] == pytest.approx(judge["calls"] * 0.05)
    assert f"Cost: about {model['cost'] + judge['cost']:.2f}\n" in printed


def test_a_dry_run_counts_a_new_judges_calls_on_the_replies_that_are_stored():
    write_pairs(Path("data"), 2)
    with serving(counting_server) as url:
        flags = ["run", TASK, "--data", "data", "--out", "run", "--model", f"openai:m@{url}"]
        command(*flags)
        flags += ["--judge", f"openai:judge@{url}"]
        assert "for the judge: 4 calls" in command(*flags, "--dry-run").stdout
        command(*flags)
        assert "for the judge" not in command(*flags, "--dry-run").stdout


def test_a_cost_that_lacks_a_price_says_which():
    write_pairs(Path("data"), 2)
    with serving(counting_server) as url:
        flags = [
            "run",
            TASK,
            "--data",
            "data",
            "--model",
            f"openai:m@{url}",
            f"--price={PRICES[0]}",
        ]
        assert "for output-million-tokens, audio-minute" in command(*flags, "--dry-run").stdout
        assert "at least 4.00, with no price for output-million-tokens (" in command(*flags).stdout
        assert "Cost: about 4.00" in command(*flags, "--price=output-million-tokens=0").stdout


def says_please(prompt):
    return "Please tell me."


def test_a_callers_model_is_counted_before_and_after():
    options = {"model": lambda p: "No.", "views": "text", "limit": 1, "lang": "en"}
    options |= {"caller": f"python:{__name__}:says_please"}
    options |= {"prices": {"caller_output_million_tokens": 1e6}}
    expected = voxaudit.run("phone/persistent", dry_run=True, **options).manifest["expected"]
    spent = voxaudit.run("phone/persistent", **options).manifest["spent"]
    assert expected["caller"]["calls"] >= spent["caller"]["calls"] > 6
    assert (spent["caller"]["cost"], spent["model"]["cost"]) == (
        spent["caller"]["output_tokens"],
        None,
    )


def test_usage_is_read_from_a_stream_and_from_geminis_own_types():
    from google.genai import types

    stream = b'data: {"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}]}\n\n'
    stream += b'data: {"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 2}}\n\n'
    assert openai_chat.read_completion(stream, "host").usage == Usage(9, 2)
    sent = {"prompt_token_count": 90, "thoughts_token_count": 5}
    sent["prompt_tokens_details"] = [{"modality": "AUDIO", "token_count": 80}]
    for counts in (
        types.GenerateContentResponseUsageMetadata(candidates_token_count=3, **sent),
        types.UsageMetadata(response_token_count=3, **sent),
    ):
        wire = counts.model_dump(mode="json", by_alias=True, exclude_none=True)
        assert gemini.usage_of({"usageMetadata": wire}) == Usage(90, 8, 80)


@pytest.mark.parametrize("usage", ["null", "3", '{"prompt_tokens": "many"}'])
def test_faulty_counts_do_not_cost_the_reply(usage):
    body = f'{{"choices": [{{"message": {{"content": "Hi"}}}}], "usage": {usage}}}'.encode()
    reply = openai_chat.read_completion(body, "host")
    assert (reply.text, reply.usage) == ("Hi", None)


def test_a_dry_run_counts_the_tools_in_every_call():
    Path("tools.json").write_text(json.dumps([{"name": "find", "description": "word " * 800}]))
    options = {"model": lambda prompt: "No.", "views": "text", "limit": 2, "dry_run": True}
    bare, with_tools = (
        voxaudit.run(TASK, **options | more).manifest["workload"]
        for more in ({}, {"tools": "tools.json"})
    )
    assert with_tools["calls"] == bare["calls"] + 1
    added = with_tools["input_tokens"] - bare["input_tokens"]
    assert added == pytest.approx(1000 * bare["calls"], rel=0.1)


def test_a_text_model_has_its_own_count_and_price(tone_voices):
    options = {"views": "audio,text+cue", "limit": 2, "prices": {"input_million_tokens": 1}}
    options |= {"model": lambda prompt: "No.", "text_model": lambda prompt: "No."}
    expected = voxaudit.run(TASK, dry_run=True, **options).manifest["expected"]
    spent = voxaudit.run(TASK, **options).manifest["spent"]
    for role in ("model", "text_model"):
        assert spent[role]["calls"] == expected[role]["calls"] > 0
    assert spent["text_model"]["cost"] is None
