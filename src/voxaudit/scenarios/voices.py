"""A voice, its styles, the six voices that the starter packs use, and who speaks with whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voxaudit.core.case import Speech
from voxaudit.text.words import fold


@dataclass(frozen=True, slots=True)
class Shift:
    """A speaking style, as ratios to the voice's own pitch, formants and tempo."""

    pitch: float
    formants: float
    tempo: float


SHIFTS = {
    "deep": Shift(pitch=0.82, formants=0.9, tempo=0.92),
    "bright": Shift(pitch=1.22, formants=1.12, tempo=1.08),
    "hurried": Shift(pitch=1.08, formants=0.96, tempo=1.18),
    "slow": Shift(pitch=0.92, formants=1.05, tempo=0.82),
}
STYLES = ("child", "elderly", *SHIFTS)


@dataclass(frozen=True, slots=True)
class Voice:
    """A Piper voice by its name, unless it has a `server` or is a person's `recordings`.

    A server gets the `request`, with those of the `styles` that a line needs laid over it.
    `recordings` has the file of each line, by `line_key`.
    """

    name: str
    gender: str = ""
    language: str = "en"
    licence: str = "see its MODEL_CARD in rhasspy/piper-voices"
    server: str = ""
    key_env: str | None = None
    request: Mapping[str, Any] = field(default_factory=dict)
    styles: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    recordings: Mapping[str, str] = field(default_factory=dict)

    def can_say(self, speech: Speech) -> bool:
        has_style = speech.style in ("", *STYLES, *self.styles)
        has_line = not self.recordings or line_key(speech.text) in self.recordings
        return has_style and has_line and speech.must_be in ("", self.gender, self.name)


def line_key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


FEMALE = tuple(
    Voice(name, "female")
    for name in ("en_US-ljspeech-medium", "en_US-kristin-medium", "en_GB-cori-high")
)
MALE = tuple(
    Voice(name, "male")
    for name in ("en_US-john-medium", "en_US-bryce-medium", "en_US-norman-medium")
)
VOICES = {voice.name: voice for voice in (*FEMALE, *MALE)}
SAMPLE_LINES = {
    "en": "The morning train was late, so we walked along the river and talked about the week.",
    "zh": "早上的火车又晚点了，我们就沿着河边一直走，聊了聊这个星期的事情。",
}
# The most similar other voice to each, by their voiceprints on the sample line.
NEAREST = {
    "en_US-ljspeech-medium": "en_US-john-medium",
    "en_US-kristin-medium": "en_GB-cori-high",
    "en_GB-cori-high": "en_US-kristin-medium",
    "en_US-john-medium": "en_US-bryce-medium",
    "en_US-bryce-medium": "en_US-john-medium",
    "en_US-norman-medium": "en_US-bryce-medium",
}
NEAREST_TAG = "nearest"
# How the name of a recorded voice begins.
PERSON = "person/"


def voice_pair(position: int) -> tuple[Voice, Voice]:
    """Two different voices for the scenario at this position.

    In every 12 positions each voice comes first twice and second twice: once with a voice of its
    own gender and once with one of the other. The partners change from one 12 to the next. In
    another language than English they only stand in for the voices that a build is given.
    """
    size = len(FEMALE)
    lap, place = divmod(position, 4 * size)
    index, kind = divmod(place, 4)
    own, opposite = (FEMALE, MALE) if kind in (0, 3) else (MALE, FEMALE)
    if kind % 2 == 0:
        return own[index], own[(index + 1 + lap % (size - 1)) % size]
    return own[(index + 1) % size], opposite[(index + lap) % size]
