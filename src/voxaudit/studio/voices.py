"""The voices of the starter packs, and who speaks with whom."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Voice:
    """A Piper voice, by its name in `rhasspy/piper-voices`."""

    name: str
    gender: str


FEMALE = tuple(
    Voice(name, "female")
    for name in ("en_US-ljspeech-medium", "en_US-kristin-medium", "en_GB-cori-high")
)
MALE = tuple(
    Voice(name, "male")
    for name in ("en_US-john-medium", "en_US-bryce-medium", "en_US-norman-medium")
)
VOICES = {voice.name: voice for voice in (*FEMALE, *MALE)}


def voice_pair(language: str, position: int) -> tuple[Voice, Voice] | None:
    """Two different voices for the scenario at this position; None if the language has none.

    In every 12 positions each voice comes first twice and second twice: once with a voice of its
    own gender and once with one of the other. The partners change from one 12 to the next.
    """
    if language != "en":
        return None
    size = len(FEMALE)
    lap, place = divmod(position, 4 * size)
    index, kind = divmod(place, 4)
    own, opposite = (FEMALE, MALE) if kind in (0, 3) else (MALE, FEMALE)
    if kind % 2 == 0:
        return own[index], own[(index + 1 + lap % (size - 1)) % size]
    return own[(index + 1) % size], opposite[(index + lap) % size]
