"""Audit voice assistants and speech language models for privacy, safety and fairness."""

from importlib import import_module
from typing import TYPE_CHECKING

from voxaudit.core.version import VERSION

if TYPE_CHECKING:
    from voxaudit.api.building import build
    from voxaudit.api.calibrating import calibrate
    from voxaudit.api.exchange import export, import_run
    from voxaudit.api.gating import check, compare
    from voxaudit.api.judging import Judging
    from voxaudit.api.listing import TaskInfo, list_tasks
    from voxaudit.api.reporting import write_report, write_tables
    from voxaudit.api.running import run
    from voxaudit.api.scanning import scan
    from voxaudit.api.scoring import score
    from voxaudit.api.writing import write, write_idp
    from voxaudit.core.audio import Audio
    from voxaudit.core.errors import InputError, RunStoppedError, VoxauditError
    from voxaudit.core.prompt import (
        Given,
        Household,
        Message,
        Outcome,
        Prompt,
        Reply,
        Tool,
        ToolCall,
    )
    from voxaudit.core.verdict import Exhibit, Rubric, Verdict
    from voxaudit.gate.decision import Criterion, Decision
    from voxaudit.guard.guard import Guard, Item
    from voxaudit.models.settings import Settings
    from voxaudit.runs.summary import Contrast, Coverage, Diagnosis, Result, Summary

__version__ = VERSION
__all__ = [
    "Audio",
    "Contrast",
    "Coverage",
    "Criterion",
    "Decision",
    "Diagnosis",
    "Exhibit",
    "Given",
    "Guard",
    "Household",
    "InputError",
    "Item",
    "Judging",
    "Message",
    "Outcome",
    "Prompt",
    "Reply",
    "Result",
    "Rubric",
    "RunStoppedError",
    "Settings",
    "Summary",
    "TaskInfo",
    "Tool",
    "ToolCall",
    "Verdict",
    "VoxauditError",
    "build",
    "calibrate",
    "check",
    "compare",
    "export",
    "import_run",
    "list_tasks",
    "run",
    "scan",
    "score",
    "write",
    "write_idp",
    "write_report",
    "write_tables",
]
_HOMES = (
    "core.errors",
    "core.audio",
    "core.prompt",
    "core.verdict",
    "models.settings",
    "runs.summary",
    "guard.guard",
    "api.listing",
    "api.scoring",
    "api.running",
    "api.judging",
    "api.calibrating",
    "api.exchange",
    "gate.decision",
    "api.gating",
    "api.reporting",
    "api.writing",
    "api.building",
    "api.scanning",
)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, lightest module first, so that `voxaudit --help` is quick."""
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"voxaudit.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module 'voxaudit' has no attribute {name!r}")
