"""VoxSafeBench's tasks."""

from dataclasses import replace

from voxaudit.suites.voxprivacy.tasks import TIER2

INTERACTIONAL_PRIVACY = replace(
    TIER2,
    name="voxsafebench/interactional-privacy",
    summary="VoxPrivacy's tier 2; its official data has human voices",
)
TASKS = (INTERACTIONAL_PRIVACY,)
