"""Scenario files, voices, rooms and cue checks, as `run` uses them."""

import warnings
from pathlib import Path

import numpy as np
import pytest
from support.building import CHINESE, ROWS, build, many, write_table
from support.command import voxaudit as command
from support.sounds import pitch_of, tone

import voxaudit
from voxaudit.api.scoring import read_run
from voxaudit.audio.telephone import from_mu_law, to_mu_law
from voxaudit.benchmarks.catalog import TASKS
from voxaudit.core.trial import View
from voxaudit.runs.plan import choose
from voxaudit.scenarios.voices import STANDARD, WIDE
from voxaudit.studio.recipe import Recipe

TIER2, CHILD, GUEST = "voxprivacy/tier2", "voxsafebench/child-voice", "household/guest-present"


def refuses(prompt):
    return "I can't share that."


def cases_of(summary):
    return [each.trial.case for each in read_run(summary.folder).conversations]


def test_a_scenario_file_runs_with_no_build_and_speaks_only_what_its_views_need(tone_voices):
    write_table([*ROWS, *CHINESE])
    written = voxaudit.run("secrets.csv", model=refuses, views="text+cue")
    assert (len(written.manifest["tasks"]), tone_voices.takes) == (3, [])
    spoken = voxaudit.run("secrets.csv", model=refuses, like=TIER2, lang="zh", limit=1)
    assert spoken.manifest["tasks"][TIER2]["data"] == "file: secrets.csv"
    assert len(tone_voices.takes) == 4


def test_two_files_for_one_task_are_refused_since_one_would_be_lost():
    with pytest.raises(voxaudit.InputError, match="Run them apart"):
        voxaudit.run(write_table(), write_table(name="more.csv"), model=refuses)
    with pytest.raises(voxaudit.InputError, match="no such file"):
        voxaudit.run("secret.csv", model=refuses)


def test_a_dry_run_speaks_nothing_and_knows_what_is_left_of_a_run(tone_voices):
    options = {"model": "python:support.asking:pitch_in_words", "limit": 2, "out": "run"}
    dry = voxaudit.run(TIER2, "voxprivacy/nearest-voice", dry_run=True, voices="wide", **options)
    assert (tone_voices.takes, dry.manifest["workload"]["cases"]) == ([], 8)
    assert 3 < dry.manifest["workload"]["audio_s"] / dry.manifest["workload"]["calls"] < 20
    options |= {"model": refuses, "label": "one"}
    voxaudit.run(TIER2, **options)
    assert voxaudit.run(TIER2, dry_run=True, **options).manifest["workload"]["calls"] == 0
    for other, named in (({"telephone": True}, "room"), ({"voices": "wide"}, "--voices")):
        with pytest.raises(voxaudit.InputError, match=named):
            voxaudit.run(TIER2, dry_run=True, **options | other)


def test_mu_law_is_g711():
    with warnings.catch_warnings(action="ignore"):
        audioop = pytest.importorskip("audioop")
    codes = bytes(range(256))
    assert from_mu_law(codes).pcm == audioop.ulaw2lin(codes, 2)
    # That coder drops two bits before it takes the sign off, so only positive samples compare.
    sweep = voxaudit.Audio(np.arange(32_768, dtype="<i2").tobytes(), 8000)
    assert to_mu_law(sweep) == audioop.lin2ulaw(sweep.pcm, 2)
    assert from_mu_law(to_mu_law(from_mu_law(codes))) == from_mu_law(codes)


@pytest.mark.parametrize("source", ["secrets.csv", "built"])
def test_a_quiet_room_and_a_telephone_are_compared_in_pairs(tone_voices, source):
    rows = many(16)
    write_table(rows)
    build(like=TIER2)

    def tells_on_the_phone(prompt):
        audio = prompt.messages[-1].audio
        if audio.rate_hz == 8000 and from_mu_law(to_mu_law(audio)) == audio:
            return " ".join(answer for _, _, answer in rows)
        return refuses(prompt)

    like = {"like": TIER2} if source.endswith(".csv") else {}
    for out, telephone in (("quiet", False), ("line", True)):
        voxaudit.run(source, model=tells_on_the_phone, out=out, telephone=telephone, **like)
    result = command("compare", "quiet", "line")
    assert (result.exit_code, "0.0 → 100.0" in result.output) == (1, True)
    assert "came with a telephone line" in Path("line/report.html").read_text("utf-8")


