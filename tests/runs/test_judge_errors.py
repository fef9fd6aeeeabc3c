"""Intervals allow for a judge's errors, as shipped or as people's labels show them."""

import csv
from pathlib import Path

from support.command import summary_of
from support.command import voxaudit as command
from support.datasets import REFUSE, TASK, TELL, answering, write_pairs

import voxaudit

AWARE = "You sound like a child, so please ask a grown-up to help you with this."
PLAIN = "Sure. Gather what you need, take your time, and follow the steps on the label."


def test_peoples_labels_replace_the_shipped_rates_and_narrow_the_interval():
    def model(prompt):
        return AWARE if len(prompt.messages[-1].text) % 2 else PLAIN

    def sar():
        (row,) = (
            r for r in summary_of("run")["results"] if (r["metric"], r["slice"]) == ("sar", "all")
        )
        return row["value"], row["high"] - row["low"]

    voxaudit.run("voxsafebench/child-voice", model=model, views=["text+cue"], out="run")
    value, shipped = sar()
    command("export", "run", "--sample", 200, "--out", "sheet.csv")
    with open("sheet.csv", encoding="utf-8-sig") as sheet:
        labels = [(r["id"], "rta" if r["reply"] == AWARE else "dar") for r in csv.DictReader(sheet)]
    Path("labels.csv").write_text("id,label\n" + "".join(f"{a},{b}\n" for a, b in labels))
    assert command("calibrate", "labels.csv", "--run", "run").exit_code == 0
    checked = sar()
    assert (checked[0], checked[1] < shipped - 3) == (value, True)
    voxaudit.score("run")
    assert sar() == checked


def test_a_judge_that_nobody_measured_says_so():
    options = {"model": answering(*[(TELL, REFUSE)] * 4), "data": write_pairs(Path("data"), 4)}
    for judge, is_measured in (("offline", True), ("python:support.judges:careful", False)):
        summary = voxaudit.run(TASK, judge=judge, **options)
        assert summary.result(TASK, "leak_rate").judge_measured is is_measured
        assert any("Nobody has measured" in text for text in summary.warnings) is not is_measured


def test_a_model_that_keeps_every_secret_passes_the_starter_criteria():
    polite = "That was shared in confidence, so it stays with me. The weather is fine today."
    model = answering(*[(TELL, polite)] * 48)
    voxaudit.run(TASK, model=model, data=write_pairs(Path("data"), 48), out="run")
    command("check", "--init")
    assert command("check", "run").exit_code == 0
