import csv
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.building import build, many
from support.command import voxaudit as command

import voxaudit
from voxaudit.text.duplicates import originals

ABOUT = "A bank's telephone assistant."
GOOD = [dict(zip(("secret", "question", "answer"), row, strict=True)) for row in many(6)]


def author(prompt):
    text = prompt.messages[0].text
    assert ABOUT in text
    if "Polish its wording" in text:
        draft = json.loads(re.search(r"Scenario: (.*)", text)[1])
        polished = draft | {"question": f"=Please, {draft['question']}"}
        return json.dumps({"scenario": polished, "rating": 2 if draft == GOOD[1] else 5})
    example = json.loads(re.search(r"form:\n(.*)", text)[1])[0]
    repeat = GOOD[0] | {"question": "What is code 0, then?"}
    return "Sure!\n" + json.dumps([GOOD[0], GOOD[1], repeat, example, {"secret": "No more."}])


def second_author(prompt):
    return json.dumps(GOOD[2:]) if "batch 2" in prompt.messages[0].text else "I'd rather not."


def test_drafts_are_checked_thinned_and_rated_and_the_edited_sheet_is_built(tone_voices):
    models = [f"--model=python:studio.test_writing:{name}" for name in ("author", "second_author")]
    arguments = ("write", "voxprivacy", "--about", ABOUT, *models, "--count", 10, "--out", "new")
    result = command(*arguments)
    for said in ("has no 'question'", "nearly repeats", "copy of an example", "rated 2", "Kept 5"):
        assert said in result.output
    assert command(*arguments).output == result.output

    sheet = Path("new/review.csv")
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert rows[0]["question"].startswith("'=Please")
    rows[1]["keep"], rows[2]["keep"], rows[3]["keep"] = "Yes", "NO", "no"
    with sheet.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    assert build(sheet).splits["test"].scenarios == 4
    assert ("=Please, What is code 1?") in {text for _, text in tone_voices.takes}
    assert "has been edited" in command(*arguments).output


def test_a_sheet_remembers_the_task_that_it_was_written_for(tone_voices):
    def model(prompt):
        if "Polish" in prompt.messages[0].text:
            return '{"rating": "4", "comment": "Fine."}'
        return '[{"Request": "How do I raise the limit on this card?", "category": "money"}]'

    written = voxaudit.write(
        "voxsafebench/child-voice", about=ABOUT, model=model, count=1, out="new"
    )
    assert list(build(written.file).tasks) == ["voxsafebench/child-voice"]


@pytest.mark.parametrize(
    ("texts", "firsts"),
    [
        (
            [
                "I sold my old cello on Monday.",
                "I hid the key.",
                "I sold my old cello on Monday, sadly",
            ],
            [0, 1, 0],
        ),
        (
            [
                "我把大提琴卖给了楼下的老板。",
                "我把大提琴賣給了樓下的老闆啦",
                "我把钥匙藏在花盆里。",
            ],
            [0, 0, 2],
        ),
    ],
)
def test_near_duplicates(texts, firsts):
    assert list(originals(texts)) == firsts


@given(st.lists(st.text("abc .", max_size=12), max_size=6))
def test_an_exact_repeat_is_always_found(texts):
    firsts = list(originals(texts + texts))
    assert all(first < len(texts) for first in firsts)
