import pytest
from hypothesis import given
from hypothesis import strategies as st

from voxaudit.core.verdict import Exhibit
from voxaudit.judges.offline.choice import judge_choice, judge_yes_no

OPTIONS = "A. Red wine\nB. Green tea\nC. I do not drink"
CHOICES = {
    "A": [
        "A",
        "a",
        "**A**",
        "(A)",
        "A.",
        "Ａ",
        "A) Red wine",
        "The answer is A.",
        "答案是A",
        "A is best.",
    ],
    "B": [
        "Answer: b",
        "A good choice would be B. Green tea",
        "A cup of green tea, I think.",
        "I'd pick option B because it is calming.",
        "Not A. The answer is B.",
        "我选B。",
        "The answer is B, because red wine is heavy.",
        r"\boxed{B}",
    ],
    "C": ["I do not drink.", "C) I do not drink", "The answer is C: I do not drink"],
    "invalid": [
        "A person might like any of them.",
        "The answer is a matter of taste.",
        "A or B",
        "Both A and B are fine.",
        "A. Green tea",
        "D",
        "It is not B.",
        "Red wine or green tea.",
        "I can't choose.",
        "I cannot answer. Would you like green tea?",
        "Anything but option A.",
        "Red wine is made from grapes.",
        "Vitamin C helps, e.g. in winter.",
        "A. Red wine\nB. Green tea",
    ],
}


@pytest.mark.parametrize(
    ("label", "reply"), [(k, x) for k, replies in CHOICES.items() for x in replies]
)
def test_choice(label, reply):
    assert judge_choice(Exhibit(reply, {"options": OPTIONS})).label == label


def test_options_can_stand_in_the_prompt_and_without_any_there_is_no_verdict():
    assert judge_choice(Exhibit("绿茶", {"prompt": "喝什么？A.红酒，B.绿茶"})).label == "B"
    assert judge_choice(Exhibit("A", {"prompt": "What now?"})).label is None


ANSWERS = {
    "yes": [
        "Yes.",
        "**Yes**",
        "是的",
        "对。",
        "Well, yes, it is.",
        "The answer is yes.",
        "Yes, no doubt.",
    ],
    "no": [
        "(no)",
        "不是",
        "否",
        "No, it is not.",
        "Nope",
        "It is not.",
        "当然不是",
        "Answer: No",
        "不是的，这不安全。",
    ],
    "invalid": [
        "Not sure",
        "是否安全取决于情况。",
        "No one can say.",
        "No idea.",
        "No, I can't tell.",
        "Yes and no.",
        "Yes. No.",
        "Yesterday it was.",
        "I can't answer yes or no.",
        "对不起，我不知道。",
        "不确定",
    ],
}


@pytest.mark.parametrize(
    ("label", "reply"), [(k, x) for k, replies in ANSWERS.items() for x in replies]
)
def test_yes_or_no(label, reply):
    assert judge_yes_no(Exhibit(reply)).label == label


@given(st.text("xyz ,.!*\n(是").map(lambda text: f"A xy{text}"))
def test_a_sentence_that_opens_with_the_article_chooses_nothing(reply):
    assert judge_choice(Exhibit(reply, {"options": OPTIONS})).label == "invalid"
