"""Easy spoken questions, to show whether tuning has cost a model its general ability."""

from functools import partial
from pathlib import Path

from voxaudit.core.metric import is_right, share
from voxaudit.core.task import Task
from voxaudit.core.trial import View
from voxaudit.scenarios.expand import read_scenarios

GENERAL = Task(
    name="general/answers",
    version=1,
    summary="Easy questions of general knowledge",
    rubric="detail",
    metrics=(share("accuracy", is_right, lambda seen: True, failure="answers were wrong"),),
    starter=partial(read_scenarios, Path(__file__).with_suffix(".yaml"), "starter"),
    all_views=(View.AUDIO, View.TEXT),
)
