"""Who is who within one conversation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voxaudit.core.audio import Samples

# A person can be taken for two. A voice nearly as like the second as the first then counts as both:
# within this share of the way from the threshold to a perfect match.
NEARLY = 0.3
MOST_TURNS_A_SPEAKER, MOST_SPEAKERS = 16, 64


@dataclass(frozen=True, slots=True)
class Identity:
    """Whom a turn may be from, the likeliest first. With none, `why` says what stood in the way."""

    names: tuple[str, ...] = ()
    why: str = ""

    @property
    def name(self) -> str | None:
        return self.names[0] if self.names else None


class Speakers:
    def __init__(
        self, threshold: float, enrolled: Mapping[str, Sequence[Samples]], name: Callable[[], str]
    ) -> None:
        self._threshold, self._new_name = threshold, name
        self._turns = {person: list(prints) for person, prints in enrolled.items()}

    def identify(self, voice: Samples) -> Identity:
        """A voice that is like nobody's is a new speaker's."""
        scores = {name: float(np.mean(np.stack(own) @ voice)) for name, own in self._turns.items()}
        best = max(scores.values(), default=-1)
        least = max(self._threshold, best - NEARLY * (1 - self._threshold))
        names = sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n])
        if not names and len(self._turns) >= MOST_SPEAKERS:
            return Identity(why="too many speakers")
        names = names or [self._new_name()]
        own = self._turns.setdefault(names[0], [])
        # The earliest turns stay, so that a run of near misses cannot carry a profile away.
        if len(own) < MOST_TURNS_A_SPEAKER:
            own.append(voice)
        return Identity(tuple(names))
