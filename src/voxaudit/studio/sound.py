"""Give every turn of a case its clip: check the recorded ones, speak the scripted ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voxaudit.audio.clips import check_clips
from voxaudit.core.audio import Clip
from voxaudit.core.case import Case, Turn, by_group
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.studio.booth import TAKES, Line, record
from voxaudit.text.words import contains, words


def with_clips(
    tasks: Mapping[str, Sequence[Case]], progress: Progress
) -> tuple[dict[str, list[Case]], list[tuple[str, str]]]:
    """Each task's cases with their clips, and (task, why) for each group that was dropped.

    A case goes with its twins: half a group would tilt the balance of the roles.
    """
    cases = [case for task_cases in tasks.values() for case in task_cases]
    files = _check_files(cases, progress)
    lines = {_line(case, turn) for case in cases for turn in case.turns if turn.voice}
    spoken = record(lines, progress) if lines else {}

    def sound(case: Case, turn: Turn) -> Clip | str:
        return files[turn.file] if turn.file else spoken[_line(case, turn)]

    kept: dict[str, list[Case]] = {task: [] for task in tasks}
    dropped = []
    for task, task_cases in tasks.items():
        for group, twins in by_group(task_cases).items():
            sounds = [[sound(case, turn) for turn in case.turns] for case in twins]
            flaws = [found for row in sounds for found in row if isinstance(found, str)]
            if flaws:
                dropped.append((task, f"dropped {group}'s audio after {TAKES} takes: {flaws[0]}"))
            else:
                kept[task] += map(_attach, twins, sounds)
    return kept, dropped


def _attach(case: Case, clips: Sequence[Clip | str]) -> Case:
    turns = zip(case.turns, clips, strict=True)
    return replace(case, turns=tuple(replace(t, clip=c) for t, c in turns if isinstance(c, Clip)))


def _line(case: Case, turn: Turn) -> Line:
    details = tuple(detail for detail in case.details if contains(words(turn.text), words(detail)))
    return Line(turn.voice or "", turn.text, case.language, details)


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
