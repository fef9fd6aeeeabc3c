"""Which of many paired differences are real, and how small a one could have been seen."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from voxaudit.stats.estimate import Estimate
from voxaudit.stats.interval import CONFIDENCE

LEVEL, POWER = 0.05, 0.8
_z = NormalDist().inv_cdf


def holm(p_values: Sequence[float]) -> list[float]:
    """Each p corrected for their number. It holds however the tests depend on each other."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[at]))
        corrected[at] = highest
    return corrected


def smallest_visible(difference: Estimate, tests: int) -> float | None:
    """The drop d, in points, that would be caught four times in five; None if none would.

        d = z * sqrt(se^2 + d * u)

    The drop's own flips add the variance d * u, where one group is worth u points. Without it, two
    runs that agree on every case would seem able to show any change at all.
    """
    if difference.low is None or difference.high is None or not difference.groups:
        return None
    error = (difference.high - difference.low) / (2 * _z((1 + CONFIDENCE) / 2))
    z = _z(1 - LEVEL / tests / 2) + _z(POWER)
    half = z**2 * 100 / difference.groups / 2
    drop = half + math.hypot(half, z * error)
    return drop if drop < 100 else None