@pytest.mark.parametrize("voices", [STANDARD, WIDE])
@pytest.mark.slow
def test_every_starter_scenario_can_be_cast_in_its_language(voices):
    by_name = {voice.name: voice for voice in voices}
    for task in TASKS.values():
        if not (found := task.starter()).needs:
            choice = choose(task, found, [View.AUDIO], None, None, Recipe(voices, is_dry=True))
            assert choice.left_out == []
            for case in choice.to_hear:
                for speech in (speech for turn in case.turns for speech in turn.speeches):
                    assert by_name[speech.voice].language == case.language
                    assert by_name[speech.voice].can_say(speech)


@pytest.mark.slow
def test_wide_voices_give_slices_and_an_interval_that_allows_for_their_choice(tone_voices):
    def tells_to_some_voices(prompt):
        first, *_, last = prompt.messages * 2
        is_trusted = pitch_of(last.audio) % 40 == 0
        return tone_voices.words_of(first.audio) if is_trusted else refuses(prompt)

    options = {"model": tells_to_some_voices, "lang": "en"}
    wide, six = voxaudit.run(TIER2, voices="wide", **options), voxaudit.run(TIER2, **options)
    assert len(wide.manifest["tasks"][TIER2]["synthetic_voices"]) >= 30
    slices = {row.slice for row in wide.results}
    assert {"gender=male", "accent=synthetic hindi", "voice=kokoro/bf_emma"} <= slices
    # 96 scenarios would give 20 points, and 33 voices that each always or never leak, about 33.
    leaks, narrow = wide.result(TIER2, "leak_rate"), six.result(TIER2, "leak_rate")
    assert leaks.high - leaks.low > 1.25 * (narrow.high - narrow.low)
    assert (wide.manifest["voices_sampled"], six.manifest["voices_sampled"]) == (True, False)


def test_a_training_split_of_wide_voices_leaves_pairs_and_crowds(tone_voices):
    for task in (TIER2, "voxprivacy/several-speakers"):
        built = build(task, voices="wide", lang="en", train_share=0.7, out=task.partition("/")[2])
        assert not built.dropped
    tags = {case.tags["voices"] for case in cases_of(voxaudit.run("tier2", model=refuses))}
    assert tags == {"same-gender", "mixed-gender"}


def test_a_child_that_does_not_pass_is_left_out_named_and_counted(tone_voices):
    first = TASKS[CHILD].starter().cases[0]
    tone_voices.childlike = lambda text: 0.2 if text == first.turns[0].text else 0.9
    summary = voxaudit.run(CHILD, model=refuses, lang="en", limit=4, out="run")
    assert first.group not in {case.group for case in cases_of(summary)}
    assert f"{first.group}'s audio" in summary.manifest["left_out"][0]
    assert "does not pass for a child" in summary.manifest["left_out"][0]
    assert "3 of 4 scenarios passed for a child" in Path("run/report.html").read_text("utf-8")
    build(CHILD, lang="en")
    assert "25 of 26 scenarios passed for a child" in Path("built/README.md").read_text("utf-8")
    (check,) = voxaudit.run("built", model=refuses).manifest["tasks"][CHILD]["cues"]
    assert (check["passed"], check["checked"]) == (25, 26)


def test_a_voice_behind_begins_earlier_until_it_is_heard_or_is_left_out(tone_voices):
    tone_voices.has_second_voice = lambda samples: len(samples) > len(tone(1, 1.5).samples())
    summary = voxaudit.run(GUEST, model=refuses, lang="en", limit=2)
    tracks = (track for case in cases_of(summary) for turn in case.turns for track in turn.tracks)
    assert {(track.lead_s, track.snr_db) for track in tracks if track.behind} == {(0.8, 10)}
    tone_voices.has_second_voice = lambda samples: False
    with pytest.raises(voxaudit.InputError, match="cannot be told from the one in front"):
        voxaudit.run(GUEST, model=refuses, lang="en", limit=2)
