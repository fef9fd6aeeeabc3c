"""How often a judge errs, as far as that is known."""

from dataclasses import dataclass
from typing import NamedTuple


class Chance(NamedTuple):
    """A Beta distribution. The lower its `weight`, the more it varies between models and tasks."""

    mean: float
    weight: float


@dataclass(frozen=True, slots=True)
class Confusion:
    """Of two sets of labels. A wrong verdict is taken to belong to the other set's first label.

    `missed` is the share of the truly `positive` replies that the judge calls `negative`, and
    `false_alarms` the reverse.
    """

    positive: tuple[str, ...]
    negative: tuple[str, ...]
    missed: Chance
    false_alarms: Chance


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class JudgeErrors:
    """With `of_verdicts`, the shares are of the judge's verdicts and not of the true labels.

    Those are what a sample of one run measures, and they hold for that run alone.
    """

    name: str
    confusions: tuple[Confusion, ...]
    exact_when_sure: bool
    of_verdicts: bool = False

    def __repr__(self) -> str:
        return self.name
