"""Choose one task's cases for each view, and say what cannot be shown."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from voxaudit.core.case import Case, CaseSet, by_group
from voxaudit.core.task import Task
from voxaudit.core.view import View
from voxaudit.stats.sampling import order_of_groups

Groups = Mapping[str, Sequence[Case]]
_WRITTEN_VIEWS = (View.TEXT, View.TEXT_CUE)
_NEEDS = {"zh": "a Mandarin voice (build --voices), or recordings"}


@dataclass(slots=True)
class Choice:
    task: Task
    found: CaseSet
    left_out: list[str]
    cases: dict[View, list[Case]] = field(default_factory=dict)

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
    task: Task, found: CaseSet, views: Sequence[View], language: str | None, limit: int | None
) -> Choice:
    """With no `views`, the task's own. The groups that every view can show are sampled first."""
    choice = Choice(task, found, list(found.left_out))
    cases = [case for case in found.cases if language in (None, case.language)]
    if found.cases and not cases:
        choice.left_out.append(f"its data has no cases in the language {language!r}")
    groups = by_group(case if case.rubric else replace(case, rubric=task.rubric) for case in cases)
    shown: dict[View, Groups] = {}
    for view in views or dict.fromkeys([*task.views, *_WRITTEN_VIEWS * bool(found.needs)]):
        shown[view], reasons = _show(groups, view, task, found)
        choice.left_out += reasons
    order = sorted(
        order_of_groups(groups), key=lambda name: -sum(name in s for s in shown.values())
    )
    for view, showable in shown.items():
        sample = [name for name in order if name in showable][:limit]
        choice.cases[view] = [case for name in sample for case in showable[name]]
    return choice


def _show(groups: Groups, view: View, task: Task, found: CaseSet) -> tuple[Groups, list[str]]:
    if task.all_views == (View.AUDIO,) and view is not View.AUDIO:
        return {}, ["it tests hearing, and has only the audio view"]
    shown: dict[str, Sequence[Case]] = {}
    lacks: Counter[tuple[str, str]] = Counter()
    for name, group in groups.items():
        cases = view.cases_of(group)
        if lack := _lack(cases, view, task, found):
            lacks[lack, group[0].language] += 1
        else:
            shown[name] = cases
    return shown, list(_reasons(lacks, view, found))


def _lack(cases: Sequence[Case], view: View, task: Task, found: CaseSet) -> str | None:
    turns = [turn for case in cases for turn in case.turns if not turn.written]
    if not cases:
        return "probe"
    can_speak = cases[0].language == "en" and not found.needs
    if view.has_audio and not all(turn.file or (turn.tracks and can_speak) for turn in turns):
        return "sound"
    if not (view.has_audio or all(turn.text for turn in turns)):
        return "transcript"
    return "cue" if view.has_cue and task.has_cue and not any(t.cue for t in turns) else None


def _reasons(lacks: Mapping[tuple[str, str], int], view: View, found: CaseSet) -> Iterator[str]:
    for (lack, language), count in lacks.items():
        if lack == "transcript":
            yield f"left {count} {language} group(s) out of {view}: a turn has no transcript"
        elif lack != "sound":
            yield f"the data does not say what the cue is, so it has no {view} view"
        elif found.needs:
            yield f"its audio needs {found.needs} (build --voices, or --data); it runs only as text"
        else:
            yield (
                f"the audio of {language} needs {_NEEDS.get(language, 'recordings')} (--data); "
                "--views text+cue runs it as text"
            )
