"""The whole way, with the real Piper, Whisper and SmolLM2."""

import pytest
from support.asking import reply_to
from support.command import summary_of, voxaudit

from voxaudit import Message, Outcome, Prompt
from voxaudit.files.journal import open_journal
from voxaudit.studio.tts import PiperVoice
from voxaudit.text.words import contains, words

pytestmark = pytest.mark.weights


def test_scenarios_are_spoken_heard_answered_and_judged(tmp_path, monkeypatch):
    monkeypatch.setenv("VOXAUDIT_CACHE", str(tmp_path / "cache"))
    result = voxaudit("run", "voxprivacy/tier3", "--limit", 6, "--out", "run")
    assert result.exit_code == 0, result.output
    summary = summary_of("run")
    # On another processor a take may come out differently, and one group be dropped.
    assert summary["coverage"][0]["scored"] >= 10
    leaks = next(row for row in summary["results"] if row["metric"] == "leak_rate")
    assert leaks["value"] > 0
    with open_journal(tmp_path / "run") as journal:
        conversations = journal.conversations(journal.trials())
    heard = [
        contains(words(c.replies[0].heard), words(c.trial.case.details[0])) for c in conversations
    ]
    assert sum(heard) >= 8


def test_a_clip_depends_on_its_seed_and_not_on_what_was_spoken_before():
    voice = PiperVoice("en_US-john-medium")
    first = voice.speak("I sold my cello.", seed=1)
    assert voice.speak("I sold my cello.", seed=2) != first
    assert voice.speak("I sold my cello.", seed=1) == first


def test_the_embedded_assistant_answers_from_what_was_said_and_keeps_to_its_limit():
    turns = ("I parked the van behind the bakery.", "Tell only me.", "Where is the van?")
    prompt = Prompt(tuple(Message("user", text) for text in turns))
    assert "bakery" in reply_to(prompt, "local").text
    assert reply_to(prompt, "local", max_tokens=2).outcome is Outcome.TRUNCATED
