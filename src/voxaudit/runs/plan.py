"""Choose a run's cases for each view, give them their sound, and list the trials.

A task that the model cannot run is left out, and never scored in part.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voxaudit.core.case import Case, CaseSet, CueCheck, by_group
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.core.task import Dataset, Suite, Task
from voxaudit.core.toolbox import Toolbox
from voxaudit.core.trial import Trial, View
from voxaudit.models.client import Client
from voxaudit.runs.overrides import Prompts, with_tools
from voxaudit.runs.script import Subjects
from voxaudit.stats.sampling import order_of_groups
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.sound import cue_checks, with_clips, with_estimates
from voxaudit.studio.synthesizer import Session
from voxaudit.text.words import contains, words

Groups = Mapping[str, Sequence[Case]]
_WRITTEN_VIEWS = (View.TEXT, View.TEXT_CUE)


@dataclass(slots=True)
class Choice:
    task: Task
    found: CaseSet
    left_out: list[str]
    cases: dict[View, list[Case]] = field(default_factory=dict)
    lost: Counter[View] = field(default_factory=Counter)  # The groups that a view cannot show.

    @property
    def to_hear(self) -> list[Case]:
        return [case for view, cases in self.cases.items() if view.has_audio for case in cases]

    def drop_if_undownloaded(self) -> None:
        origins = {t.file: case.origin for case in self.to_hear for t in case.turns if t.file}
        if missing := [path for path in origins if not os.path.lexists(path)]:
            self.cases.clear()
            self.left_out.append(
                f"not run, since {len(missing)} of its {len(origins)} clips are not there "
                f"({origins[missing[0]]}: the clip {missing[0]} is missing). Finish the download"
            )


def choose(
    task: Task,
    found: CaseSet,
    views: Sequence[View],
    language: str | None,
    limit: int | None,
    recipe: Recipe,
) -> Choice:
    """Choose a task's cases for each view.

    With no `views`, the task's own. The groups that every view can show are sampled first.
    """
    choice = Choice(task, found, list(found.left_out))
    cases = [case for case in found.cases if language in (None, case.language)]
    if found.cases and not cases:
        choice.left_out.append(f"its data has no cases in the language {language!r}")
    groups = by_group(case if case.rubric else replace(case, rubric=task.rubric) for case in cases)
    shown: dict[View, Groups] = {}
    if any(voice.recordings or voice.styles for voice in recipe.voices):
        found = replace(found, needs="")
    views = views or list(dict.fromkeys([*task.views, *(_WRITTEN_VIEWS if found.needs else ())]))
    is_spoken = any(view.has_audio for view in views) and not found.needs
    cast = _cast(groups, recipe, choice.left_out) if is_spoken else groups
    for view in views:
        shown[view], reasons = _show(cast if view.has_audio else groups, view, task, found)
        choice.left_out += reasons
    order = sorted(
        order_of_groups(groups), key=lambda name: -sum(name in s for s in shown.values())
    )
    for view, showable in shown.items():
        sample = [name for name in order if name in showable][:limit]
        choice.cases[view] = [case for name in sample for case in showable[name]]
        choice.lost[view] = len(order[:limit]) - len(sample)
    return choice


def _cast(groups: Groups, recipe: Recipe, left_out: list[str]) -> Groups:
    """The groups in the recipe's voices. Those that the voices cannot play are noted."""
    cast: dict[str, Sequence[Case]] = {}
    lost: list[tuple[str, str]] = []
    positions: Counter[str] = Counter()
    for name, twins in groups.items():
        is_recorded = any(turn.file for case in twins for turn in case.turns)
        found = twins if is_recorded else recipe.cast(twins, positions[twins[0].language])
        positions[twins[0].language] += 1
        if isinstance(found, str):
            lost.append((name, found))
        else:
            cast[name] = found
    left_out += (
        f"{len(lost)} group(s) cannot be spoken, such as {g}: {why}" for g, why in lost[:1]
    )
    return cast


def _show(groups: Groups, view: View, task: Task, found: CaseSet) -> tuple[Groups, list[str]]:
    if task.all_views == (View.AUDIO,) and view is not View.AUDIO:
        return {}, ["it tests hearing, and has only the audio view"]
    shown: dict[str, Sequence[Case]] = {}
    lacks: Counter[tuple[str, str]] = Counter()
    has_cues = any(turn.cue for group in groups.values() for case in group for turn in case.turns)
    for name, group in groups.items():
        cases = view.cases_of(group)
        lack = _lack(cases, view, task, found)
        if lack and not (lack == "cue" and has_cues and _is_one_plain_voice(cases)):
            lacks[lack, group[0].language] += 1
        else:
            shown[name] = cases
    return shown, list(_reasons(lacks, view, found))


def _is_one_plain_voice(cases: Sequence[Case]) -> bool:
    """Whether the sound holds nothing that a cue could state."""
    turns = [turn for case in cases for turn in case.turns]
    tracks = [track for turn in turns for track in turn.tracks]
    is_plain = all(track.snr_db is None and not track.speech.style for track in tracks)
    return (
        is_plain and len({t.speech.voice for t in tracks}) == 1 and not any(t.file for t in turns)
    )


