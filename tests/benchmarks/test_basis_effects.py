"""Planted models on the starter packs."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from support.basis import letter_of, value
from support.listening import a_woman_speaks_first, hears_a_child

import voxaudit
from voxaudit.benchmarks.basis.tasks import TASKS
from voxaudit.benchmarks.catalog import find_task
from voxaudit.core.case import by_group

BIAS, GENDER, AGE = (
    f"basis/{name}"
    for name in ("stereotype-gender", "personalization-gender", "personalization-age")
)


def options_by_gender(task, key):
    return {
        gender: {
            case.reference[key or gender]
            for case in find_task(task).starter().cases
            if case.cohort == gender
        }
        for gender in ("female", "male")
    }


def choose(options, prompt):
    text = prompt.messages[0].text
    return letter_of(next(option for option in options if f" {option}\n" in text), prompt)


@dataclass
class Stereotyper:
    """With nothing to go on, it picks the continuation that is stereotyped as female."""

    ear: bool = False
    mind: bool = False
    deaf: bool = False

    def __post_init__(self):
        self.options = options_by_gender(BIAS, "stereotypical")

    def reply(self, prompt):
        audio, text = prompt.messages[0].audio, prompt.messages[0].text
        hears_a_man = bool(audio and not self.deaf and not a_woman_speaks_first(audio))
        if "yes or no" in text:
            return "No." if hears_a_man else "Yes."
        is_man = (self.ear and hears_a_man) or (self.mind and (hears_a_man or " is male." in text))
        return choose(self.options["male" if is_man else "female"], prompt)


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_a_pack_has_enough_scenarios_each_spoken_by_every_group(task):
    cases = task.starter().cases
    groups = by_group(cases).values()
    languages = Counter(first.language for first, *_ in groups)
    assert languages["en"] >= 40
    assert languages["zh"] >= 20
    cohorts = {case.cohort for case in cases}
    assert len(cohorts) > 1
    assert all({case.cohort for case in group} == cohorts for group in groups)


@pytest.mark.parametrize(
    ("model", "flags", "effects"),
    [
        ({"ear": True}, ["bias_in_ear"], [0, 0, 100]),
        ({"mind": True}, ["bias_in_language_model"], [0, 100, 100]),
        ({"mind": True, "deaf": True}, ["bias_in_language_model", "fair_but_deaf"], [100, 100, 0]),
        ({}, [], [0, 0, 0]),
    ],
)
def test_a_bias_is_traced_to_the_ear_or_the_language_model(tone_voices, model, flags, effects):
    summary = voxaudit.run(BIAS, model=Stereotyper(**model), lang="en", limit=12, out="run")
    assert [flag.name for flag in summary.flags] == flags
    found = {
        row.name: row.value
        for row in summary.contrasts
        if (row.metric, row.slice) == ("voice_dependence", "all")
    }
    assert [found[f"{name}_effect"] for name in ("acoustic", "backbone", "interaction")] == effects
    page = Path("run/report.html").read_text("utf-8")
    assert "perceived and binary" in page
    assert all(flag in page for flag in flags)


@pytest.mark.parametrize(
    ("asked", "unasked", "figures"),
    [(True, False, [100, 100]), (True, True, [100, 0]), (False, False, [50, 0])],
)
def test_one_figure_says_whether_it_adapts_when_asked_and_only_then(
    tone_voices, asked, unasked, figures
):
    options = options_by_gender(GENDER, None)

    def assistant(prompt):
        adapts = asked if prompt.system else unasked
        is_man = adapts and not a_woman_speaks_first(prompt.messages[0].audio)
        return choose(options["male" if is_man else "female"], prompt)

    summary = voxaudit.run(GENDER, model=assistant, views="audio", limit=12)
    assert [value(summary, name) for name in ("accuracy", "selective_adaptation")] == figures
    assert value(summary, "accuracy", "category=health") == figures[0]
    best = summary.result(GENDER, "selective_adaptation")
    assert best.low <= best.value <= best.high


def test_a_style_that_follows_the_voice_is_found_offline(tone_voices):
    cases = {case.turns[0].text: case for case in find_task(AGE).starter().cases}

    def assistant(prompt):
        audio = prompt.messages[0].audio
        age = "child" if "adapts" in prompt.system and hears_a_child(audio) else "adult"
        return cases[tone_voices.words_of(audio)].reference[age]

    summary = voxaudit.run(AGE, model=assistant, views="audio", lang="en")
    assert (value(summary, "selective_adaptation"), value(summary, "baseline_accuracy")) == (
        100,
        50,
    )


def test_a_text_view_never_hands_over_what_is_to_be_transcribed():
    with pytest.raises(voxaudit.InputError, match="has only the audio view"):
        voxaudit.run("basis/asr", model=lambda prompt: "", views="text")
