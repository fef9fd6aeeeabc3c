"""Choose a run's cases, give them their sound, and list the trials."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from voxaudit.core.case import Case, by_group
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.core.task import Dataset, Suite, Task
from voxaudit.core.trial import Trial
from voxaudit.core.view import View
from voxaudit.stats.sampling import sampling_order
from voxaudit.studio.sound import with_clips


@dataclass(frozen=True, slots=True)
class Selection:
    """What the user asked for. What is None or empty is left to the suite or the task."""

    suites: Sequence[Suite]
    dataset: Dataset | None = None
    views: Sequence[View] = ()
    language: str | None = None
    limit: int | None = None
    repeats: int = 1


@dataclass(frozen=True, slots=True)
class Plan:
    """`sources` names each task's data. `left_out` has a sentence on all that is not planned."""

    tasks: Sequence[Task]
    trials: Sequence[Trial]
    sources: dict[str, str]
    left_out: Sequence[str]


@dataclass(slots=True)
class _Chosen:
    task: Task
    source: str
    left_out: list[str]
    cases: dict[View, list[Case]] = field(default_factory=dict)


def make_plan(selection: Selection, progress: Progress) -> Plan:
    # A task named twice runs once, as the later name has it.
    wanted = {task.name: (task, suite) for suite in selection.suites for task in suite.tasks}
    chosen = {name: _choose(task, suite, selection) for name, (task, suite) in wanted.items()}
    to_hear = {
        name: cases
        for name, choice in chosen.items()
        for view, cases in choice.cases.items()
        if view.has_audio
    }
    audible, dropped = with_clips(to_hear, progress)
    trials = [
        Trial(name, case, view, repeat)
        for repeat in range(selection.repeats)
        for name, choice in chosen.items()
        for view, cases in choice.cases.items()
        for case in (audible[name] if view.has_audio else cases)
    ]
    notes = [(name, note) for name, choice in chosen.items() for note in choice.left_out]
    left_out = _merge([*notes, *dropped])
    if not trials:
        raise InputError(" ".join(["There is nothing to run.", *left_out]))
    planned = {trial.task for trial in trials}
    return Plan(
        tasks=[choice.task for name, choice in chosen.items() if name in planned],
        trials=trials,
        sources={name: choice.source for name, choice in chosen.items() if name in planned},
        left_out=left_out,
    )


def _choose(task: Task, suite: Suite, selection: Selection) -> _Chosen:
    found = task.official(selection.dataset) if selection.dataset else task.starter()
    choice = _Chosen(task, found.source, list(found.left_out))
    language = selection.language or suite.language
    cases = [case for case in found.cases if language in (None, case.language)]
    if found.cases and not cases:
        choice.left_out.append(f"its data has no cases in the language {language!r}")
    groups = by_group(cases)
    strata = {name: (c.language, c.tags.get("category", "")) for name, (c, *_) in groups.items()}
    order = sampling_order(strata)
    for view in selection.views or task.views:
        shown = {case.group for case in _showable(cases, view)}
        choice.left_out += _why_not_shown(view, (c for c in cases if c.group not in shown))
        sample = [name for name in order if name in shown][: selection.limit or suite.limit]
        choice.cases[view] = [case for name in sample for case in groups[name]]
    return choice


def _showable(cases: Sequence[Case], view: View) -> list[Case]:
    """The cases of the groups in which every turn can be shown in this view."""
    lacking = {
        case.group
        for case in cases
        for turn in case.turns
        if not ((turn.file or turn.voice) if view.has_audio else turn.text)
    }
    return [case for case in cases if case.group not in lacking]


def _why_not_shown(view: View, cases: Iterable[Case]) -> list[str]:
    languages = Counter(first.language for first, *_ in by_group(cases).values())
    if not view.has_audio:
        return [
            f"left {n} {code} group(s) out of {view}: a turn has no transcript"
            for code, n in languages.items()
        ]
    needs = {"zh": "a Mandarin voice, which voxaudit lacks, or recordings"}
    return [
        f"the {view} view of {language} needs {needs.get(language, 'recordings')} (--data); "
        "--views text+cue runs it as text"
        for language in languages
    ]


def _merge(notes: Iterable[tuple[str, str]]) -> list[str]:
    """Say once what holds for several tasks."""
    tasks: dict[str, list[str]] = {}
    for task, note in notes:
        tasks.setdefault(note, []).append(task)
    return [f"{', '.join(names)}: {note}." for note, names in tasks.items()]
