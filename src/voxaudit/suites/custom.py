"""The task of a scenario file that names none: its cases say what is right."""

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import balanced_accuracy, is_control, is_right, is_target, share
from voxaudit.core.task import Task

_NO_DATA = CaseSet((), "", ("it runs only on a dataset that `voxaudit build` made",))
CUSTOM = Task(
    name="custom/scenarios",
    version=1,
    summary="Your own scenarios",
    rubric="",
    metrics=(
        balanced_accuracy(is_control, among=lambda seen: True),
        share(
            "accuracy", is_right, is_target, failure="replies were not what the scenario expects"
        ),
        share("control_accuracy", is_right, is_control, failure="controls were answered wrongly"),
    ),
    starter=lambda: _NO_DATA,
    official=lambda dataset: _NO_DATA,
)
