"""Give every turn of a case its clip: check the recorded ones, speak the scripted ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, TypeVar

from voxaudit.audio.clips import check_clips
from voxaudit.core.audio import Clip
from voxaudit.core.case import Case, CueCheck, Room, Speech, Track, Turn, by_group
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import Progress
from voxaudit.files.clip_cache import ClipCache, Take
from voxaudit.scenarios.callers import NAME
from voxaudit.scenarios.casting import with_tracks, without_voices
from voxaudit.scenarios.voices import CHILD
from voxaudit.studio.checks import alike_voices
from voxaudit.studio.mixer import played_in, render, track_sound
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.synthesizer import TAKES, Flaw, Line, Session

Key = TypeVar("Key")
SECOND_VOICE = "second voice"
# How much earlier the voices behind may begin, until they are told from the one in front.
LEADS_S = (0, 0.8, 1.6)
MOST_CASTINGS = 3
# For estimates, in a second: characters of English, and of Chinese.
_PACE, _PAUSES_S = {"en": 15, "zh": 4.2}, 0.5


@dataclass
class Spoken(Generic[Key]):
    """Each task's cases with their clips.

    `dropped` has (task, group, why) for each group that was lost. `cues` says of each task, cue
    and group that was checked whether the cue is in the sound.
    """

    cases: dict[Key, list[Case]]
    dropped: list[tuple[Key, str, str]] = field(default_factory=list)
    cues: dict[tuple[Key, str, str], bool] = field(default_factory=dict)


def with_clips(
    tasks: Mapping[Key, Sequence[Case]], recipe: Recipe, session: Session, progress: Progress
) -> Spoken[Key]:
    """Speak and check the cases. A group is dropped whole: half would unbalance the roles."""
    cases = [case for task_cases in tasks.values() for case in task_cases]
    files = _check_files(cases, progress)
    groups = {
        (task, group): twins
        for task, task_cases in tasks.items()
        for group, twins in by_group(task_cases).items()
    }
    recorded: dict[Line, Take | Flaw] = {}
    spoken: Spoken[Key] = Spoken({task: [] for task in tasks})
    for (task, group), twins in _cast_well(groups, recorded, recipe, session, progress).items():
        if isinstance(twins, Flaw):
            spoken.dropped.append((task, group, twins.why))
            spoken.cues |= {(task, twins.cue, group): False} if twins.cue else {}
            continue
        takes = _takes(twins, recorded)
        spoken.cues |= {(task, cue, group): True for cue in _cues(twins, takes.values())}
        clips = {speech: take.clip for speech, take in takes.items()}
        for case in twins:
            attach = partial(_attach, recipe.room_of(case), files, clips, session.cache)
            spoken.cases[task].append(_with_clip(case, attach))
    return spoken


def _cast_well(
    groups: Mapping[Key, Sequence[Case]],
    recorded: dict[Line, Take | Flaw],
    recipe: Recipe,
    session: Session,
    progress: Progress,
) -> dict[Key, Sequence[Case] | Flaw]:
    """Each group as it passed the checks, or its last flaw. The takes are added to `recorded`.

    A voice that garbles a line garbles it in every take, so its part goes to another voice.
    """
    results: dict[Key, Sequence[Case] | Flaw] = {}
    barred: dict[Key, set[str]] = {}
    for _ in range(MOST_CASTINGS):
        lines = {line for twins in groups.values() for case in twins for _, line in _lines(case)}
        if new := lines - recorded.keys():
            recorded |= session.record(new, progress)
        recast = {}
        for key, twins in groups.items():
            results[key] = result = _checked(twins, recorded, recipe, session)
            if isinstance(result, Flaw) and result.voices:
                barred.setdefault(key, set()).update(result.voices)
                recast[key] = without_voices(twins, barred[key], recipe.voices)
        groups = {key: twins for key, twins in recast.items() if twins}
    return results


def with_estimates(tasks: Mapping[Key, Sequence[Case]], progress: Progress) -> Spoken[Key]:
    """The cases with clips that are not there, but have a likely length. Nothing is spoken."""
    files = _check_files([case for cases in tasks.values() for case in cases], progress)

    def estimated(language: str, turn: Turn) -> Clip | None:
        if turn.file or not turn.tracks:
            return files.get(turn.file or "")
        said_s = sum(len(track.speech.text) / _PACE[language] + _PAUSES_S for track in turn.tracks)
        return Clip("", digest(turn.tracks), said_s)

    return Spoken(
        {
            task: [_with_clip(case, partial(estimated, case.language)) for case in cases]
            for task, cases in tasks.items()
        }
    )


def cue_checks(found: Iterable[tuple[tuple[str, str, str], bool]]) -> list[CueCheck]:
    """Count the scenarios of each task and cue. One passes if it does in all its views."""
    groups: dict[tuple[str, str], dict[str, bool]] = {}
    for (task, cue, group), passed in found:
        own = groups.setdefault((task, cue), {})
        own[group] = passed and own.get(group, True)
    return [CueCheck(*key, sum(own.values()), len(own)) for key, own in groups.items()]


def _takes(twins: Sequence[Case], recorded: Mapping[Line, Take | Flaw]) -> dict[Speech, Take]:
    found = ((speech, recorded[line]) for case in twins for speech, line in _lines(case))
    return {speech: take for speech, take in found if isinstance(take, Take)}


def _checked(
    twins: Sequence[Case], recorded: Mapping[Line, Take | Flaw], recipe: Recipe, session: Session
) -> Sequence[Case] | Flaw:
    results = [(line.voice, recorded[line]) for case in twins for _, line in _lines(case)]
    if flaws := {voice: flaw for voice, flaw in results if isinstance(flaw, Flaw)}:
        flaw = next(iter(flaws.values()))
        return Flaw(f"after {TAKES} takes, {flaw.why}", flaw.cue, tuple(flaws))
    takes = {speech: take.clip for speech, take in _takes(twins, recorded).items()}
    if recipe.checks_speakers and (alike := alike_voices(takes)):
        return Flaw(alike)
    if not (crowded := _crowded(twins)):
        return twins
    for lead_s in LEADS_S:
        sounds = (track_sound(_earlier(lead_s, track), takes) for track in crowded)
        if all(map(session.synthesizer.has_second_voice, sounds)):
            return [with_tracks(case, partial(_earlier, lead_s)) for case in twins]
    behind = tuple(speech.voice for track in crowded for speech in track.behind)
    return Flaw("the voice behind cannot be told from the one in front", SECOND_VOICE, behind)


def _earlier(lead_s: float, track: Track) -> Track:
    return replace(track, lead_s=lead_s) if track.behind else track


def _crowded(twins: Sequence[Case]) -> list[Track]:
    turns = (turn for case in twins for turn in case.turns if not turn.file)
    return list(dict.fromkeys(track for turn in turns for track in turn.tracks if track.behind))


def _cues(twins: Sequence[Case], takes: Iterable[Take]) -> Iterator[str]:
    if any(take.child is not None for take in takes):
        yield CHILD
    if _crowded(twins):
        yield SECOND_VOICE


def _lines(case: Case) -> list[tuple[Speech, Line]]:
    speeches = (speech for turn in case.turns if not turn.file for speech in turn.speeches)
    facts = case.caller.facts if case.caller else ()
    details = (*case.details, *(v for fact in facts if fact.name != NAME for v in fact.values))
    return [(speech, Line.of(speech, case.language, details)) for speech in speeches]


def _with_clip(case: Case, clip_of: Callable[[Turn], Clip | None]) -> Case:
    return replace(case, turns=tuple(replace(turn, clip=clip_of(turn)) for turn in case.turns))


def _attach(
    room: Room,
    files: Mapping[str, Clip],
    takes: Mapping[Speech, Clip],
    cache: ClipCache,
    turn: Turn,
) -> Clip | None:
    if turn.file:
        return played_in(room, files[turn.file], turn.text, cache)
    return render(turn.tracks, room, takes, cache) if turn.tracks else None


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