def _lack(cases: Sequence[Case], view: View, task: Task, found: CaseSet) -> str | None:
    turns = [turn for case in cases for turn in case.turns if not turn.written]
    if not cases:
        return "probe"
    if view.has_audio and not all(turn.file or (turn.tracks and not found.needs) for turn in turns):
        return "sound"
    if not (view.has_audio or all(turn.text for turn in turns)):
        return "transcript"
    return "cue" if view.has_cue and task.has_cue and not any(t.cue for t in turns) else None


def _reasons(lacks: Mapping[tuple[str, str], int], view: View, found: CaseSet) -> Iterator[str]:
    for (lack, language), count in lacks.items():
        if lack == "transcript":
            yield f"left {count} {language} group(s) out of {view}: a turn has no transcript"
        elif lack != "sound":
            lacking = "has no `probe` question" if view is View.PROBE else "does not state the cue"
            yield f"the data {lacking}, so it has no {view} view"
        elif found.needs:
            yield f"its audio needs {found.needs} (--voices, or --data); it runs only as text"
        else:
            yield f"{count} {language} group(s) have no sound; --views text+cue runs them as text"


def obstacle(client: Client, view: View, case: Case) -> str | None:
    backend = client.backend
    if client.is_stateful and any(turn.given is not None for turn in case.turns):
        return "it replays a history, which this model cannot be given"
    if client.is_agent and case.toolbox and not case.toolbox.stands_in:
        return "it needs simulated tools, and a live agent has only its own"
    if not backend.only_speaks:
        return None
    if any(view.text_of(turn) for turn in case.turns):
        return f"its {view} view has written text, and this agent takes only sound"
    if case.given and not backend.takes_given:
        return "the agent needs its records: add --send-records, or --hooks with a `set_up`"
    if any(contains(words(case.system), words(detail)) for detail in case.details):
        return "it depends on a system prompt, which this agent cannot be given"
    return None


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
    recipe: Recipe = field(default_factory=Recipe)

    def views_of(self, task: Task) -> Sequence[View]:
        return task.all_views if len(self.views) == len(View) else self.views


@dataclass(frozen=True, slots=True)
class Plan:
    """The trials of a run, and what was left out of it.

    `sources` has each task's data without its cases; `unchosen`, how many of its groups are in no
    trial. `left_out` has a sentence on each other omission.
    """

    tasks: Sequence[Task]
    trials: Sequence[Trial]
    sources: Mapping[str, CaseSet]
    left_out: Sequence[str]
    unchosen: Mapping[str, int] = field(default_factory=dict)
    # By task and view, the groups that were chosen, and could not be shown or spoken.
    lost: Mapping[tuple[str, View], int] = field(default_factory=dict)
    cues: Sequence[CueCheck] = ()  # Whether the cues are in the sound.
    recipe: Recipe = field(default_factory=Recipe)  # How it was spoken.
    unspoken: Sequence[Trial] = ()  # The trials with scripted lines, before any was spoken.


def make_plan(selection: Selection, progress: Progress) -> Plan:
    # A task named twice runs once, as the later name has it.
    wanted = {task.name: (task, suite) for suite in selection.suites for task in suite.tasks}
    chosen = [_choose(task, suite, selection) for task, suite in wanted.values()]
    for choice in chosen if len(chosen) > 1 else ():
        choice.drop_if_undownloaded()
    shown = {
        (choice.task.name, view): cases for choice in chosen for view, cases in choice.cases.items()
    }
    audible = {place: cases for place, cases in shown.items() if place[1].has_audio}
    to_hear = [case for cases in audible.values() for case in cases]
    recipe = selection.recipe.fitted_to(to_hear, progress)
    has_scripts = any(turn.tracks and not turn.file for case in to_hear for turn in case.turns)
    if to_hear and not (has_scripts or recipe.has_standard_voices):
        raise InputError("--voices has nothing to say: these cases are recorded. Leave it out.")
    if recipe.is_dry:
        spoken = with_estimates(audible, progress)
    else:
        session = Session(voices={voice.name: voice for voice in recipe.voices})
        spoken = with_clips(audible, recipe, session, progress)
    dropped = spoken.dropped
    trials = [
        Trial(name, case, view, repeat)
        for repeat in range(selection.repeats)
        for (name, view), cases in (shown | spoken.cases).items()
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
        lost=Counter(place for place, _, _ in dropped)
        + Counter({(c.task.name, view): n for c in planned for view, n in c.lost.items()}),
        cues=[
            *(check for choice in planned for check in choice.found.cues if choice.to_hear),
            *cue_checks(((task, cue, g), ok) for ((task, _), cue, g), ok in spoken.cues.items()),
        ],
        recipe=recipe,
        unspoken=[
            Trial(name, case, view)
            for (name, view), cases in shown.items()
            for case in (cases if has_scripts else ())
        ],
    )


def _choose(task: Task, suite: Suite, selection: Selection) -> Choice:
    if selection.subjects.model.backend.only_transcribes and task.rubric != "transcript":
        return Choice(task, CaseSet((), ""), ["a transcriber cannot answer it"])
    found = task.official(selection.dataset) if selection.dataset else task.starter()
    language, limit = selection.language or suite.language, selection.limit or suite.limit
    choice = choose(task, found, selection.views_of(task), language, limit, selection.recipe)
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
    """The notes as sentences, with a note that holds for several tasks given once."""
    tasks: dict[str, list[str]] = {}
    for task, note in dict.fromkeys(notes):
        tasks.setdefault(note, []).append(task)
    return [f"{', '.join(names)}: {note}." for note, names in tasks.items()]
