"""Real processes, stopped in the middle of a run."""

import asyncio
import resource
import signal
import subprocess
import sys
import threading

import pytest
from support.chat import ChatServer, failure
from support.command import summary_of, voxaudit
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs
from support.server import serving

PAIRS, CONCURRENCY = 30, 4
CALLS = 4 * PAIRS
ASSISTANT = answering(*[(TELL, REFUSE), (TELL, TELL), (REFUSE, REFUSE)] * 10)
WAIT_S = 60


class Stalling(ChatServer):
    """Holds every call after the first `answers`, until it is told to go on."""

    def __init__(self, answers):
        super().__init__(ASSISTANT)
        self.answers, self.stalled = answers, threading.Event()

    async def __call__(self, request):
        response = await super().__call__(request)
        if self.answers is not None and len(self.bodies) > self.answers:
            self.stalled.set()
            await asyncio.Event().wait()
        return response


@pytest.fixture
def command(tmp_path):
    data = write_pairs(tmp_path / "data", PAIRS)
    return lambda url, out="run": [
        *("run", TASK, "--data", str(data), "--model", f"openai:m@{url}/v1"),
        *("--concurrency", str(CONCURRENCY), "--out", out),
    ]


def start(arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-m", "voxaudit", *arguments], **pipes, **options)


def finishes_as_if_unbroken(command, url, server):
    assert voxaudit(*command(url)).exit_code == 0
    assert CALLS <= len(server.bodies) <= CALLS + CONCURRENCY
    voxaudit(*command(url, "unbroken"))
    resumed, unbroken = summary_of("run"), summary_of("unbroken")
    for summary in (resumed, unbroken):
        del summary["manifest"]["date"], summary["manifest"]["spent"]
    return resumed == unbroken


@pytest.mark.parametrize(
    ("stop", "answers"), [(signal.SIGKILL, 0), (signal.SIGKILL, 57), (signal.SIGINT, 119)]
)
def test_a_killed_run_buys_again_only_what_was_in_flight(command, stop, answers):
    server = Stalling(answers)
    with serving(server) as url:
        with start(
            command(url), preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        ) as process:
            try:
                assert server.stalled.wait(WAIT_S)
                second = voxaudit(*command(url))
                process.send_signal(stop)
                _, said = process.communicate(timeout=WAIT_S)
            finally:
                process.kill()
        assert (second.exit_code, "Another voxaudit process" in second.stderr) == (2, True)
        if stop == signal.SIGINT:
            assert (process.returncode, said.count("\n"), "--out run" in said) == (130, 1, True)
        server.answers = None
        assert finishes_as_if_unbroken(command, url, server)


@pytest.mark.parametrize("room_kb", [0, 60, 500, 1000])
def test_a_full_disk_loses_nothing(command, room_kb):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room_kb * 1000, resource.RLIM_INFINITY))

    server = ChatServer(ASSISTANT)
    with serving(server) as url:
        with start(command(url), preexec_fn=limit_files) as process:
            _, said = process.communicate(timeout=WAIT_S)
        assert (process.returncode, "free some space" in said, "Traceback" in said) == (
            3,
            True,
            False,
        )
        assert finishes_as_if_unbroken(command, url, server)


def test_a_spent_quota_stops_the_run_at_once_ready_to_resume(command):
    def runs_dry(prompt):
        return (
            failure(429, code="insufficient_quota")
            if len(server.bodies) > 50
            else ASSISTANT(prompt)
        )

    server = ChatServer(runs_dry)
    with serving(server) as url:
        result = voxaudit(*command(url))
        assert (result.exit_code, "--out run" in result.stderr) == (3, True)
        assert len(server.bodies) <= 50 + CONCURRENCY
        assert summary_of("run")["coverage"][0]["unasked"] > 0
        server.assistant = ASSISTANT
        assert finishes_as_if_unbroken(command, url, server)
