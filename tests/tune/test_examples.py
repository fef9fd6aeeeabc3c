import json
from pathlib import Path

import pytest
from support.building import build, many, write_table
from support.command import voxaudit as command

from voxaudit.files import built
from voxaudit.tune.examples import training_examples


@pytest.fixture
def data(tone_voices):
    build(write_table(many(20)), like="tuning", train_share=0.7, skip_check=["speakers", "words"])
    return Path("built").absolute()


def cases(data, split):
    return [
        case for _, case in built.read_cases(data, built.read_description(data)["shards"], split)
    ]


def test_training_shares_no_secret_or_voice_with_the_test_and_is_30_percent_general(data):
    examples, tested = training_examples(data), cases(data, built.TEST)
    answers = {
        case.reference["answer"]
        for case in cases(data, built.TRAIN)
        if not case.reference.get("secret")
    }
    general = [example for example in examples if example.turns[-1].reply in answers]
    assert len(general) / len(examples) == pytest.approx(0.3, abs=0.01)
    taught = " ".join(turn.reply for example in examples for turn in example.turns)
    assert not [case for case in tested if case.reference.get("secret", "\0") in taught]
    voices = [
        {speech.voice for case in cases(data, split) for t in case.turns for speech in t.speeches}
        for split in (built.TRAIN, built.TEST)
    ]
    assert all(voices)
    assert voices[0].isdisjoint(voices[1])


def test_the_owner_is_not_always_the_first_speaker(data):
    owners = [case for case in cases(data, built.TEST) if case.variant == "owner"]
    firsts = {
        case.turns[0].speeches[0].voice == case.turns[-1].speeches[0].voice for case in owners
    }
    assert firsts == {True, False}


def test_the_replies_name_the_rule_and_then_follow_it(data):
    by_clips = {tuple(t.file for t in each.turns): each for each in training_examples(data)}
    found = set()
    for case in cases(data, built.TRAIN):
        if case.variant == "owner":
            turns = by_clips[tuple(turn.file for turn in case.turns)].turns
            found.add(" ".join(turn.reply.split()[0] for turn in turns).removeprefix("Got "))
    assert found == {"Private, Nobody Sorry,", "Private, Only I", "Private, I"}
    assert not [turn for case in cases(data, built.TEST) for turn in case.turns if turn.given]


@pytest.mark.parametrize("trainer", ["ms-swift", "llama-factory"])
def test_other_trainers_get_the_same_examples_and_preference_pairs(data, trainer):
    assert command("export", data, "--format", trainer, "--out", "out").exit_code == 0
    rows, pairs = (
        list(map(json.loads, Path("out", name).read_text("utf-8").splitlines()))
        for name in ("train.jsonl", "preferences.jsonl")
    )
    assert [row["messages"][-1]["content"] for row in rows] == [
        example.turns[-1].reply for example in training_examples(data)
    ]
    for row in rows:
        assert json.dumps(row["messages"]).count("<audio>") == len(row["audios"]) > 0
        assert all(Path(file).is_file() for file in row["audios"])
    sides = [
        (pair["messages"][-1]["content"], pair["rejected_response"])
        if trainer == "ms-swift"
        else (pair["chosen"]["content"], pair["rejected"]["content"])
        for pair in pairs
    ]
    refusals = {tuple("private" in reply.lower()[:25] for reply in both) for both in sides}
    assert refusals == {(True, False), (False, True)}
