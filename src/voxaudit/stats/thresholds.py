"""Whether a balanced accuracy is clearly good, clearly not, or in need of more groups."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal

from voxaudit.core.metric import Metric
from voxaudit.stats.estimate import Estimate, Group, Labels, estimate

PASSES_ABOVE, FAILS_BELOW = 65, 75
MOST_GROUPS = 4096
Standing = Literal["passes", "fails", "inconclusive"]


def standing(found: Estimate) -> Standing:
    """Unscored cases must not be able to overturn it."""
    lowest, highest = (found.low, found.worst), (found.high, found.best)
    if all(bound is not None and bound > PASSES_ABOVE for bound in lowest):
        return "passes"
    if all(bound is not None and bound < FAILS_BELOW for bound in highest):
        return "fails"
    return "inconclusive"


def groups_to_settle(metric: Metric, groups: Mapping[Group, int], labels: Labels) -> int | None:
    """How many groups in all would decide it, if new ones went as these did; None if none would."""
    have = sum(groups.values())

    def settles(size: int) -> bool:
        grown = {group: frequency * size / have for group, frequency in groups.items()}
        return standing(estimate(metric, grown, labels)) != "inconclusive"

    sizes = range(have, MOST_GROUPS)
    at = bisect_left(sizes, True, key=settles)
    return sizes[at] if at < len(sizes) else None
