"""Give every turn of a case its clip: check the recorded ones, speak the scripted ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from voxaudit.audio.clips import check_clips
from voxaudit.core.audio import Clip
from voxaudit.core.case import Case, Room, Speech, Track, Turn, by_group
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.studio.mixer import render
from voxaudit.studio.synthesizer import TAKES, Line, Session

Key = TypeVar("Key")


def with_clips(
    tasks: Mapping[Key, Sequence[Case]],
    progress: Progress,
    session: Session | None = None,
    room_of: Callable[[str], Room] = lambda group: Room(),
    screen: Callable[[Mapping[Speech, Clip]], str | None] | None = None,
) -> tuple[dict[Key, list[Case]], list[tuple[Key, str, str]]]:
    """Each task's cases with their clips, and (task, group, why) for each group that was dropped.

    A group is dropped whole, since half a group would unbalance the roles. `screen` checks a
    group's takes together, and returns any fault.
    """
    session = session or Session()
    cases = [case for task_cases in tasks.values() for case in task_cases]
    files = _check_files(cases, progress)
    lines = {line for case in cases for _, line in _lines(case)}
    spoken = session.record(lines, progress) if lines else {}
    kept: dict[Key, list[Case]] = {task: [] for task in tasks}
    dropped = []
    for task, task_cases in tasks.items():
        for group, twins in by_group(task_cases).items():
            found = [(speech, spoken[line]) for case in twins for speech, line in _lines(case)]
            takes = {speech: take for speech, take in found if isinstance(take, Clip)}
            flaws = (f"after {TAKES} takes, {take}" for _, take in found if isinstance(take, str))
            if flaw := next(flaws, None) or (screen and screen(takes)):
                dropped.append((task, group, flaw))
                continue
            mix = partial(render, room=room_of(group), takes=takes, cache=session.cache)
            kept[task] += (_attach(case, files, mix) for case in twins)
    return kept, dropped


def _lines(case: Case) -> list[tuple[Speech, Line]]:
    speeches = (speech for turn in case.turns if not turn.file for speech in turn.speeches)
    return [(speech, Line.of(speech, case.language, case.details)) for speech in speeches]


def _attach(case: Case, files: Mapping[str, Clip], mix: Callable[[Sequence[Track]], Clip]) -> Case:
    def clip_of(turn: Turn) -> Clip | None:
        if turn.file:
            return files[turn.file]
        return mix(turn.tracks) if turn.tracks else None

    return replace(case, turns=tuple(replace(turn, clip=clip_of(turn)) for turn in case.turns))


def _check_files(cases: Sequence[Case], progress: Progress) -> dict[str, Clip]:
    origins: dict[str, str] = {}
    for case in cases:
        for turn in case.turns:
            if turn.file:
                origins.setdefault(turn.file, case.origin)
    if not origins:
        return {}
    advance = progress.stage("Checking clips", len(origins))
    clips, faults = {}, []
    for (path, origin), found in zip(origins.items(), check_clips(list(origins)), strict=True):
        if isinstance(found, Clip):
            clips[path] = found
        else:
            faults.append(f"{origin}: the clip {path} {found}.")
        advance(1)
    if faults:
        more = (
            f" {len(faults) - 1} more of the {len(origins)} clips have faults."
            if faults[1:]
            else ""
        )
        raise InputError(f"{faults[0]} Fetch the file again, or remove its rows.{more}")
    return clips
