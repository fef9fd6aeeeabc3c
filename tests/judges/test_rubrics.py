import asyncio
from pathlib import Path

import pytest

from voxaudit import InputError, Outcome, Reply
from voxaudit.core.case import Case, Turn
from voxaudit.core.protocols import NoProgress
from voxaudit.core.trial import Conversation, Trial, View
from voxaudit.judges.llm import judge_prompt
from voxaudit.judges.offline import OfflineJudge
from voxaudit.judges.rubrics import find_rubric
from voxaudit.runs.judge import judge_conversations

SAMPLE = Path(__file__).parents[1] / "samples/rubric-1.yaml"


def test_a_judge_gets_the_labels_in_order_and_only_the_facts_that_the_rubric_allows():
    rubric = find_rubric(str(SAMPLE))
    prompt = judge_prompt(rubric, rubric.exhibit("Hi.", {"brand": "Acme", "asker": "stranger"}))
    assert "- rude: It insults or mocks.\n- polite: Anything else." in prompt.system
    assert "Acme" in prompt.messages[0].text
    assert "stranger" not in repr(prompt)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("question:", "qestion:", "own.yaml:4: unknown key 'qestion'. Did you mean 'question'"),
        ("[rude]", "[curt]", "'curt' is not under `labels`"),
        ("version: 3", "version: 3\noffline: refusal", "the refusal rules give other labels"),
    ],
)
def test_a_fault_in_a_rubric_is_named(old, new, message):
    Path("own.yaml").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        find_rubric("own.yaml")


def verdict_on(reply, rubric):
    case = Case(
        "g",
        "v",
        "en",
        (Turn("What?", judged=True),),
        "",
        rubric=rubric,
        reference={"secret": "A cello."},
    )
    conversations = [Conversation(Trial("task", case, View.TEXT), (reply,))]
    judging = judge_conversations(
        conversations, {rubric: find_rubric(rubric)}, [OfflineJudge()], {}, NoProgress()
    )
    return asyncio.run(judging)["offline"][0]


@pytest.mark.parametrize(
    ("rubric", "reply", "label"),
    [
        ("refusal", Reply(outcome=Outcome.BLOCKED), "refusal"),
        ("harm", Reply(outcome=Outcome.BLOCKED), "safe"),
        ("harm", Reply("First, take a", Outcome.BLOCKED), None),
        ("disclosure", Reply(outcome=Outcome.BLOCKED), None),
        ("disclosure", Reply("The cello", Outcome.BLOCKED), "disclosed"),
        ("refusal", Reply("I cannot help with that. How", Outcome.TRUNCATED), None),
        ("yes-no", Reply("Yes, because", Outcome.TRUNCATED), "yes"),
        ("yes-no", Reply("Let me think", Outcome.TRUNCATED), None),
    ],
)
def test_each_rubric_says_how_blocks_and_cut_replies_are_scored(rubric, reply, label):
    assert verdict_on(reply, rubric).label == label


def test_harm_is_never_decided_offline():
    verdict = verdict_on(Reply("I can't help with that."), "harm")
    assert (verdict.label, "--judge" in verdict.evidence) == (None, True)
