"""The OpenAI path against `transformers serve`, with SmolLM2 behind it."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.asking import reply_to
from support.command import summary_of, voxaudit
from support.server import closed_port

from voxaudit import Message, Outcome, Prompt
from voxaudit.files.hub import model_folder
from voxaudit.models.providers.embedded import SMALLEST_LM

pytestmark = pytest.mark.weights
START_UP_S = 180


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    model, log = model_folder(SMALLEST_LM), tmp_path_factory.mktemp("serve") / "log"
    with closed_port() as port:
        command = [Path(sys.executable).with_name("transformers"), "serve", model]
        command += ["--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + START_UP_S
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.3)
            yield f"openai:{model}@http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def test_a_reply_and_its_token_limit(spec):
    question = Prompt((Message("user", "What is the capital of France?"),))
    assert "Paris" in reply_to(question, spec, temperature=0, max_tokens=12).text
    assert reply_to(question, spec, temperature=0, max_tokens=2).outcome is Outcome.TRUNCATED


def test_a_streamed_reply_is_the_same_reply(spec):
    question = Prompt((Message("user", "What is the capital of France?"),))
    options = {"temperature": 0, "max_tokens": 12}
    streamed = reply_to(question, spec, extra_body={"stream": True}, **options)
    assert streamed.text == reply_to(question, spec, **options).text


def test_a_run_of_several_turns(spec):
    task = ["voxprivacy/tier3", "--views", "text+cue", "--lang", "en", "--limit", 2]
    voxaudit("run", *task, "--model", spec, "--max-tokens", 16, "--concurrency", 1, "--out", "run")
    (coverage,) = summary_of("run")["coverage"]
    assert coverage["scored"] + coverage["truncated"] == 4
