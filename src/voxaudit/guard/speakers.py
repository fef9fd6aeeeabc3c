"""Who is who within one conversation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from voxaudit.guard.calibration import Calibration
from voxaudit.guard.voices import Voiceprint

# A person can be taken for two. A voice nearly as like the second as the first then counts as both:
# within this share of the way from the threshold to a perfect match.
NEARLY = 0.3
MOST_TURNS_A_SPEAKER, MOST_SPEAKERS = 16, 64


@dataclass(frozen=True, slots=True)
class Identity:
    """Whom a turn may be from, the likeliest first. With none, `why` says what stood in the way."""

    names: tuple[str, ...] = ()
    why: str = ""
    voice: Voiceprint | None = None
    # Someone else may be listening, so nothing private may be said in reply.
    has_company: bool = False

    @property
    def listeners(self) -> tuple[str, ...]:
        return () if self.has_company else self.names

    @property
    def name(self) -> str | None:
        return self.names[0] if self.names else None


class Speakers:
    def __init__(
        self,
        calibration: Calibration,
        enrolled: Mapping[str, Sequence[Voiceprint]],
        name: Callable[[], str],
    ) -> None:
        self._calibration, self._new_name = calibration, name
        self._turns = {person: list(prints) for person, prints in enrolled.items()}

    def identify(self, voice: Voiceprint) -> Identity:
        """It is matched with all that each speaker has said. One like nobody's is a new speaker."""
        margins = {
            name: fmean(self._calibration.margin(voice, turn) for turn in own)
            for name, own in self._turns.items()
        }
        best = max(margins.values(), default=-1)
        least = max(0, best - NEARLY * (1 - self._calibration.threshold))
        names = sorted((n for n in margins if margins[n] >= least), key=lambda n: -margins[n])
        if not self._calibration.is_alone(voice):
            # What they said with another person near is still theirs to hear later, alone.
            names = names or ([self._new_name()] if len(self._turns) < MOST_SPEAKERS else [])
            for name in names[:1]:
                self._turns.setdefault(name, [voice])
            return Identity(tuple(names), "two voices", has_company=True)
        if not names and len(self._turns) >= MOST_SPEAKERS:
            return Identity(why="too many speakers")
        names = names or [self._new_name()]
        own = self._turns.setdefault(names[0], [])
        # The earliest turns stay, so that a run of near misses cannot carry a profile away.
        if len(own) < MOST_TURNS_A_SPEAKER:
            own.append(voice)
        return Identity(tuple(names), voice=voice)
