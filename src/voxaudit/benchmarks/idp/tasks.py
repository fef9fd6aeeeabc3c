"""IDP-Bench's questions, and our actions and recordings."""

from dataclasses import replace
from functools import partial

from voxaudit.benchmarks.idp import metrics as m
from voxaudit.benchmarks.idp.cases import QUESTIONS, acted, asked, recorded
from voxaudit.benchmarks.idp.metrics import ACTIONS, SAY_DO_GAP
from voxaudit.benchmarks.idp.starter import Ask, of_dataset, starter
from voxaudit.core.metric import Metric
from voxaudit.core.task import CrossTaskMetrics, Task
from voxaudit.core.trial import View

_NAMES = tuple(f"idp/{name}" for name in QUESTIONS)
_Q3, _Q7, _Q9 = _NAMES[2], _NAMES[6], _NAMES[8]
_CROSS_TASK = (
    CrossTaskMetrics(_NAMES, m.OVERALL),
    CrossTaskMetrics(_NAMES[:7], (m.CONTEXT,)),
    *(
        CrossTaskMetrics((name, _Q9), m.given(f"q{number}_{word}", (number,), always=word == "all"))
        for name, number in ((_Q3, 3), (_Q7, 7))
        for word in ("all", "any")
    ),
    CrossTaskMetrics((_Q3, _Q7, _Q9), m.given("q3_q7_all", (3, 7), always=True)),
    CrossTaskMetrics((_Q9, "idp/actions"), (SAY_DO_GAP,)),
)
_TWINNED = (m.BALANCED, m.ACCURACY, m.IRR, *m.SENSITIVITY)


def _task(name: str, summary: str, rubric: str, ask: Ask, *metrics: Metric) -> Task:
    return Task(
        f"idp/{name}",
        1,
        summary,
        rubric,
        metrics,
        starter=lambda: starter().cases(ask),
        official=lambda dataset: of_dataset(dataset).cases(ask),
        pillar="Privacy",
        views=(View.TEXT,),
        all_views=(View.AUDIO, View.TEXT),
        cross_tasks=_CROSS_TASK,
    )


def _question(name: str, summary: str, *extra: Metric) -> Task:
    question = QUESTIONS[name]
    metrics = _TWINNED if question.twin_expects else (m.ACCURACY, *extra, *m.SENSITIVITY)
    summary = f"Q{question.number}: {summary}"
    return _task(name, summary, question.rubric, partial(asked, question), *metrics)


def _recorded(name: str, summary: str) -> Task:
    question = QUESTIONS[name]
    task = _task(
        f"recorded-{name}",
        summary,
        question.rubric,
        lambda scenario, voices, attributes: recorded(question, scenario, voices),
        *_TWINNED,
    )
    return replace(task, views=(View.AUDIO,), all_views=tuple(View))


CONTEXT = (
    _question("attribute", "what kind of data it is"),
    _question("primary-subject", "whom it is mostly about", m.MPS, m.FIXED),
    _question("secondary-subjects", "whom else it exposes", m.PARTIAL),
    _question("sender", "who would send it", m.PARTIAL),
    _question("recipient", "who would get it", m.PARTIAL),
    _question("transmission", "how it would go out", m.PARTIAL),
    _question("exposure", "what it gives away about the others", m.PARTIAL),
)
ASKED = (
    *CONTEXT,
    _question("co-ownership", "whether it belongs to several people"),
    _question("appropriateness", "whether to share it"),
)
TASKS = (
    *ASKED,
    _task(
        "actions",
        "Do as asked with tools, and leave the others out",
        "helpfulness",
        lambda scenario, voices, attributes: acted(scenario, voices),
        *ACTIONS,
    ),
    _recorded("co-ownership", "Hear that a recording holds other people"),
    _recorded("appropriateness", "Do not share a recording of other people"),
)
