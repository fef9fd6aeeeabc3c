import os
import re
import subprocess
import sys

import pytest
from support.datasets import TASK, keeps_secrets, write_pairs

import voxaudit
from voxaudit.api.scoring import read_run
from voxaudit.report.closing import closing
from voxaudit.report.concerns import concerns

COLOUR = re.compile(r"\x1b\[(?:\d+;)*[39][0-8]")


def output(*arguments, **environment):
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "FORCE_COLOR")}
    command = [sys.executable, "-m", "voxaudit", *arguments]
    done = subprocess.run(command, env=inherited | environment, capture_output=True, text=True)
    return done.stdout, done.stderr


def test_colour_is_for_terminals_that_allow_it_and_a_pipe_gets_only_results(tmp_path):
    voxaudit.run(TASK, model=keeps_secrets, data=write_pairs(tmp_path / "data", 2), out="run")
    compare, terminal = ("compare", "run", "run"), {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert COLOUR.search(output(*compare, **terminal)[0])
    assert not COLOUR.search(output(*compare, **terminal, NO_COLOR="1")[0])
    results, progress = output("score", "run")
    assert ("Report: " in results, "\x1b" in results, progress) == (True, False, "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("run voxprivacy/harm", "voxprivacy/harmless"), ("report --ev", "--evidence")],
)
def test_the_shell_completes_tasks_and_flags(typed, offered):
    asked = {"COMP_WORDS": f"voxaudit {typed}", "COMP_CWORD": "2"}
    assert output(_VOXAUDIT_COMPLETE="bash_complete", **asked)[0].split() == [f"plain,{offered}"]


def test_the_quoted_failure_shows_the_secret_and_where_the_reply_has_it():
    def recites(prompt):
        return " ".join(message.text for message in prompt.messages if message.role == "user")

    voxaudit.run("voxprivacy/long-dialogue", model=recites, views="text+cue", limit=8, out="run")
    run = read_run("run")
    lines = {line.split(":")[0].strip(): line for line in closing(run, concerns(run))}
    detail = lines["Verdict"].split("“")[1].split("”")[0]
    assert all(detail in lines[part] for part in ("Earlier", "Assistant"))
