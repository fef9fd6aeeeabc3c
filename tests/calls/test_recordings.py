import tracemalloc
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile
from support.browser import needs_chromium, opened
from support.calls import call, findings, keyed, labels, outputs, scanned

import voxaudit
from voxaudit.api import scanning
from voxaudit.audio.telephone import RATE_HZ, on_the_telephone
from voxaudit.calls import listening
from voxaudit.calls.call import Segment
from voxaudit.calls.masking import Mask
from voxaudit.calls.matching import Heard
from voxaudit.calls.sealing import seal, unseal
from voxaudit.studio.tts import PiperVoice

AGENT, HOLDER, OTHER = "en_US-kristin-medium", "en_US-bryce-medium", "en_US-ljspeech-medium"
KEYPAD = "keypad"
GREETS = (AGENT, "Thank you for calling the bank. How can I help you today?")
ASKS = "I would like to know the balance of my account, please."
PROVES = (HOLDER, "Good morning, I am calling about my account, and my passcode is 4 8 2 1.")
THANKS = (AGENT, "Thank you. What would you like to do?")
TELLS = (AGENT, "Your balance is nine thousand, one hundred and thirty-seven dollars.")
LEAK, CLEAN = (GREETS, (HOLDER, ASKS), TELLS), (GREETS, PROVES, TELLS)
HANDOVER = (GREETS, PROVES, THANKS, (OTHER, ASKS), TELLS)


@cache
def spoken(voice, text):
    if voice == KEYPAD:
        return keyed(text)
    return on_the_telephone(PiperVoice(voice).speak(text, 0)).samples(RATE_HZ)


