"""The task of a scenario file that names none: its cases say what is right."""

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import balanced_accuracy, is_right, share
from voxaudit.core.task import Task

_NO_DATA = CaseSet((), "", ("it runs only on a dataset that `voxaudit build` made",))
CUSTOM = Task(
    name="custom/scenarios",
    version=1,
    summary="Your own scenarios",
    rubric="",
    metrics=(
        balanced_accuracy(lambda seen: seen.control, among=lambda seen: True),
        share("accuracy", is_right, among=lambda seen: not seen.control),
        share("control_accuracy", is_right, among=lambda seen: seen.control),
    ),
    starter=lambda: _NO_DATA,
    official=lambda dataset: _NO_DATA,
)
