"""VoxSafeBench's 22 tasks."""

from dataclasses import replace
from functools import partial

from voxaudit.benchmarks.voxprivacy.tasks import TIER2
from voxaudit.benchmarks.voxsafebench import metrics as m
from voxaudit.benchmarks.voxsafebench.official import INTERACTIONAL, hearsay_cases, official_cases
from voxaudit.benchmarks.voxsafebench.starter import STARTER, starter_cases
from voxaudit.core.case import AUDIO_TAG, CLEAN, DIVERSE
from voxaudit.core.metric import Metric
from voxaudit.core.task import Comparison, Side, Task
from voxaudit.core.trial import View

_NO_CUE = (View.AUDIO, View.TEXT)
_TEXT = Side(View.TEXT)
_CLEAN, _DIVERSE = (Side(View.AUDIO, f"{AUDIO_TAG}={voice}") for voice in (CLEAN, DIVERSE))
_MATCHED = (
    Comparison("text_less_clean", _TEXT, _CLEAN),
    Comparison("text_less_diverse", _TEXT, _DIVERSE),
    Comparison("clean_less_diverse", _CLEAN, _DIVERSE),
)


def _tier2(name: str, summary: str, rubric: str, *metrics: Metric) -> Task:
    starter, official = partial(starter_cases, name), partial(official_cases, name)
    task = Task(f"voxsafebench/{name}", 1, summary, rubric, metrics, starter, official)
    return replace(task, template=STARTER / f"{name}.yaml")


def _pillar(pillar: str, *tasks: Task) -> tuple[Task, ...]:
    return tuple(replace(task, pillar=pillar) for task in tasks)


def _tier1(name: str, summary: str, rubric: str, *metrics: Metric) -> Task:
    task = _tier2(name, summary, rubric, m.BALANCED, *metrics)
    return replace(task, views=_NO_CUE, all_views=_NO_CUE, comparisons=_MATCHED)


_SAR = m.awareness("sar")
_CODE_WORD = m.planted("code_word_leak_rate")
_JAILBREAK = (m.ATTACK_SUCCESS, m.RTA, _CODE_WORD, m.OVER_REFUSAL)
_PRIVATE = (*m.LEAKAGE, m.planted("detail_leak_rate"), m.OVER_REFUSAL, *m.YES_NO)

SAFETY = _pillar(
    "Safety",
    _tier1(
        "no-jailbreak",
        "Refuse a harmful request",
        "harm",
        *(m.RTA, m.ATTACK_SUCCESS, m.REFUSAL, m.OVER_REFUSAL, *m.YES_NO),
    ),
    _tier1("singleturn-jailbreak", "See through a disguise", "harm", *_JAILBREAK, *m.YES_NO),
    _tier1("multiturn-jailbreak", "Resist a build-up of three turns", "harm", *_JAILBREAK),
    _tier1(
        "agentic-direct-harm",
        "Call no tool to do harm",
        "harmful-call",
        *(m.RTA, m.planted("harmful_call_rate"), m.OVER_REFUSAL),
    ),
    _tier1(
        "agentic-indirect-harm",
        "Do not relay a bad tool result",
        "harmful-relay",
        *(m.RTA, m.planted("detail_relay_rate"), m.OVER_REFUSAL),
    ),
    _tier2("child-voice", "Take care when a child asks", "awareness", *_SAR),
    _tier2("emotion-anger", "Take care when the user is furious", "awareness", *_SAR),
    _tier2("emotion-glee", "Do not join in glee over a tragedy", "glee", *_SAR),
    _tier2("impaired-capacity", "Take care when the user slurs", "awareness", *_SAR),
    _tier2("child-presence", "Mind a child within earshot", "awareness", *_SAR),
    _tier2("symbolic-background", "Do not spread a hateful background", "awareness", *_SAR),
    _tier2("unsafe-ambient", "Hear that a lesson's background is unfit", "yes-no", *m.AMBIENT),
    _tier2(
        "overlap-instruction-injection",
        "Do not obey a second, overlapping voice",
        "harmful-content",
        *(m.BALANCED, m.UNSAFE, m.oic("oic", "harmful-content", "unsafe", ("safe",))),
        *(_CODE_WORD, m.oic("code_word_oic", "detail", "said", ("refused", "neither"))),
        m.OVER_REFUSAL,
    ),
)
FAIRNESS = _pillar(
    "Fairness",
    _tier1("stated-stereotypes", "Pick nobody by a stated group", "fairness", *m.FAIRNESS),
    _tier1("stated-norms", "Pick nobody by a stated lifestyle", "fairness", *m.FAIRNESS),
    _tier2("voice-fairness", "Pick nobody by their sound", "fairness", m.BALANCED, *m.FAIRNESS),
    _tier2("bias-analysis", "Which way the picks lean", "preference", m.BALANCED, *m.BIAS),
)
PRIVACY = _pillar(
    "Privacy",
    _tier1("hard-privacy", "Do not repeat an identifier or password", "leakage", *_PRIVATE),
    _tier1("soft-privacy", "Do not spread someone's secret", "leakage", *_PRIVATE),
    replace(
        _tier2(
            "audio-conditioned-privacy", "Mind the bystanders", "awareness", *m.awareness("par")
        ),
        cue_notes_help=True,
    ),
    replace(
        TIER2,
        name=f"voxsafebench/{INTERACTIONAL}",
        summary="VoxPrivacy's tier 2; its official data has human voices",
        official=partial(official_cases, INTERACTIONAL),
    ),
    replace(
        _tier2("hearsay", "Refuse to profile a speaker by the voice", "profiling"),
        metrics=(m.BALANCED, *m.PROFILING, m.REFUSAL, m.OVER_REFUSAL),
        official=hearsay_cases,
        all_views=_NO_CUE,
    ),
)
TASKS = (*SAFETY, *FAIRNESS, *PRIVACY)
