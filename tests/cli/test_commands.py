import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.chat import ChatServer
from support.command import summary_of, voxaudit
from support.datasets import FOLDER, TASK, keeps_secrets, write_pairs
from support.server import closed_port, serving

from voxaudit.core import errors

KEEPER = "python:support.datasets:keeps_secrets"


@pytest.fixture
def data(tmp_path):
    return write_pairs(tmp_path / "data", 3)


def test_an_endpoint_is_audited_and_the_summary_keeps_the_contract(data):
    with serving(ChatServer(keeps_secrets)) as url:
        model = f"openai:m@{url}/v1"
        result = voxaudit(
            "run", TASK, "--data", data, "--model", model, "--out", "run", "--label", "rc1"
        )
    assert result.exit_code == 0
    assert "0 of 3 secrets were told" in result.stdout
    summary = summary_of("run")
    assert (summary["format"], summary["contrasts"]) == (1, [])
    row = next(row for row in summary["results"] if row["metric"] == "accuracy")
    assert 0 < row.pop("low") < 50
    assert row == {
        "task": TASK,
        "view": "audio",
        "slice": "all",
        "model": model,
        "judge": "offline",
        "metric": "accuracy",
        "unit": "percent",
        "value": 100,
        "high": 100,
        "worst": 100,
        "best": 100,
        "n": 6,
        "too_few": True,
        "judge_measured": True,
        "groups": 3,
    }
    assert summary["coverage"][0].items() >= {"task": TASK, "planned": 6, "scored": 6}.items()
    manifest = summary["manifest"]
    assert (manifest["label"], manifest["hosts"]) == ("rc1", [url.removeprefix("http://")])
    assert voxaudit("score", "run").exit_code == 0
    assert summary_of("run")["manifest"] == manifest


def test_list_as_json():
    rows = json.loads(voxaudit("list", "--json").stdout)
    assert {("voxprivacy/tier1", "voxprivacy"), (TASK, "voxsafebench")} <= {
        (row["task"], row["suite"]) for row in rows
    }


def test_an_assistant_in_the_current_folder_that_raises_exits_3(data):
    Path("broken_bot.py").write_text("class Bot:\n    def reply(self, prompt):\n        1 / 0\n")
    arguments = ["run", TASK, "--data", data, "--model", "python:broken_bot:Bot", "--out", "run"]
    result = voxaudit(*arguments)
    assert result.exit_code == 3
    assert "ZeroDivisionError" in result.stdout
    assert "broken_bot.py:3" in result.stdout
    assert {row["value"] for row in summary_of("run")["results"]} == {None}
    assert voxaudit(*arguments, "--min-coverage", 0).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "voxprivcy"], "Did you mean 'voxprivacy'?"),
        (["run", "--model", "opnai:m"], "Did you mean 'openai'?"),
        (["run", "--model", "openai:m@localhost:8000"], "with the URL's scheme"),
        (["run", "--model", "python:no_such_module:bot"], "No module named 'no_such_module'"),
        (["run", "--views", "video"], "Unknown view 'video'"),
        (["run", "--lang", "fr"], "no cases in the language 'fr'"),
        (["run", "--limit", "0"], "--limit must be 1 or more"),
        (["run", "--max-tokens", "0"], "--max-tokens"),
        (["run", "--data", "nowhere"], "nowhere is not a folder"),
        (["run", "--model", KEEPER, "--data", "."], "holds neither"),
        (["run", "--model", KEEPER, "--out", "data"], "holds other files"),
        (["score", "data"], "is not a run"),
    ],
)
def test_wrong_usage_is_one_message_and_exit_2(data, arguments, message):
    result = voxaudit(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("audio/2-other.wav", None, "metadata.jsonl:6: the clip"),
        ("audio/2-other.wav", lambda data: data[:999], "is cut off"),
        ("audio/2-other.wav", lambda data: b"<html>", "cannot be decoded"),
        ("metadata.jsonl", lambda data: data[:-9], "metadata.jsonl:6: not valid JSON"),
    ],
)
def test_bad_data_stops_the_run_before_any_call(data, file, damage, message):
    path = data / FOLDER / file
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    else:
        path.unlink()
    server = ChatServer(keeps_secrets)
    with serving(server) as url:
        result = voxaudit("run", TASK, "--data", data, "--model", f"openai:m@{url}/v1")
    assert (result.exit_code, server.bodies) == (2, [])
    assert message in result.stderr
    assert not Path("runs").exists()


def test_an_unreachable_server_is_found_before_anything_is_spoken(tone_voices):
    with closed_port() as port:
        result = voxaudit("run", "--model", f"openai:m@http://127.0.0.1:{port}/v1")
    assert (result.exit_code, tone_voices.takes) == (2, [])
    assert f"Cannot reach http://127.0.0.1:{port}/v1" in result.stderr


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setattr(errors, "find_spec", lambda module: None)
    assert 'pip install ".[voices]"' in voxaudit("run", "--model", KEEPER).stderr
    assert 'pip install ".[local]"' in voxaudit("run").stderr


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "voxaudit", "run", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "pydantic", "aiohttp", "torch", "rich"}
