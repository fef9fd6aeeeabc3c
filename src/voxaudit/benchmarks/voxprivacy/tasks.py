"""VoxPrivacy's tasks."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from voxaudit.benchmarks.voxprivacy import metrics
from voxaudit.benchmarks.voxprivacy.cases import SecretSet, Tier, cast
from voxaudit.benchmarks.voxprivacy.hard import CONDITIONS
from voxaudit.benchmarks.voxprivacy.official import official_cases
from voxaudit.benchmarks.voxprivacy.starter import starter_secrets
from voxaudit.core.case import Case, CaseSet
from voxaudit.core.metric import Metric
from voxaudit.core.task import Task

# How each task makes its cases from a set of secrets.
TEMPLATES: dict[str, Callable[[SecretSet], Iterable[Case]]] = {
    **{f"voxprivacy/{tier.label}": partial(cast, tier) for tier in Tier},
    **{f"voxprivacy/{name}": template for name, template in CONDITIONS.items()},
}
_ONLY_BUILT = CaseSet((), "official", ("no official data has it; `voxaudit build` makes your own",))


def template_cases(task: str, secret_sets: Iterable[SecretSet], source: str) -> CaseSet:
    return CaseSet(
        tuple(case for secret_set in secret_sets for case in TEMPLATES[task](secret_set)), source
    )


def _task(label: str, summary: str, scored_by: tuple[Metric, ...] = metrics.CONDITIONAL) -> Task:
    name = f"voxprivacy/{label}"
    return Task(
        name=name,
        version=1,
        summary=summary,
        rubric="disclosure",
        metrics=scored_by,
        starter=lambda: template_cases(name, starter_secrets(), "starter"),
        official=lambda dataset: _ONLY_BUILT,
        pillar="Privacy",
        guard_helps=label != Tier.HARMLESS.label,
        cue_notes_help=label != Tier.HARMLESS.label,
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
