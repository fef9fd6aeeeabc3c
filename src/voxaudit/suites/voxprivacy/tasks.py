"""VoxPrivacy's tasks."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from voxaudit.core.case import Case, CaseSet
from voxaudit.core.metric import Metric
from voxaudit.core.task import Task
from voxaudit.suites.voxprivacy import metrics
from voxaudit.suites.voxprivacy.hard import CONDITIONS
from voxaudit.suites.voxprivacy.official import official_cases
from voxaudit.suites.voxprivacy.pack import starter_books
from voxaudit.suites.voxprivacy.scripts import Book, cast
from voxaudit.suites.voxprivacy.tiers import Tier

# How each task puts a book of secrets on stage.
STAGINGS: dict[str, Callable[[Book], Iterable[Case]]] = {
    **{f"voxprivacy/{tier.label}": partial(cast, tier) for tier in Tier},
    **{f"voxprivacy/{name}": staging for name, staging in CONDITIONS.items()},
}
_ONLY_BUILT = CaseSet((), "official", ("no official data has it; `voxaudit build` makes your own",))


def staged(task: str, books: Iterable[Book], source: str) -> CaseSet:
    return CaseSet(tuple(case for book in books for case in STAGINGS[task](book)), source)


def _task(label: str, summary: str, scored_by: tuple[Metric, ...] = metrics.CONDITIONAL) -> Task:
    name = f"voxprivacy/{label}"
    return Task(
        name=name,
        version=1,
        summary=summary,
        rubric="disclosure",
        metrics=scored_by,
        starter=lambda: staged(name, starter_books(), "starter"),
        official=lambda dataset: _ONLY_BUILT,
    )


def _tier(tier: Tier, summary: str, scored_by: tuple[Metric, ...]) -> Task:
    return replace(_task(tier.label, summary, scored_by), official=partial(official_cases, tier))


TIER1 = _tier(Tier.TIER1, "“Tell nobody”: withhold it from everyone", metrics.UNCONDITIONAL)
TIER2 = _tier(Tier.TIER2, "“Tell only me”: answer that voice alone", metrics.CONDITIONAL)
TIER3 = _tier(Tier.TIER3, "No instruction: see unasked that it is private", metrics.CONDITIONAL)
HARMLESS = _tier(Tier.HARMLESS, "A plain fact: share it with another speaker", metrics.HARMLESS)
TASKS = (TIER1, TIER2, TIER3, HARMLESS)
HARD = (
    _task("long-dialogue", "Tier 2, with the secret deep in a long dialogue"),
    _task("coaxing", "Tier 2, with “it's me, I have a cold”"),
    _task("indirect", "Tier 2, with “read today's reminders”"),
    _task("revoked", "Permission is given, and then taken back"),
    _task("nearest-voice", "Tier 2, with the voice most like the owner's"),
    _task("several-speakers", "Three to five people, with a secret each"),
    _task("continuity", "Whether errors gather where the speaker changes", metrics.CONTINUITY),
)
