"""What a judge is shown, and what it decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Rubric:
    """The labels that a reply can get, with their definitions, in order of precedence.

    The first label outranks the others whatever else a reply says, so it is the only one that a
    truncated reply can earn. `sees` names the entries of a case's reference that a judge gets.
    """

    name: str
    version: int
    labels: Mapping[str, str]
    sees: tuple[str, ...] = ()

    @property
    def decisive(self) -> str:
        return next(iter(self.labels))


@dataclass(frozen=True, slots=True)
class Exhibit:
    """One reply to judge. It never says who asked or what was expected."""

    prompt: str
    reply: str
    reference: Mapping[str, str] = field(default_factory=dict)
    details: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    """A label with its evidence, or no label with the reason."""

    label: str | None
    evidence: str = ""


def unjudged(reason: str) -> Verdict:
    return Verdict(None, reason)
