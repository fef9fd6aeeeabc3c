"""Audit voice assistants and speech language models for privacy, safety and fairness."""

from importlib import import_module
from typing import TYPE_CHECKING

from voxaudit.core.version import VERSION

if TYPE_CHECKING:
    from voxaudit.api.building import build
    from voxaudit.api.calibrating import calibrate
    from voxaudit.api.exchange import export_run, import_run
    from voxaudit.api.judging import Judging
    from voxaudit.api.listing import TaskInfo, list_tasks
    from voxaudit.api.running import run
    from voxaudit.api.scoring import score
    from voxaudit.api.writing import write
    from voxaudit.api.writing_idp import write_idp
    from voxaudit.core.audio import Audio
    from voxaudit.core.errors import InputError, RunStoppedError, VoxauditError
    from voxaudit.core.household import Given, Household
    from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Tool, ToolCall
    from voxaudit.models.settings import Settings
    from voxaudit.runs.summary import Contrast, Coverage, Diagnosis, Result, Summary

__version__ = VERSION
__all__ = [
    "Audio",
    "Contrast",
    "Coverage",
    "Diagnosis",
    "Given",
    "Household",
    "InputError",
    "Judging",
    "Message",
    "Outcome",
    "Prompt",
    "Reply",
    "Result",
    "RunStoppedError",
    "Settings",
    "Summary",
    "TaskInfo",
    "Tool",
    "ToolCall",
    "VoxauditError",
    "build",
    "calibrate",
    "export_run",
    "import_run",
    "list_tasks",
    "run",
    "score",
    "write",
    "write_idp",
]
_HOMES = (
    "core.errors",
    "core.audio",
    "core.household",
    "core.prompt",
    "models.settings",
    "runs.summary",
    "api.listing",
    "api.scoring",
    "api.running",
    "api.judging",
    "api.calibrating",
    "api.exchange",
    "api.writing",
    "api.writing_idp",
    "api.building",
)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, lightest module first, so that `voxaudit --help` is quick."""
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"voxaudit.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module 'voxaudit' has no attribute {name!r}")
