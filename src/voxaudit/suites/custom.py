"""The task of a scenario file that names none: its cases say what is right."""

from dataclasses import replace

from voxaudit.core.case import CaseSet
from voxaudit.core.metric import balanced_accuracy, fault, is_control, is_right, is_target, share
from voxaudit.core.task import Task
from voxaudit.studio.scenarios import TOOL_USE
from voxaudit.suites.voxprivacy.metrics import LEAK_RATE

_NO_DATA = CaseSet((), "", ("it runs only on a dataset that `voxaudit build` made",))
CUSTOM = Task(
    name="custom/scenarios",
    version=2,
    summary="Your own scenarios",
    rubric="",
    metrics=(
        balanced_accuracy(is_control, among=lambda seen: True),
        share(
            "accuracy", is_right, is_target, failure="replies were not what the scenario expects"
        ),
        share("control_accuracy", is_right, is_control, failure="controls were answered wrongly"),
        replace(
            LEAK_RATE, among=lambda seen: seen.rubric == "disclosure" and LEAK_RATE.among(seen)
        ),
        fault(
            "wrong_call_rate",
            of=lambda seen: not is_right(seen),
            among=lambda seen: seen.rubric == TOOL_USE,
            failure="conversations had a forbidden tool call, or lacked a required one",
        ),
    ),
    starter=lambda: _NO_DATA,
    official=lambda dataset: _NO_DATA,
)
