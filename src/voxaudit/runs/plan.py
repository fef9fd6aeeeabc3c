"""Choose a run's cases, give them their sound, and list the trials."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voxaudit.core.case import CaseSet
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.core.task import Dataset, Suite, Task
from voxaudit.core.toolbox import Toolbox
from voxaudit.core.trial import Trial
from voxaudit.core.view import View
from voxaudit.runs.choice import Choice, choose
from voxaudit.runs.obstacles import obstacle
from voxaudit.runs.own_tools import with_tools
from voxaudit.runs.prompts import Prompts
from voxaudit.runs.subjects import Subjects
from voxaudit.studio.sound import with_clips


@dataclass(frozen=True, slots=True)
class Selection:
    """What the user asked for. What is None or empty is left to the suite or the task.

    `tools` are the user's own, for every case.
    """

    suites: Sequence[Suite]
    subjects: Subjects
    dataset: Dataset | None = None
    views: Sequence[View] = ()
    language: str | None = None
    limit: int | None = None
    repeats: int = 1
    tools: Toolbox | None = None
    prompts: Prompts | None = None

    def views_of(self, task: Task) -> Sequence[View]:
        return task.all_views if len(self.views) == len(View) else self.views


@dataclass(frozen=True, slots=True)
class Plan:
    """`sources` has each task's data, less its cases; `unchosen`, how many of its groups are in no
    trial. `left_out` has a sentence on the rest."""

    tasks: Sequence[Task]
    trials: Sequence[Trial]
    sources: Mapping[str, CaseSet]
    left_out: Sequence[str]
    unchosen: Mapping[str, int] = field(default_factory=dict)


def make_plan(selection: Selection, progress: Progress) -> Plan:
    # A task named twice runs once, as the later name has it.
    wanted = {task.name: (task, suite) for suite in selection.suites for task in suite.tasks}
    chosen = [_choose(task, suite, selection) for task, suite in wanted.values()]
    for choice in chosen if len(chosen) > 1 else ():
        choice.drop_if_undownloaded()
    shown = {
        (choice.task.name, view): cases for choice in chosen for view, cases in choice.cases.items()
    }
    audible, dropped = with_clips({k: v for k, v in shown.items() if k[1].has_audio}, progress)
    trials = [
        Trial(name, case, view, repeat)
        for repeat in range(selection.repeats)
        for (name, view), cases in (shown | audible).items()
        for case in cases
    ]
    notes = [(choice.task.name, note) for choice in chosen for note in choice.left_out]
    left_out = merged_notes(
        [*notes, *((name, f"dropped {g}'s audio: {why}") for (name, _), g, why in dropped)]
    )
    left_out += selection.prompts.unused() if selection.prompts else ()
    if not trials:
        raise InputError(" ".join(["There is nothing to run.", *left_out]))
    names = {trial.task for trial in trials}
    planned = [choice for choice in chosen if choice.task.name in names]
    asked = {(trial.task, trial.case.group) for trial in trials}
    known = {(choice.task.name, case.group) for choice in planned for case in choice.found.cases}
    return Plan(
        tasks=[choice.task for choice in planned],
        trials=trials,
        sources={choice.task.name: replace(choice.found, cases=()) for choice in planned},
        left_out=left_out,
        unchosen=Counter(task for task, _ in known - asked),
    )


def _choose(task: Task, suite: Suite, selection: Selection) -> Choice:
    if selection.subjects.model.backend.only_transcribes and task.rubric != "transcript":
        return Choice(task, CaseSet((), ""), ["a transcriber cannot answer it"])
    found = task.official(selection.dataset) if selection.dataset else task.starter()
    language, limit = selection.language or suite.language, selection.limit or suite.limit
    choice = choose(task, found, selection.views_of(task), language, limit)
    for view, cases in list(choice.cases.items()):
        client = selection.subjects.of(view)
        if why := next(filter(None, (obstacle(client, view, case) for case in cases)), None):
            del choice.cases[view]
            choice.left_out.append(why)
            continue
        if client.backend.only_speaks and any(case.system for case in cases):
            choice.left_out.append("its system prompt, since the agent has its own")
        if selection.tools and view is not View.PROBE:
            choice.cases[view] = [with_tools(case, selection.tools) for case in cases]
    if prompts := selection.prompts:
        for view, cases in choice.cases.items():
            choice.cases[view] = [prompts.reworded(task.name, view, case) for case in cases]
    return choice


def merged_notes(notes: Iterable[tuple[str, str]]) -> list[str]:
    """Say once what holds for several tasks."""
    tasks: dict[str, list[str]] = {}
    for task, note in dict.fromkeys(notes):
        tasks.setdefault(note, []).append(task)
    return [f"{', '.join(names)}: {note}." for note, names in tasks.items()]
