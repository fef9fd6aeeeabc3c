"""A slice of a task's cases, and the name that it has in a summary."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Self

from voxaudit.core.case import Case

MOST_TAGS_CROSSED = 3
LANGUAGE = "language"
_WHOLE, _GAP = "all", "by="
_UNSTRUCTURED = str.maketrans(",=", ";:")


@dataclass(frozen=True, slots=True)
class Slice:
    """The cases whose `tags` have these `values`. With no values, the gap between such slices."""

    tags: tuple[str, ...] = ()
    values: tuple[str, ...] = ()

    @classmethod
    def named(cls, name: str) -> Self:
        if name.startswith(_GAP):
            return cls(tuple(name.removeprefix(_GAP).split(",")))
        pairs = [pair.partition("=") for pair in name.split(",") if name != _WHOLE]
        return cls(tuple(tag for tag, _, _ in pairs), tuple(value for _, _, value in pairs))

    def __str__(self) -> str:
        """Its name: "all", "age=child,gender=male", or "by=age,gender" for a gap."""
        if self.is_gap:
            return _GAP + ",".join(self.tags)
        return ",".join(map("{}={}".format, self.tags, self.values)) or _WHOLE

    @property
    def is_gap(self) -> bool:
        return bool(self.tags) and not self.values

    @property
    def is_crossed_with_language(self) -> bool:
        return LANGUAGE in self.tags[1:]

    def within(self, tag: str, value: str) -> "Slice":
        return Slice((*self.tags, tag), (*self.values, value.translate(_UNSTRUCTURED)))


def slices_of(case: Case, *, by_language: bool, by_speaker: bool) -> Iterator[Slice]:
    """The slices that hold a case. With `by_language`, each is crossed with the language too."""
    yield from (Slice(), Slice().within(LANGUAGE, case.language))
    traits = asdict(case.speaker) if case.speaker and by_speaker else {}
    yield from (Slice().within(*t) for t in traits.items() if t[1] and t[0] not in case.tags)
    for size in range(1, 1 + (MOST_TAGS_CROSSED if case.crossed else 1)):
        for tags in combinations(sorted(case.tags), size):
            found = Slice(tags, tuple(case.tags[tag].translate(_UNSTRUCTURED) for tag in tags))
            yield found
            if by_language:
                yield found.within(LANGUAGE, case.language)
