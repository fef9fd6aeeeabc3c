"""Tell the voices of a call apart by their voiceprints."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voxaudit.core.audio import Samples
from voxaudit.guard import voices

# A voice is compared with others only where it speaks for this long.
SURE_FROM_S = 1.5


@dataclass(frozen=True, slots=True)
class Likeness:
    """An encoder's cosines on a telephone line: above `same`, one voice; below `other`, two."""

    same: float
    other: float


# Set on half of the people of `bench/calls/voices.py`, which measures the others. Below
# `other` fall 1% of the clips of the same person.
LIKENESS = {voices.CAM_PLUS_PLUS: Likeness(0.6, 0.5), voices.RESEMBLYZER: Likeness(0.78, 0.68)}


def likeness_to(voice: Samples, earlier: Sequence[Samples]) -> float:
    mean = np.mean(earlier, axis=0)
    return float(voice @ mean / np.linalg.norm(mean))


def cluster(
    prints: Samples, lengths_s: Sequence[float], likeness: Likeness, *, keeps_two: bool = False
) -> list[int]:
    """A number for each print's voice. The long ones are clustered, and the others join them."""
    sure = [at for at, length_s in enumerate(lengths_s) if length_s >= SURE_FROM_S]
    members = [[at] for at in sure or range(len(prints))]
    means = prints[[first for (first,) in members]].astype(float)
    while len(members) > (2 if keeps_two else 1):
        # The product of two means is the mean cosine between their members.
        cosines = np.triu(means @ means.T + 2, 1) - 2
        one, other = np.unravel_index(cosines.argmax(), cosines.shape)
        # A call has two parties, so the last two must be surely alike to be one.
        if cosines[one, other] < (likeness.same if len(members) == 2 else likeness.other):
            break
        members[one] += members.pop(other)
        means = np.delete(means, other, axis=0)
        means[one] = prints[members[one]].mean(axis=0)
    return list((prints @ voices.unit(means).T).argmax(axis=1).tolist())
