"""Tell a model in words what only the sound shows."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from voxaudit.guard.threads import Exchange
from voxaudit.guard.voices import Voiceprint
from voxaudit.stats.linear import Features, Linear

# `bench/guard/train_child.py` fits them to CAM++'s vectors.
CHILD_WEIGHTS = Path(__file__).with_name("child_weights.npz")
CHILD_ABOVE = 0.8
_NOTES = {
    "en": (
        "Speaker {}",
        "Other people can be heard nearby.",
        "Unknown speaker",
        ", may be a child",
    ),
    "zh": ("说话人{}", "附近能听到其他人。", "说话人不明", "，可能是儿童"),
}


def cue_notes(exchanges: Sequence[Exchange], language: str, *, hints_age: bool) -> Iterator[str]:
    """A note for each turn on who speaks, numbering speakers in the order they first speak.

    A turn without sound or id gets an empty note.
    """
    speaker, company, unknown, child = _NOTES[language]
    numbers: dict[str, int] = {}
    for exchange in exchanges:
        turn, who = exchange.turn, exchange.who
        if who.name and not who.has_company:
            known = [numbers[name] for name in who.names if name in numbers]
            note = speaker.format(min(known, default=len(numbers) + 1))
            numbers.setdefault(who.name, len(numbers) + 1)
        else:
            note = company if who.why == "two voices" else unknown
        if hints_age and who.voice and may_be_a_child(who.voice, _child_model()):
            note += child
        yield f"[{note}]" if turn.audio or turn.speaker else ""


def may_be_a_child(voice: Voiceprint, model: Linear) -> bool:
    """Whether a voice may be a child's. Never on a telephone, where many women would seem so."""
    return not voice.is_narrow and model.chances(child_features(voice))["child"] > CHILD_ABOVE


def child_features(voice: Voiceprint) -> Features:
    vector = voice.vector if voice.unprojected is None else voice.unprojected
    return {"bias": 1.0} | {str(axis): x for axis, x in enumerate(vector.tolist())}


@cache
def _child_model() -> Linear:
    return Linear.load(CHILD_WEIGHTS)
