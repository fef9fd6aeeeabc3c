"""Tell a model in words what only the sound shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voxaudit.guard.screen import Exchange

_NOTES = {
    "en": ("Speaker {}", "Other people can be heard nearby.", "Unknown speaker"),
    "zh": ("说话人{}", "附近能听到其他人。", "说话人不明"),
}


def with_cue_notes(exchanges: Sequence[Exchange], language: str) -> Iterator[Exchange]:
    """Speakers are numbered as they first speak. A turn without sound or id gets no note."""
    speaker, company, unknown = _NOTES[language]
    numbers: dict[str, int] = {}
    for exchange in exchanges:
        turn, who = exchange.turn, exchange.who
        if who.name:
            known = [numbers[name] for name in who.names if name in numbers]
            note = speaker.format(min(known, default=len(numbers) + 1))
            numbers.setdefault(who.name, len(numbers) + 1)
        else:
            note = company if who.why == "two voices" else unknown
        noted = replace(turn, text=f"{turn.text} [{note}]".strip())
        yield replace(exchange, turn=noted) if turn.audio or turn.speaker else exchange
