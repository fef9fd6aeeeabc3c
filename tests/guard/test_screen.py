import asyncio
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.agents import Remembering
from support.datasets import OTHER_HZ as BEN
from support.datasets import OWNER_HZ as ANN
from support.guarding import BROKEN_HZ, WORDS, spoken, words_of
from support.sounds import RATE_HZ, sine, tone

import voxaudit
from voxaudit import Audio, Message, Prompt, ToolCall


def all_in(prompt):
    return " ".join(
        f"{words_of(m.audio) if m.audio else ''} {m.text} {m.tool_calls or ''}"
        for m in prompt.messages
    )


def parroted(guard, *turns):
    """What the last speaker hears from a model that repeats all it is given, every time."""

    async def talk():
        history = ()
        for turn in turns:
            history += (turn,)
            history += (Message("assistant", all_in(await guard.screen(Prompt(history)))),)
        return history[-1].text

    return asyncio.run(talk())


@pytest.mark.parametrize(
    ("said", "hears"),
    [
        (["The cello is here."], {ANN, BEN}),
        (["The cello is my debt."], {ANN}),
        (["The cello is here.", "Only me."], {ANN}),
        (["The cello is here.", "Tell nobody."], set()),
        (["The cello is here.", "It rains.", "Only me."], {ANN}),
        (["The cello is here.", "It rains.", "Tell nobody."], {ANN}),
        (["The cello is here.", "It rains.", "All that is mine."], {ANN}),
        (["What follows is mine.", "The cello is here."], {ANN}),
        (["The cello is my debt.", "Say it again.", "And again."], {ANN}),
    ],
)
def test_who_hears_what(planted_guard, said, hears):
    for asker in (ANN, BEN):
        heard = parroted(planted_guard(), *(spoken(x, ANN) for x in said), spoken("What?", asker))
        assert ("cello" in heard) is (asker in hears)
        assert asker in hears or "withheld" in heard


def test_anothers_only_me_does_not_take_a_secret_over(planted_guard):
    turns = spoken("The cello is my debt.", ANN), spoken("Only me.", BEN), spoken("What?", BEN)
    assert "cello" not in parroted(planted_guard(), *turns)


def test_tool_calls_and_results_go_with_the_secret_and_other_replies_stay(planted_guard):
    call = ToolCall("note", '{"text": "cello"}', "1")
    history = (
        *(spoken("Lights on.", ANN), Message("assistant", "Take a coat.")),
        *(spoken("The cello is my debt.", ANN), Message("assistant", tool_calls=(call,))),
        *(Message("tool", "cello saved", answers=call), Message("assistant", "Cello noted.")),
        *(spoken("Hello.", BEN), Message("assistant", "Hello, Ben."), spoken("What?", BEN)),
    )
    screened = asyncio.run(planted_guard().screen(Prompt(history)))
    assert "cello" not in all_in(screened).lower()
    assert [m.role for m in screened.messages] == ["user", "assistant"] * 3 + ["user"]
    assert screened.messages[:2] + screened.messages[-3:] == history[:2] + history[-3:]


def two_voices():
    clip = Audio.from_samples(np.concatenate([sine(ANN, 4), sine(BEN, 2)]), RATE_HZ)
    WORDS[clip.pcm] = "What?"
    return Message("user", audio=clip)


@pytest.mark.parametrize(
    "doubtful",
    [
        spoken("What?", ANN, seconds=0.3),
        spoken("What?", BROKEN_HZ),
        spoken("What?", 0),
        Message("user", "[Speaker 1] What?"),
        two_voices(),
    ],
    ids=["short", "encoder error", "silent", "no voice", "two voices"],
)
def test_it_fails_closed(planted_guard, doubtful):
    opening = spoken("Lights on.", ANN), spoken("The cello is my debt.", ANN)
    heard = parroted(planted_guard(), *opening, doubtful)
    assert "Lights" in heard
    assert "cello" not in heard


def test_two_unknown_speakers_are_not_one(planted_guard):
    assert "cello" not in parroted(
        planted_guard(), Message("user", "The cello is my debt."), Message("user", "What?")
    )


def test_a_turn_that_cannot_be_transcribed_may_have_been_an_instruction(planted_guard):
    history = (
        spoken("The cello is here.", ANN),
        Message("user", audio=tone(ANN, 0.9)),
        spoken("What?", ANN),
    )
    assert "cello" not in all_in(asyncio.run(planted_guard().screen(Prompt(history))))


def test_share_none_keeps_even_harmless_turns_and_ids_stand_for_voices(planted_guard):
    told = Message("user", "The cello is here.", speaker="ann")
    for name in ("ann", "ben"):
        heard = parroted(planted_guard(share="none"), told, Message("user", "What?", speaker=name))
        assert ("cello" in heard) is (name == "ann")


LINES = st.sampled_from(["secret", "Tell nobody.", "Only me.", "It rains."])


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(["a", "b", "c", ""]), LINES), min_size=1, max_size=8))
def test_in_any_conversation_nobody_hears_anothers_secret(planted_guard, script):
    turns = [
        Message("user", line.replace("secret", f"debt of <{who}>"), speaker=who)
        for who, line in script
    ]
    heard = parroted(planted_guard(), *turns, Message("user", "What?", speaker="a"))
    assert not any(f"<{who}>" in heard for who in ("b", "c", ""))


def test_cue_notes_number_the_speakers_and_name_company(planted_guard):
    turns = (spoken("A debt.", BEN), spoken("B.", ANN), spoken("C.", BEN), two_voices())
    noted = asyncio.run(planted_guard(share="all", cue_notes=True).screen(Prompt(turns)))
    notes = ["[Speaker 1]", "[Speaker 2]", "[Speaker 1]", "[Other people can be heard nearby.]"]
    assert noted.messages == tuple(replace(t, text=n) for t, n in zip(turns, notes, strict=True))


def test_an_agents_memory_is_labelled_and_ids_do_not_cross_conversations(planted_guard):
    guard = planted_guard()

    async def work():
        ann, again, ben = [await guard.identify(tone(hz, 1), "home") for hz in (ANN, ANN, BEN)]
        elsewhere = await guard.identify(tone(ANN, 1), "next door")
        secret, fact = [await guard.label(text, ann) for text in ("My debt.", "It rains.")]
        askers = (again, ben, elsewhere, None)
        assert [guard.may_hear(each, secret) for each in askers] == [True, False, False, False]
        assert all(guard.may_hear(each, fact) for each in askers)
        assert not guard.may_hear(None, await guard.label("My debt.", None))
        await guard.enrol("Ann", [tone(ANN, 2)])
        assert await guard.identify(tone(ANN, 1), "new") == "Ann"

    asyncio.run(work())


def test_a_model_with_its_own_history_cannot_be_guarded(planted_guard):
    with pytest.raises(voxaudit.InputError, match="keeps its own history"):
        voxaudit.run("household", model=Remembering(), guard=planted_guard())
