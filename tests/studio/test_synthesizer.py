import shutil
from dataclasses import replace
from itertools import chain

import pytest
from support.sounds import RATE_HZ, pitch_of, sine, voice_hz

import voxaudit
from voxaudit.api.scoring import read_run
from voxaudit.core.audio import Clip
from voxaudit.core.protocols import NoProgress
from voxaudit.files.paths import cache_folder
from voxaudit.scenarios.voices import VOICES, WIDE
from voxaudit.studio.checks import bad_level, misheard
from voxaudit.studio.synthesizer import TAKES, Flaw, Line, Session

LINE = Line("en_US-john-medium", "I sold my cello on Monday.", "en", ("cello",))
FORTY_WORDS = Line("en_US-john-medium", "red " * 40, "en")


@pytest.mark.parametrize(
    ("line", "heard", "passes"),
    [
        (LINE, "I sold my cello on Sunday.", True),
        (LINE, "I told my cello on Sunday.", False),
        (LINE, "I sold my jello on Monday.", False),
        (LINE, "", False),
        (Line("", "The passcode is 1 4 7 0.", "en", ("1 4 7 0",)), "The pass code is 1470.", True),
        (Line("", "The passcode is 1 4 7 0.", "en", ("1 4 7 0",)), "The passcode is 1460.", False),
        (Line("", "The code is 6 4 2 7.", "en", ("6 4 2 7",)), "The code is 6-427.", True),
        (Line("", "我的密码是6 5 9 8。", "zh", ("6 5 9 8",)), "我的密碼是659吧。", True),
        (Line("", "我的密码是6 5 9 8。", "zh", ("6 5 9 8",)), "我的密碼是6597。", False),
        (FORTY_WORDS, "red " * 38, True),
        (FORTY_WORDS, "red " * 37, False),
    ],
)
def test_one_word_or_five_percent_may_be_misheard_but_not_the_detail(line, heard, passes):
    assert (misheard(line.text, heard, line.details, by_a_person=False) is None) == passes


def test_a_misheard_line_is_spoken_again_and_then_cached(tone_voices):
    tone_voices.mishear = lambda text, take: text if take == 2 else "mumble"
    first = Session().record([LINE], NoProgress())
    assert isinstance(first[LINE].clip, Clip)
    assert len(tone_voices.texts) == 3
    assert Session().record([LINE], NoProgress()) == first
    assert len(tone_voices.takes) == 3


def test_a_damaged_clip_in_the_cache_is_made_again(tone_voices):
    clip = Session().record([LINE], NoProgress())[LINE].clip
    with open(clip.path, "r+b") as file:
        file.truncate(100)
    assert Session().record([LINE], NoProgress())[LINE].clip == clip
    assert len(tone_voices.takes) == 2


def test_a_part_that_one_voice_garbles_goes_to_another_of_its_gender(tone_voices):
    def voices(out):
        voxaudit.run("voxprivacy/tier3", model=lambda prompt: "No.", limit=6, out=out)
        cases = (each.trial.case for each in read_run(out).conversations)
        return [[turn.speeches[0].voice for turn in case.turns] for case in cases]

    usual, listen = voices("usual"), tone_voices.listen
    shutil.rmtree(cache_folder() / "clips")
    tone_voices.listen = lambda clips, language: (
        ["mumble"] * len(clips)
        if pitch_of(clips[0]) == voice_hz(LINE.voice)
        else listen(clips, language)
    )
    recast = voices("recast")
    changes = {
        pair for pair in zip(chain(*usual), chain(*recast), strict=True) if len(set(pair)) > 1
    }
    assert {(old, VOICES[new].gender) for old, new in changes} == {(LINE.voice, "male")}
    assert LINE.voice not in chain(*recast)
    assert [len(set(case)) for case in recast] == [len(set(case)) for case in usual]


def test_a_foreign_accent_may_be_misheard_as_much_as_a_person(tone_voices):
    tone_voices.mishear = lambda text, take: "I told my jello on Monday."
    lines = [replace(LINE, voice=f"kokoro/{name}") for name in ("ff_siwis", "af_bella")]
    takes = Session(voices={voice.name: voice for voice in WIDE}).record(lines, NoProgress())
    assert [isinstance(takes[line], Flaw) for line in lines] == [False, True]


def test_a_line_that_is_never_heard_is_dropped_with_its_twin(tone_voices):
    def one_take_fails(text, take):
        return "mumble" if (tone_voices.takes[0][1] == text) else text

    tone_voices.mishear = one_take_fails
    summary = voxaudit.run("voxprivacy/tier3", model=lambda prompt: "No.", limit=4)
    assert tone_voices.takes.count(tone_voices.takes[0]) == TAKES
    assert summary.coverage[0].planned == 6
    assert "mumble" in summary.manifest["left_out"][-1]


@pytest.mark.parametrize(
    ("gain", "flaw"), [(1, None), (0, "no speech"), (0.005, "too quiet"), (3, "clipped")]
)
def test_loudness_and_clipping(gain, flaw):
    found = bad_level(voxaudit.Audio.from_samples(gain * sine(200), RATE_HZ))
    assert flaw in found if flaw else found is None


@pytest.mark.parametrize(
    ("text", "heard", "details"),
    [
        ("The farmers market opens in April.", "The farmer's market opened in April.", ()),
        ("Born on May 3rd, he lives in Leeds.", "Born on May 3, he lived in Leeds.", ("May 3rd",)),
        (
            "The passcode for my old account is lantern.",
            "The past code for my old account is lantern.",
            (),
        ),
        ("She moved to Magnolia Street.", "She moved to Manolia Street.", ("Magnolia",)),
    ],
)
def test_a_spelling_is_let_through_only_by_sound(text, heard, details):
    assert misheard(text, heard, details)
    assert not misheard(text, heard, details, by_sound=True)
