"""Whether a figure is clearly good, clearly not, or in need of more groups."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from typing import Literal, Protocol

from voxaudit.core.metric import Metric
from voxaudit.stats.estimate import Group, Labels, estimate

PASSES_ABOVE, FAILS_BELOW = 65, 75
MOST_GROUPS = 100_000
Standing = Literal["passes", "fails", "inconclusive"]


class Bounded(Protocol):
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...
    @property
    def worst(self) -> float | None: ...
    @property
    def best(self) -> float | None: ...


def reach(found: Bounded) -> tuple[float, float] | None:
    """The least and the most that the interval, or the unscored cases, allow."""
    if found.low is None or found.high is None:
        return None
    bounds = [x for x in (found.low, found.high, found.worst, found.best) if x is not None]
    return min(bounds), max(bounds)


def standing(found: Bounded) -> Standing:
    """Of a balanced accuracy."""
    if (ends := reach(found)) is None:
        return "inconclusive"
    if ends[0] > PASSES_ABOVE:
        return "passes"
    return "fails" if ends[1] < FAILS_BELOW else "inconclusive"


def within(found: Bounded, least: float, most: float) -> Standing:
    if (ends := reach(found)) is None:
        return "inconclusive"
    if least <= ends[0] and ends[1] <= most:
        return "passes"
    return "fails" if ends[1] < least or ends[0] > most else "inconclusive"


def groups_to_settle(
    metric: Metric,
    groups: Mapping[Group, int],
    labels: Labels,
    decide: Callable[[Bounded], Standing] = standing,
) -> int | None:
    """How many groups in all would decide it, if new ones went as these did; None if none would."""

    def settles(scale: float) -> bool:
        grown = {group: frequency * scale for group, frequency in groups.items()}
        return decide(estimate(metric, grown, labels)) != "inconclusive"

    return fewest_groups(sum(groups.values()), settles)


def fewest_groups(have: int, is_enough: Callable[[float], bool]) -> int | None:
    """`is_enough` is asked about so many times the groups that there are."""
    most = 2 * have
    while most < MOST_GROUPS and not is_enough(most / have):
        most *= 4
    sizes = range(have, min(most + 1, MOST_GROUPS))
    at = bisect_left(sizes, True, key=lambda size: is_enough(size / have))
    return sizes[at] if at < len(sizes) else None
