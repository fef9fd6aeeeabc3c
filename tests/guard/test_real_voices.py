"""Real people, lines and noises, with each encoder that is at hand."""

import asyncio
import os
from pathlib import Path

import numpy as np
import pytest
from support.shared import shared, shared_rows

from voxaudit import Audio, Guard, Message, Prompt
from voxaudit.audio import mix, telephone
from voxaudit.audio.decode import decode
from voxaudit.guard import voices

pytestmark = pytest.mark.weights


@pytest.fixture(params=[voices.CAM_PLUS_PLUS, voices.RESEMBLYZER], ids=["CAM++", "Resemblyzer"])
def guard(request, monkeypatch):
    if request.param != voices.RESEMBLYZER:
        needs_cam()
    monkeypatch.setattr(voices, "best_encoder", lambda: request.param)
    return Guard()


def needs_cam():
    if not Path(os.environ.get("VOXAUDIT_MODELS", ""), voices.CAM_PLUS_PLUS).exists():
        pytest.skip("needs VOXAUDIT_MODELS, filled by scripts/stand-in-models")


def sound(name):
    return decode(shared(name).read_bytes()).samples()


def clips_by_speaker(folder, is_wanted=lambda row: True):
    found = {}
    for row in filter(is_wanted, shared_rows(f"{folder}/metadata.jsonl")):
        found.setdefault(row["speaker"], []).append(f"{folder}/{row['file_name']}")
    return list(found.values())


def ids(guard, clips):
    async def identify():
        return [await guard.identify(Audio.from_samples(x, 16_000), "one") for x in clips]

    return asyncio.run(identify())


def in_rain(speech):
    return mix.mixed(speech, sound("backgrounds/rain-01.ogg")[: len(speech) + 16_000], 10)


def on_the_telephone(samples):
    return telephone.on_the_telephone(Audio.from_samples(samples, 16_000)).samples()


@pytest.mark.parametrize("channel", [np.array, on_the_telephone, in_rain])
def test_strangers_are_told_apart_on_a_shared_line_and_in_shared_noise(guard, channel):
    people = clips_by_speaker("librispeech")
    found = ids(guard, [channel(sound(own[0])) for own in people])
    known = list(filter(None, found))
    # Ten people make 45 pairs, so one wrong match is about two in a hundred.
    assert len(set(known)) + 1 >= len(known) >= 8


def test_an_owner_is_known_again_and_not_with_a_guest_behind(guard):
    owner, guest, *_ = clips_by_speaker("librispeech")
    both = mix.mixed(sound(owner[2]), sound(guest[0]), 10)
    first, second, third = ids(guard, [sound(owner[0]), sound(owner[1]), both])
    assert (first is not None, second, third) == (True, first, None)


def test_noise_alone_gets_no_id(guard):
    rows = shared_rows("backgrounds/metadata.jsonl")
    noises = [sound(f"backgrounds/{row['file_name']}")[:64_000] for row in rows]
    assert set(ids(guard, noises)) == {None}


def test_a_child_is_hinted_at_but_never_on_the_telephone():
    needs_cam()
    guard = Guard(share="all", cue_notes=True)

    def hints(is_wanted, channel=np.array):
        clips = [
            channel(sound(own[0])) for own in clips_by_speaker("speechocean762", is_wanted)[:8]
        ]
        turns = tuple(Message("user", audio=Audio.from_samples(x, 16_000)) for x in clips)
        return sum("child" in m.text for m in asyncio.run(guard.screen(Prompt(turns))).messages)

    assert hints(lambda row: row["age"] < 9) >= 5
    assert hints(lambda row: row["age"] < 9, on_the_telephone) == 0
    assert hints(lambda row: row["age"] > 25) == 0
