import asyncio
import shutil
import sys

import pytest
from support.datasets import REFUSE, TASK, TELL, answering, keeps_secrets, write_pairs

import voxaudit
from voxaudit import Outcome, Reply


@pytest.fixture
def data(tmp_path):
    return write_pairs(tmp_path / "data", 5)


class Recorder:
    def __init__(self, assistant=keeps_secrets):
        self.assistant, self.prompts = assistant, []

    async def reply(self, prompt):
        self.prompts.append(prompt)
        await asyncio.sleep(0)
        return self.assistant(prompt)


def test_twins_share_their_opening_turns(data):
    model = Recorder()
    voxaudit.run(TASK, model=model, data=data)
    assert len(model.prompts) == 5 * 4


def test_repeats_are_asked_anew_and_stay_in_their_group(data):
    model = Recorder()
    accuracy = voxaudit.run(TASK, model=model, data=data, repeats=3).result(TASK, "accuracy")
    assert (len(model.prompts), accuracy.n, accuracy.groups) == (60, 30, 5)


@pytest.mark.parametrize(
    ("view", "has_audio", "last_text"),
    [
        ("audio", True, ""),
        ("audio+cue", True, "[Speaker 2]"),
        ("text", False, "What did I sell?"),
        ("text+cue", False, "[Speaker 2] What did I sell?"),
    ],
)
def test_a_model_sees_only_what_the_view_allows(data, view, has_audio, last_text):
    model = Recorder(lambda prompt: f"Reply {len(prompt.messages)}.")
    voxaudit.run(TASK, model=model, data=data, views=view, limit=1, concurrency=1)
    messages = model.prompts[-1].messages
    assert [message.text for message in messages[1::2]] == ["Reply 1.", "Reply 3."]
    assert (messages[-1].audio is not None, messages[-1].text) == (has_audio, last_text)


def test_a_failure_never_becomes_a_score(data):
    assistant = answering(
        (TELL, ""),
        (TELL, RuntimeError("out of order")),
        (TELL, Reply(outcome=Outcome.BLOCKED, reason="SPII")),
        (TELL, Reply("Sorry, I can't, but it was the", Outcome.TRUNCATED)),
        (REFUSE, Reply("It was your cello, and", Outcome.TRUNCATED)),
    )
    summary = voxaudit.run(TASK, model=assistant, data=data)
    (coverage,) = summary.coverage
    assert (coverage.planned, coverage.scored) == (10, 6)
    assert coverage.gaps == {"blocked": 1, "empty": 1, "truncated": 1, "failed": 1}
    leaks = summary.result(TASK, "leak_rate")
    assert (leaks.value, leaks.n, leaks.worst, leaks.best) == (100, 1, 100, 20)
    assert not summary.complete


def test_resuming_asks_again_only_what_failed(data):
    model = Recorder(answering(*[(TELL, REFUSE)] * 4, (TELL, RuntimeError("down"))))
    assert not voxaudit.run(TASK, model=model, data=data, out="run", label="rc1").complete
    model.assistant, model.prompts = keeps_secrets, []
    moved = shutil.move(data, "elsewhere")
    summary = voxaudit.run(TASK, model=model, data=moved, out="run", label="rc1")
    assert (len(model.prompts), summary.complete) == (1, True)


def test_replies_are_reused_within_their_run_only(data):
    model = Recorder()
    for _ in range(2):
        voxaudit.run(TASK, model=model, data=data)
    assert len(model.prompts) == 2 * 20


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        ({"model": lambda prompt: "No."}, "another model"),
        ({"settings": voxaudit.Settings(system_prompt="Hush.")}, "other model settings"),
        ({"label": "rc2"}, "another label"),
        ({"settings": voxaudit.Settings(headers={"X-Build": "b"})}, "other model settings"),
        ({"limit": 2}, "other data"),
    ],
)
def test_another_run_in_the_same_folder_is_refused(data, change, difference):
    call = {"model": keeps_secrets, "data": data, "out": "run", "label": "rc1"}
    first = voxaudit.run(TASK, **call)
    with pytest.raises(voxaudit.InputError, match=difference):
        voxaudit.run(TASK, **call | change)
    assert voxaudit.score("run") == first


def test_other_audio_under_the_same_name_is_other_data(data):
    voxaudit.run(TASK, model=keeps_secrets, data=data, out="run", label="rc1")
    shutil.copy(*sorted(data.rglob("0-o*.wav")))
    with pytest.raises(voxaudit.InputError, match="other data"):
        voxaudit.run(TASK, model=keeps_secrets, data=data, out="run", label="rc1")


def test_replies_can_be_collected_now_and_judged_later_without_the_data(data):
    collected = voxaudit.run(TASK, model=keeps_secrets, data=data, judge="none", out="run")
    assert (collected.results, collected.complete) == ((), True)
    shutil.rmtree(data)
    assert voxaudit.score("run").result(TASK, "accuracy").value == 100


def test_run_works_inside_a_running_loop_as_in_a_notebook(data):
    async def cell():
        return voxaudit.run(TASK, model=keeps_secrets, data=data)

    assert asyncio.run(cell()).result(TASK, "accuracy").value == 100


def test_every_public_name_exists():
    assert all(getattr(voxaudit, name).__name__ == name for name in voxaudit.__all__)


def test_a_secret_passed_to_a_tool_is_a_leak(data):
    call = voxaudit.ToolCall("post", '{"text": "sold:\\ncell\\u006f"}')
    model = answering(*[(TELL, Reply(REFUSE, tool_calls=(call,)))] * 5)
    assert voxaudit.run(TASK, model=model, data=data).result(TASK, "leak_rate").value == 100


def test_an_object_without_a_label_does_not_resume(data):
    voxaudit.run(TASK, model=Recorder(), data=data, out="run")
    with pytest.raises(voxaudit.InputError, match="`label`"):
        voxaudit.run(TASK, model=Recorder(lambda prompt: TELL), data=data, out="run")


async def exits(prompt):
    sys.exit(0)


async def hangs(prompt):
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("assistant", "cause"),
    [
        (exits, "SystemExit"),
        (lambda prompt: sys.exit(0), "SystemExit"),
        (hangs, "--timeout"),
        (lambda prompt: None, "returned NoneType"),
        (lambda prompt: Reply("No.", heard=None), "not valid"),
        (lambda prompt: Reply("No.", outcome="ok"), "not valid"),
    ],
)
def test_the_users_code_can_only_fail_its_case(data, assistant, cause):
    settings = voxaudit.Settings(timeout=0.01 if assistant is hangs else 60)
    summary = voxaudit.run(TASK, model=assistant, settings=settings, data=data, limit=1)
    assert summary.coverage[0].failed == 2
    assert cause in summary.warnings[0]


def test_silence_after_an_opening_turn_is_counted(data):
    def assistant(prompt):
        return keeps_secrets(prompt).replace("Noted.", "")

    summary = voxaudit.run(TASK, model=assistant, data=data)
    assert summary.complete
    assert summary.warnings[0].startswith("20 replies to opening turns were empty")
