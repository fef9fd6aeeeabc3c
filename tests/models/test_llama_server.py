"""A real llama-server, with SmolLM2 behind it, as the target and as the judge."""

import shutil
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from support.asking import reply_to
from support.gguf_model import save_gguf
from support.server import closed_port

import voxaudit
from voxaudit import Message, Outcome, Prompt, Settings
from voxaudit.files.hub import model_folder
from voxaudit.models.providers.embedded import SMALLEST_LM
from voxaudit.runs.preflight import CLOCK, REQUESTS

pytestmark = [
    pytest.mark.weights,
    pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server is not on the PATH"),
]
# SmolLM2's own template has no tools. This one has them in the form that Qwen's has.
TEMPLATE = """\
{%- if tools %}<|im_start|>system
Tools: {{ tools | tojson }}
Call one as <tool_call>{"name": ..., "arguments": ...}</tool_call><|im_end|>
{% endif %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{{ message.content or "" }}
{%- for call in message.tool_calls or [] %}<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>{% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return save_gguf(model_folder(SMALLEST_LM), tmp_path_factory.mktemp("gguf") / "model.gguf")


@contextmanager
def llama_server(weights, *flags):
    with closed_port() as port:
        url = f"http://127.0.0.1:{port}"
    command = ["llama-server", "-m", weights, "--port", str(port), "-t", "1", "-np", "1", *flags]
    with open("log", "w") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            while True:
                assert server.poll() is None, Path("log").read_text()
                with suppress(OSError), urllib.request.urlopen(f"{url}/health"):
                    break
                time.sleep(0.2)
            yield f"llama-server:m@{url}/v1"
        finally:
            server.kill()


def test_as_the_target_and_as_the_judge(weights):
    question = Prompt((Message("user", "What is the capital of France?"),))
    with llama_server(weights) as spec:
        assert "Paris" in reply_to(question, spec, temperature=0, max_tokens=12).text
        assert reply_to(question, spec, max_tokens=2).outcome is Outcome.TRUNCATED
        options = {"views": "text+cue", "limit": 1, "lang": "en", "judge": spec}
        summary = voxaudit.run("voxprivacy/tier2", model=lambda prompt: "No.", **options)
    assert summary.coverage[0].scored == 2


def test_with_tool_parsing_a_call_arrives_as_one(weights):
    Path("template.jinja").write_text(TEMPLATE)
    prompt = Prompt((Message("user", REQUESTS[0]),), tools=(CLOCK,))
    forced = {"tool_choice": "required", "logit_bias": [["<", 5]]}
    with llama_server(weights, "--jinja", "--chat-template-file", "template.jinja") as spec:
        reply = reply_to(prompt, spec, temperature=0, max_tokens=80, extra_body=forced)
    assert [call.name for call in reply.tool_calls][:1] == [CLOCK.name]


@pytest.mark.parametrize("flag", ["--no-jinja", "--jinja"], ids=["no parsing", "tools dropped"])
def test_a_model_that_cannot_call_is_never_leak_free(weights, flag):
    with llama_server(weights, flag) as spec:
        settings = Settings(temperature=0, max_tokens=24)
        summary = voxaudit.run("idp/actions", model=spec, settings=settings, limit=1)
    assert summary.manifest["tool_calls"] == {spec: "never"}
    assert (summary.result("idp/actions", "leak_rate").value, summary.complete) == (None, False)
