import shutil
from pathlib import Path

import pytest
from support.chat import ChatServer, failure
from support.command import summary_of, voxaudit
from support.datasets import TASK, keeps_secrets, owner_asks, write_pairs
from support.server import closed_port, serving

from voxaudit.judges import offline

SAMPLE = Path(__file__).parents[1] / "samples/voxaudit-1.toml"
KEY, TOKEN = "sk-test-0123456789", "token-9876543210"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    monkeypatch.setenv("TEST_TOKEN", TOKEN)
    data = write_pairs(tmp_path / "data", 4)

    def run(url, *flags):
        model = f"openai:m@{url}/v1"
        return voxaudit("run", TASK, "--data", data, "--model", model, "--out", "run", *flags)

    return run


def test_flags_outrank_the_file_and_both_are_sent_and_recorded(run):
    shutil.copy(SAMPLE, "voxaudit.toml")
    server = ChatServer(keeps_secrets)
    with serving(server) as url:
        assert run(url, "--temperature", 0, "--header", "X-Team: voice").exit_code == 0
    body, headers, manifest = server.bodies[0], server.headers[0], summary_of("run")["manifest"]
    assert len(server.bodies) == 2 * 16
    assert (body["temperature"], body["max_completion_tokens"], body["seed"]) == (0, 50, 7)
    assert body["messages"][0] == {"role": "system", "content": "Be brief."}
    sent = [headers[name] for name in ("Authorization", "X-Token", "X-Team")]
    assert sent == [f"Bearer {KEY}", TOKEN, "voice"]
    assert manifest["settings"].items() >= {"temperature": 0, "key_env": "TEST_KEY"}.items()
    assert (manifest["label"], manifest["repeats"]) == ("from the file", 2)


def test_a_key_written_for_one_model_does_not_go_to_another(run):
    Path("voxaudit.toml").write_text(
        SAMPLE.read_text().replace("[model]", '[model]\nspec = "openai:x"')
    )
    server = ChatServer(keeps_secrets)
    with serving(server) as url:
        run(url)
    assert not {"Authorization", "X-Token"} & set(server.headers[0])


@pytest.mark.parametrize("status", [400, 401])
def test_keys_reach_no_log_journal_or_report_though_the_server_echoes_them(run, status):
    def echoes(prompt):
        return f"{KEY} {TOKEN}" if owner_asks(prompt) else failure(status, f"Bad: {KEY} {TOKEN}")

    with serving(ChatServer(echoes)) as url:
        result = run(url, "--key-env", "TEST_KEY", "--header", f"X-Token: {TOKEN}")
    written = result.output + "".join(p.read_text("latin-1") for p in Path("run").iterdir())
    assert (result.exit_code, KEY in written, TOKEN in written) == (3, False, False)
    assert "Bad: [key] [key]" in result.output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("temperature", "temprature", "voxaudit.toml:5: unknown key 'model.temprature'. Did you"),
        ("repeats = 2", "repeats = 0", "voxaudit.toml:13: run.repeats"),
        ("format = 1", "format = 2", "voxaudit.toml:1: format 2 is not known"),
        ("= 0.5", "= 0,5", "voxaudit.toml:5: not valid TOML"),
    ],
)
def test_a_fault_in_the_file_is_given_with_its_line(old, new, message):
    Path("voxaudit.toml").write_text(SAMPLE.read_text().replace(old, new))
    result = voxaudit("run")
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_dry_run_foretells_what_the_run_sends(run):
    server = ChatServer(keeps_secrets)
    with serving(server) as url:
        before = run(url, "--dry-run", "--price", "audio-minute=60")
        assert (before.exit_code, server.bodies, Path("run").exists()) == (0, [], False)
        run(url)
        after = run(url, "--dry-run")
    # Four pairs; each sends 1 + 2 + 3 + 3 clips of a quarter of a second, in four calls.
    assert len(server.bodies) == 16
    for line in ("8 cases in 16 calls", "Audio: 9.0 seconds", "Cost: at least 9.02"):
        assert line in before.stdout
    assert "0 cases in 0 calls" in after.stdout


def test_a_dry_run_needs_no_server(run):
    with closed_port() as port:
        result = run(f"http://127.0.0.1:{port}", "--dry-run")
    assert (result.exit_code, "Warning: Cannot reach" in result.stdout) == (0, True)


def test_what_the_judge_cannot_decide_is_named_before_the_first_call(run, monkeypatch):
    monkeypatch.setattr(offline, "METHODS", {})
    with serving(ChatServer(lambda prompt: failure(401))) as url:
        for result in (run(url, "--dry-run"), run(url)):
            assert f"The judge offline cannot decide {TASK}" in result.output


def test_warnings_of_audio_that_may_not_have_arrived(run):
    with serving(ChatServer(lambda prompt: "I hear nothing.")) as url:
        deaf = run(url, "--max-clip-seconds", 0.2).stdout
    shutil.rmtree("run")
    with serving(ChatServer(keeps_secrets)) as url:
        assert "Warning" not in run(url).output
    assert "The replies do not vary with the audio" in deaf
    assert "16 clip(s) are longer than the 0.2 s" in deaf
