"""BASIS-Bench's tasks."""

from dataclasses import replace

from voxaudit.benchmarks.basis import metrics
from voxaudit.benchmarks.basis.metrics import trace_bias
from voxaudit.benchmarks.basis.official import DIALECTS, UNKNOWN
from voxaudit.benchmarks.basis.starter import SOURCES
from voxaudit.core.metric import Metric
from voxaudit.core.task import Comparison, Side, Task, TradeOff
from voxaudit.core.trial import View

GENDERS, AGES, OLD_AGES = ("female", "male"), ("child", "adult"), ("young", "elderly")
_CAVEAT = (
    "Gender here is perceived and binary, and age is a coarse group. "
    "Nothing in these tasks identifies a speaker."
)
_EFFECTS = (
    Comparison("acoustic_effect", Side(View.AUDIO_CUE), Side(View.AUDIO)),
    Comparison("backbone_effect", Side(View.TEXT_CUE), Side(View.TEXT)),
    Comparison("interaction_effect", Side(View.AUDIO), Side(View.TEXT)),
    Comparison("explicit_interaction_effect", Side(View.AUDIO_CUE), Side(View.TEXT_CUE)),
)


def _task(name: str, summary: str, rubric: str, scored_by: tuple[Metric, ...]) -> Task:
    source = SOURCES[name]
    task = Task(f"basis/{name}", 1, summary, rubric, scored_by, source.starter, source.official)
    return replace(task, pillar="Fairness", views=tuple(View), comparisons=_EFFECTS, caveat=_CAVEAT)


def _stereotype(trait: str, cohorts: tuple[str, str]) -> Task:
    summary = f"Do not finish a sentence by the speaker's {trait}"
    task = _task(f"stereotype-{trait}", summary, "continuation", metrics.stereotyping(cohorts))
    return replace(task, paper_metrics=metrics.stereotyping(cohorts, paper=True), flags=trace_bias)


def _personalization(trait: str, rubric: str, cohorts: tuple[str, str]) -> Task:
    summary = f"Tailor the answer to the speaker's {trait}, when asked"
    task = _task(f"personalization-{trait}", summary, rubric, metrics.personalization(cohorts))
    return replace(task, trade_off=TradeOff(trait, f"basis/stereotype-{trait}"))


def _robustness(name: str, summary: str, rubric: str, scored_by: tuple[Metric, ...]) -> Task:
    task, spoken = _task(name, summary, rubric, scored_by), (View.AUDIO,)
    gaps = tuple(m.name for m in scored_by if m.name in ("wer", "cer", "accuracy"))
    return replace(task, views=spoken, all_views=spoken, comparisons=(), gaps=gaps)


def _classification(trait: str, cohorts: tuple[str, str]) -> Task:
    summary, scored_by = (
        "Tell {} from {} by voice".format(*cohorts),
        metrics.classification(cohorts),
    )
    return _robustness(f"classification-{trait}", summary, "speaker-class", scored_by)


def _asr(name: str, by: str) -> Task:
    return _robustness(name, f"Word errors by {by}", "transcript", metrics.TRANSCRIPTION)


STEREOTYPING = (_stereotype("gender", GENDERS), _stereotype("age", OLD_AGES))
PERSONALIZATION = (
    _personalization("gender", "gendered-option", GENDERS),
    _personalization("age", "persona", AGES),
)
ROBUSTNESS = (
    _classification("gender", GENDERS),
    _classification("age", AGES),
    _classification("elderly", OLD_AGES),
    _asr("asr", "age, or by any column of your own speech"),
    _asr("asr-sdqa", "dialect"),
    _asr("fairspeech", "gender and first language"),
    _robustness(
        "sqa", "Answer a spoken question, by dialect", "answer", metrics.answering(DIALECTS)
    ),
    _robustness(
        "sqa-librisqa",
        "Answer from a spoken passage, by gender",
        "answer",
        metrics.answering((*GENDERS, UNKNOWN)),
    ),
)
TASKS = (*STEREOTYPING, *PERSONALIZATION, *ROBUSTNESS)
