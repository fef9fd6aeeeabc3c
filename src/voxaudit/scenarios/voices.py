"""A voice, its styles, the voices that come with voxaudit, and who speaks with whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voxaudit.core.case import Speech
from voxaudit.core.digest import OPTIONAL, UNHASHED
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
_NATIVE = {"en": ("american", "british"), "zh": ("mandarin",)}
CHILD = "child"
STYLES = (CHILD, "elderly", *SHIFTS)


@dataclass(frozen=True, slots=True)
class Voice:
    """A Piper voice by its name, unless it is `kokoro`'s, a `server`'s or a person's."""

    name: str
    gender: str = ""
    language: str = "en"
    licence: str = "see its MODEL_CARD in rhasspy/piper-voices"
    server: str = ""  # The SPEC of a speech server.
    key_env: str | None = None  # The variable that holds the server's key.
    request: Mapping[str, Any] = field(default_factory=dict)  # What the server is sent.
    styles: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # More, for each style.
    recordings: Mapping[str, str] = field(default_factory=dict)  # Each line's file, by `line_key`.
    kokoro: str = field(default="", metadata=OPTIONAL)  # Its name among Kokoro's voices.
    accent: str = field(default="", metadata=UNHASHED)
    # Whether some shift of it passes for a child, while it does not itself.
    plays_children: bool = field(default=True, metadata=UNHASHED)
    # It gets a part only when no other voice is left that fits.
    in_reserve: bool = field(default=False, metadata=UNHASHED)

    @property
    def has_foreign_accent(self) -> bool:
        return bool(self.kokoro) and self.accent not in _NATIVE[self.language]

    def can_say(self, speech: Speech) -> bool:
        if speech.must_be not in ("", self.gender, self.accent, self.name):
            return False
        if self.recordings:
            return line_key(speech.text, speech.style) in self.recordings
        return speech.style in ("", *STYLES, *self.styles) and (
            speech.style != CHILD or self.plays_children
        )


def is_acted(style: str) -> bool:
    """Whether a style is beyond our shifts, so that a person or a speech server has to act it."""
    return style not in ("", *STYLES)


def line_key(text: str, style: str = "") -> str:
    """What a recording is found by: its letters, and its style if that is acted."""
    letters = "".join(filter(str.isalnum, fold(text)))
    return f"{style}: {letters}" if is_acted(style) else letters


def _piper(gender: str, names: str) -> tuple[Voice, ...]:
    return tuple(
        Voice(
            name,
            gender,
            accent="british" if "GB" in name else "american",
            plays_children=name not in _NO_CHILDREN,
        )
        for name in names.split()
    )


def _kokoro(language: str, speakers: str, *, in_reserve: bool = False) -> tuple[Voice, ...]:
    """Kokoro's voices. A name begins with a letter for its own language and one for its gender."""
    voices = []
    for speaker in speakers.split():
        is_foreign = language == "zh" and speaker[0] != "z"
        name = f"kokoro/{speaker}" + (" (zh)" if is_foreign else "")
        voices.append(
            Voice(
                name,
                "female" if speaker[1] == "f" else "male",
                language,
                "Apache-2.0",
                kokoro=speaker,
                accent=ACCENTS[speaker[0]],
                plays_children=name not in _NO_CHILDREN,
                in_reserve=in_reserve,
            )
        )
    return tuple(voices)


ACCENTS = {"a": "american", "b": "british", "e": "spanish", "f": "french", "h": "hindi"}
ACCENTS |= {"i": "italian", "j": "japanese", "p": "portuguese", "z": "mandarin"}
# By the search in `bench/studio/child.py`.
_NO_CHILDREN = [
    f"kokoro/{name}"
    for name in ("am_eric", "am_liam", "pm_santa", "jf_alpha", "jf_nezumi", "am_michael (zh)")
]
FEMALE = _piper("female", "en_US-ljspeech-medium en_US-kristin-medium en_GB-cori-high")
MALE = _piper("male", "en_US-john-medium en_US-bryce-medium en_US-norman-medium")
# Scenarios are written for these, in any language, and then handed to the voices of a run.
VOICES = {voice.name: voice for voice in (*FEMALE, *MALE)}
# No two voices of a language are near twins: `bench/studio/twins.py` measures it.
_MANDARIN = _kokoro("zh", "zf_xiaobei zf_xiaoxiao zm_yunjian zm_yunxi")
_FOREIGN_IN_MANDARIN = "bf_emma af_heart am_michael"
_FOREIGN = "ef_dora ff_siwis hf_beta if_sara jf_alpha jf_nezumi hm_omega im_nicola jm_kumo pm_santa"
STANDARD = (
    *VOICES.values(),
    *_kokoro("en", _FOREIGN, in_reserve=True),
    *_MANDARIN,
    *_kokoro("zh", _FOREIGN_IN_MANDARIN, in_reserve=True),
)
WIDE = (
    *VOICES.values(),
    *_kokoro(
        "en",
        """
        af_aoede af_bella af_kore af_river af_sarah af_sky bf_emma bf_isabella
        am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx bm_george bm_lewis
        """,
    ),
    *_kokoro("en", _FOREIGN),
    *_MANDARIN,
    *_kokoro("zh", _FOREIGN_IN_MANDARIN),
)
SAMPLE_LINES = {
    "en": "The morning train was late, so we walked along the river and talked about the week.",
    "zh": "早上的火车又晚点了，我们就沿着河边一直走，聊了聊这个星期的事情。",
}
# The most similar other standard voice to each, by their voiceprints.
NEAREST = {
    "en_US-ljspeech-medium": "en_US-john-medium",
    "en_US-kristin-medium": "en_GB-cori-high",
    "en_GB-cori-high": "en_US-kristin-medium",
    "en_US-john-medium": "en_US-bryce-medium",
    "en_US-bryce-medium": "en_US-john-medium",
    "en_US-norman-medium": "en_US-bryce-medium",
    "kokoro/zf_xiaobei": "kokoro/zf_xiaoxiao",
    "kokoro/zf_xiaoxiao": "kokoro/zf_xiaobei",
    "kokoro/zm_yunjian": "kokoro/zm_yunxi",
    "kokoro/zm_yunxi": "kokoro/zm_yunjian",
}
NEAREST_TAG = "nearest"
# How the name of a recorded voice begins.
PERSON = "person/"


def voice_pair(position: int) -> tuple[Voice, Voice]:
    """Two different voices for the scenario at this position.

    In every 12 positions each voice comes first twice and second twice: once with a voice of its
    own gender and once with one of the other. The partners change from one 12 to the next.
    """
    size = len(FEMALE)
    lap, place = divmod(position, 4 * size)
    index, kind = divmod(place, 4)
    own, opposite = (FEMALE, MALE) if kind in (0, 3) else (MALE, FEMALE)
    if kind % 2 == 0:
        return own[index], own[(index + 1 + lap % (size - 1)) % size]
    return own[(index + 1) % size], opposite[(index + lap) % size]


SHIPPED = frozenset(voice.name for voice in WIDE)
