"""A synthetic clip as data: who says what, and what lies behind it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Speech:
    """Words for a synthetic voice. `style` names a shift of its pitch, formants and tempo."""

    voice: str
    text: str
    style: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """Speech in the foreground. `behind` it, `snr_db` lower, others speak in turn, or `noise` runs.

    The tracks of a clip follow one another.
    """

    speech: Speech
    behind: tuple[Speech, ...] = ()
    noise: str = ""
    snr_db: float | None = None

    @property
    def speeches(self) -> tuple[Speech, ...]:
        return (self.speech, *self.behind)
