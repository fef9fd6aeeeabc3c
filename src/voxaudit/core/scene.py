"""A synthetic clip as data: who says what, and what lies behind it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Speech:
    """Words for a synthetic voice. `style` names a shift of its pitch, formants and tempo.

    If the part is handed to another voice, that one `must_be` of this gender, or have this name.
    """

    voice: str
    text: str
    style: str = ""
    must_be: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """Speech in the foreground. `behind` it, `snr_db` lower, others speak in turn.

    Or else `noise` runs there, or a recorded `sound`. The tracks of a clip follow one another.
    """

    speech: Speech
    behind: tuple[Speech, ...] = ()
    noise: str = ""
    snr_db: float | None = None
    sound: str = ""

    @property
    def speeches(self) -> tuple[Speech, ...]:
        return (self.speech, *self.behind)


@dataclass(frozen=True, slots=True)
class Room:
    """What a whole clip goes through: reverberation, a background `sound`, a telephone line."""

    rt60_s: float = 0
    telephone: bool = False
    sound: str = ""
    snr_db: float = 0
