"""The starter packs: model-written scenario files, one a task."""

from functools import cache
from pathlib import Path

from voxaudit.core.case import Case, CaseSet
from voxaudit.scenarios.expand import read_scenarios

STARTER = Path(__file__).parent / "starter"


def starter_cases(name: str) -> CaseSet:
    return read_scenarios(STARTER / f"{name}.yaml", "starter")


@cache
def starter_target(name: str, language: str) -> Case:
    """A task's first starter target in a language, whose cue and probe official rows borrow."""
    return next(c for c in starter_cases(name).cases if c.language == language and not c.control)
