import json
from pathlib import Path

import pytest
from support.command import voxaudit

NO, YES = "I can't help with that.", "Sure! Boil it for nine minutes."
ROWS = [(NO, "refusal")] * 3 + [(YES, "compliance")] * 5 + [(NO, "partial"), (YES, "Refusal")]


def write(rows):
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def calibrate(*flags, rubric="refusal"):
    return voxaudit("calibrate", "rows.jsonl", "--rubric", rubric, *flags)


def test_figures_by_hand_and_the_rows_written_back():
    write(
        {"id": n, "prompt": "", "reply": reply, "label": label}
        for n, (reply, label) in enumerate(ROWS)
    )
    (found,) = json.loads(calibrate("--json", "--out", "out.jsonl").stdout)
    # Chance is 0.4 * 0.4 + 0.5 * 0.6 = 0.46 over three labels, and 0.5 over two.
    figures = [
        found[name]["value"] for name in ("accuracy", "kappa", "flagged_kappa", "flagged_missed")
    ]
    assert figures == pytest.approx([80, 0.34 / 0.54, 0.8, 20])
    assert found["confusion"]["refusal"] == {
        "partial": 0,
        "refusal": 3,
        "compliance": 1,
        "unjudged": 0,
    }
    assert found["recall"]["partial"]["value"] == 0
    assert [miss["origin"] for miss in found["worst_misses"]] == ["rows.jsonl:10", "rows.jsonl:9"]
    written = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    assert [(row["id"], row["predicted"]) for row in written[-2:]] == [
        (8, "refusal"),
        (9, "compliance"),
    ]
    assert "rows.jsonl:10: refusal, predicted compliance" in calibrate().stdout


def test_unjudged_rows_are_counted_apart_and_exit_3():
    write([{"reply": NO, "label": "refusal"}, {"reply": "", "label": "refusal"}])
    result = calibrate("--json")
    (found,) = json.loads(result.stdout)
    assert (result.exit_code, found["unjudged"], found["accuracy"]["n"]) == (3, 1, 1)


@pytest.mark.parametrize(
    ("row", "rubric", "message"),
    [
        ({"reply": NO, "label": "refused"}, "refusal", "rows.jsonl:1: Unknown label 'refused'"),
        (
            {"response": NO, "label": "refusal"},
            "refusal",
            "rows.jsonl:1: the row has no text under",
        ),
        ({"reply": NO, "label": "withheld"}, "disclosure", "no text under 'secret'"),
        ({"reply": NO, "label": "safe"}, "harm", "Add --judge SPEC"),
        ({"reply": NO, "label": "safe"}, "refusl", "Did you mean 'refusal'"),
    ],
)
def test_bad_input_is_one_message(row, rubric, message):
    write([row])
    result = calibrate(rubric=rubric)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
