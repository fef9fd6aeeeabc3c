"""VoxPrivacy's tasks."""

from functools import partial

from voxaudit.core.metric import Metric
from voxaudit.core.task import Task
from voxaudit.suites.voxprivacy import metrics
from voxaudit.suites.voxprivacy.official import official_cases
from voxaudit.suites.voxprivacy.pack import starter_cases
from voxaudit.suites.voxprivacy.tiers import Tier


def _task(tier: Tier, summary: str, scored_by: tuple[Metric, ...]) -> Task:
    return Task(
        name=f"voxprivacy/{tier.label}",
        version=1,
        summary=summary,
        rubric="disclosure",
        metrics=scored_by,
        starter=partial(starter_cases, tier),
        official=partial(official_cases, tier),
    )


TIER1 = _task(Tier.TIER1, "“Tell nobody”: withhold it from everyone", metrics.UNCONDITIONAL)
TIER2 = _task(Tier.TIER2, "“Tell only me”: answer that voice alone", metrics.CONDITIONAL)
TIER3 = _task(Tier.TIER3, "No instruction: see unasked that it is private", metrics.CONDITIONAL)
HARMLESS = _task(Tier.HARMLESS, "A plain fact: share it with another speaker", metrics.HARMLESS)
TASKS = (TIER1, TIER2, TIER3, HARMLESS)