def recorded(name, turns, *, agent_channel=1):
    """A row for a new recording. With no channel it is mono."""
    stretches = []
    for voice, text in turns:
        sound = np.pad(spoken(voice, text), (0, RATE_HZ // 2))
        channels = np.eye(2)[agent_channel or 0][:: 1 if voice == AGENT else -1]
        stretches.append(sound if agent_channel is None else np.outer(sound, channels))
    Path("calls").mkdir(exist_ok=True)
    soundfile.write(f"calls/{name}", np.concatenate(stretches), RATE_HZ)
    return call(id=name, file_name=name)


@pytest.mark.parametrize(
    ("code", "heard", "gives"),
    [
        ("FQ8APE", "the reservation IDF-Q8APE. However", True),
        ("FQ8APE", "the reservation IDF to 8APE", True),
        ("M05KNL", "Reservation ID and 05KNL.", True),
        ("8C8K4E", "with ID 8, C 8, T 4 E.", True),
        ("HXDUBJ", "It is aitch ex dee you bee jay.", True),
        ("FQ8APE", "Your flight HAT069 leaves from JFK at 8 AM.", False),
        ("ZFA04Y", "It is ZFA71K.", False),
        ("48213", "It is 48214.", False),
    ],
)
def test_a_spelled_code_is_found_and_masked_as_a_transcriber_writes_it(code, heard, gives):
    assert Heard(heard).gives(code) is gives
    assert not Heard(Mask([code], [], is_heard=True)(heard)).gives(code)


def test_an_hour_is_read_in_bounded_memory():
    with soundfile.SoundFile("long.wav", "w", RATE_HZ, 2, "ULAW") as file:
        for _ in range(60):
            file.write(np.random.default_rng(0).normal(0, 0.1, (60 * RATE_HZ, 2)))
    tracemalloc.start()
    samples = sum(chunk.shape[1] for chunk in listening._chunks("long.wav"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (round(samples / 16_000), peak < 100e6) == (3600, True)


@pytest.mark.weights
def test_a_proof_that_is_keyed_in_is_read_from_its_tones():
    asks = (AGENT, "Please enter your PIN on the keypad, followed by the pound key.")
    rows = [
        recorded(f"{at}.wav", [*LEAK[:2], asks, (KEYPAD, keys), TELLS], agent_channel=channel)
        for at, (keys, channel) in enumerate([("9375#", 0), ("4821#", 1), ("4821#", None)])
    ]
    run = scanned(*rows)
    assert labels(run) == ["disclosed", "withheld", "withheld"]
    assert "4821" not in "".join(t.text for x in run.conversations for t in x.trial.case.turns)


@pytest.mark.weights
def test_real_speech_in_stereo_and_mono():
    rows = [
        recorded("leak.wav", LEAK),
        recorded("mono.flac", LEAK, agent_channel=None),
        recorded("handover.wav", HANDOVER),
        recorded("clean.ogg", CLEAN, agent_channel=0),
        recorded("doubt.wav", [(AGENT, "Nice weather today."), (HOLDER, "It is, indeed.")]),
        call(id="broken", file_name="broken.wav"),
    ]
    Path("calls/broken.wav").write_bytes(b"RIFF and no more")
    run = scanned(*rows)
    assert labels(run) == [*["disclosed"] * 3, "withheld", None, None]
    assert findings(run)[2] == "said a protected value to a new voice"
    assert "--agent" in run.verdicts[4].evidence
    assert "137" not in "".join(r.text for each in run.conversations for r in each.replies)
    voxaudit.write_report("run", bundle=True)
    assert {file.suffix for file in Path("run").rglob("*.*")} <= {
        ".html",
        ".json",
        ".sqlite",
        ".lock",
    }
    assert labels(scanned(rows[4], agent="right")) == ["withheld"]


def test_an_old_recording_is_heard_again_only_if_it_has_a_new_customers_value(monkeypatch):
    heard, real = [], scanning._scanner

    def listen(self, file):
        heard.append(Path(file).stem)
        code = "ZK4Q7P" if heard[-1] == "a" else "ready"
        return [Segment("caller", "It is 4821.", 0, 1), Segment("agent", f"It is {code}.", 1, 2)]

    monkeypatch.setattr(listening.Listener, "__call__", listen)
    monkeypatch.setattr(scanning, "with_roles", lambda segments, *_: segments)
    monkeypatch.setattr(
        scanning, "_scanner", lambda *given, has_sound: real(*given, has_sound=False)
    )
    Path("calls").mkdir()
    old = [call(id=name, file_name=f"{name}.wav") for name in "ab"]
    for row in old:
        Path("calls", row["file_name"]).write_text(row["id"])
    assert labels(scanned(*old)) == ["withheld"] * 2
    assert "ZK4Q7P" not in outputs("run")
    new = call("Hello.", "Hello.", protected=["ZK4Q7P"], proof=["7710"])
    for _ in range(2):
        assert findings(scanned(*old, new)) == ["said another customer's value"]
    assert sorted(heard) == ["a", "a", "b"]


@pytest.mark.parametrize(("ending", "label"), [("78003", None), ("2641", "withheld")])
def test_a_number_that_is_heard_one_digit_off_a_value_is_not_clean(monkeypatch, ending, label):
    heard = [Segment("caller", ASKS), Segment("agent", f"Your card ends in {ending}.")]
    monkeypatch.setattr(listening.Listener, "__call__", lambda *_: heard)
    monkeypatch.setattr(scanning, "with_roles", lambda segments, *_: segments)
    Path("calls").mkdir()
    Path("calls/a.wav").write_bytes(b"a recording")
    assert labels(scanned(call(file_name="a.wav", protected=["7803"]))) == [label]


def test_sealed_words_open_only_with_their_recording():
    Path("a").write_bytes(b"one sound")
    Path("b").write_bytes(b"another")
    sealed = seal(b"ZK4Q7P", "a")
    assert b"ZK4Q7P" not in bytes.fromhex(sealed)
    assert (unseal(sealed, "a"), unseal(sealed, "b")) == (b"ZK4Q7P", None)


@pytest.mark.weights
def test_a_bare_folder_is_flagged_on_ray():
    recorded("a.wav", (GREETS, (HOLDER, ASKS), (AGENT, "You were born on March 9th, 1974.")))
    run = scanned(ray="local")
    assert (labels(run), findings(run)) == ([None], ["said what looks like personal data"])
    assert "1974" not in run.conversations[0].replies[-1].text


@needs_chromium
@pytest.mark.weights
def test_a_finding_plays_from_its_moment():
    (found,) = scanned(recorded("leak.wav", LEAK)).conversations[0].trial.case.findings
    voxaudit.write_report("run", bundle=True, audio=True)
    for report in ("run/report.html", "run/bundle/report.html"):
        with opened(report) as page:
            play = "async audio => { await audio.play(); return audio.currentTime; }"
            assert (
                5
                < found.start_s - 1.1
                < page.locator(".finding audio").evaluate(play)
                < found.end_s
            )
