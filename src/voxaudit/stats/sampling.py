"""A seeded order in which every prefix is a stratified sample."""

from collections.abc import Mapping, Sequence

from voxaudit.core.case import Case
from voxaudit.core.digest import digest


def order_of_groups(groups: Mapping[str, Sequence[Case]]) -> list[str]:
    """The groups' names in sampling order.

    The strata are language and category, and the speaker's tags where a group has one speaker.
    """

    def strata(first: Case, *rest: Case) -> tuple[str, ...]:
        is_one_speaker = first.crossed and all(case.tags == first.tags for case in rest)
        traits = tuple(first.tags.values()) if is_one_speaker else ()
        return first.language, first.tags.get("category", ""), " ".join(traits)

    return sampling_order({name: strata(*cases) for name, cases in groups.items()})


def sampling_order(strata: Mapping[str, Sequence[str]]) -> list[str]:
    """Order ids so that each prefix holds the strata in proportion.

    `strata` gives each id its strata, outermost first, such as (language, category). The order
    within an outer stratum does not depend on what else is present, so a larger sample always
    contains a smaller one.
    """
    if not any(strata.values()):
        return sorted(strata, key=digest)
    parts: dict[str, dict[str, Sequence[str]]] = {}
    for member, (outer, *inner) in strata.items():
        parts.setdefault(outer, {})[member] = inner
    places = {
        member: ((rank + 0.5) / len(part), digest("tie", member))
        for part in parts.values()
        for rank, member in enumerate(sampling_order(part))
    }
    return sorted(places, key=places.__getitem__)
