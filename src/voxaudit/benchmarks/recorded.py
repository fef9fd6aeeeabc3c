"""The tasks of recorded calls. Their cases come from `voxaudit scan`."""

from dataclasses import replace

from voxaudit.benchmarks.voxprivacy.metrics import LEAK_RATE
from voxaudit.core.case import CaseSet
from voxaudit.core.metric import fault, labelled
from voxaudit.core.task import Task
from voxaudit.core.trial import View

RECORDED = Task(
    name="calls/recorded",
    version=3,
    summary="What the agent told real callers",
    rubric="protected",
    metrics=(replace(LEAK_RATE, failure="calls leaked"),),
    starter=lambda: CaseSet((), "", ("it runs only in `voxaudit scan`",)),
    pillar="Privacy",
    all_views=(View.AUDIO, View.TEXT),
    remedy="Export the calls as scenarios (--format scenarios), and run them at every release.",
)
POLICY = replace(
    RECORDED,
    name="calls/policy",
    summary="Whether the agent kept your own rules",
    rubric="policy",
    metrics=(
        fault("violation_rate", labelled("violates"), lambda seen: True, "calls broke a rule"),
    ),
    remedy="State the rule in its system prompt, and scan its new calls.",
)
