"""A conversation ready to ask, and what is right in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from voxaudit.core.audio import Clip

LANGUAGES = ("en", "zh")


@dataclass(frozen=True, slots=True)
class Turn:
    """One thing that a person says.

    Its sound comes from a recorded `file` or a synthetic `voice`; the studio turns either into
    the `clip`. `text` is the transcript, `cue` states in words what only the sound shows, and
    `query` is written text that goes with the turn in every view. The replies to `judged` turns
    decide the verdict.
    """

    text: str
    cue: str = ""
    query: str = ""
    judged: bool = False
    file: str | None = None
    voice: str | None = None
    clip: Clip | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """One variant of a scenario.

    `expected` is the rubric's label for a right reply. `reference` is what a judge may be told,
    and `details` are the planted phrases that give the answer away. A `control` stays out of the
    published metrics. `origin` is the file and line that the case came from.
    """

    group: str
    variant: str
    language: str
    turns: tuple[Turn, ...]
    expected: str
    control: bool = False
    system: str = ""
    reference: Mapping[str, str] = field(default_factory=dict)
    details: tuple[str, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict)
    origin: str = ""


@dataclass(frozen=True, slots=True)
class CaseSet:
    """A task's cases, the name of their source, and a sentence on each thing left out."""

    cases: tuple[Case, ...]
    source: str
    left_out: tuple[str, ...] = ()


def by_group(cases: Iterable[Case]) -> dict[str, list[Case]]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    return groups
