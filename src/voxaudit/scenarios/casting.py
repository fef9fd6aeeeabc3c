"""Choose a voice for each role of a scenario, rotating them so that none is tied to a role.

Roles first get one of six stand-ins. `recast` then hands each part to a voice of the run.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from operator import attrgetter

from voxaudit.core.case import Case, Speaker, Speech, Track
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.scenarios.format import Role
from voxaudit.scenarios.voices import FEMALE, MALE, NEAREST_TAG, VOICES, Voice, is_acted, voice_pair

Likeness = Callable[[Voice, Voice], float]
_MOST_CASTINGS_TRIED = 1000


def cast_voices(cast: Mapping[str, Role], position: int) -> dict[str, Voice]:
    """The voices of the scenario at this position."""
    everyone = [voice for both in zip(FEMALE, MALE, strict=True) for voice in both]
    start = position % len(everyone)
    queue = [*voice_pair(position), *everyone[start:], *everyone[:start]]
    chosen: dict[str, Voice] = {}
    for name, role in cast.items():
        if role.voice or role.voice_of:
            chosen[name] = VOICES[role.voice] if role.voice else chosen[role.voice_of or ""]
            continue
        gender = chosen[role.gender_of].gender if role.gender_of else role.gender
        fitting = [voice for voice in queue if gender in (None, voice.gender)]
        # A stand-in without the accent is replaced when the part is handed on.
        fitting = [voice for voice in fitting if role.accent == voice.accent] or fitting
        free = [voice for voice in fitting if voice not in chosen.values()]
        if not free:
            raise InputError(f"No voice is left for the role {name!r}. Make the cast smaller.")
        chosen[name] = free[0]
    return chosen


def parts_of(cases: Sequence[Case]) -> dict[str, list[Speech]]:
    """The lines of each stand-in voice, with the voices in the order in which they first speak."""
    parts: dict[str, list[Speech]] = {}
    for speech in dict.fromkeys(s for case in cases for turn in case.turns for s in turn.speeches):
        parts.setdefault(speech.voice, []).append(speech)
    return parts


def recast(
    cases: Sequence[Case], pool: Sequence[Voice], position: int, likeness: Likeness
) -> list[Case] | str:
    """One scenario's cases in other voices, or why the pool cannot play it.

    A part keeps its stand-in's gender where it can, and so the pack's balance.
    """
    language, parts = cases[0].language, parts_of(cases)
    speakers = [voice for voice in pool if voice.language == language]
    options = [
        _fitting(name, lines, speakers, position, at)
        for at, (name, lines) in enumerate(parts.items())
    ]
    for lines, fitting in zip(parts.values(), options, strict=True):
        if not fitting:
            return _why_none(lines, speakers, language)
    if cases[0].tags.get("voices") == NEAREST_TAG:
        options[1].sort(key=partial(likeness, options[0][0]), reverse=True)
    chosen = next(_castings(options, [], iter(range(_MOST_CASTINGS_TRIED))), None)
    if chosen is None:
        return f"it needs {len(parts)} different voices that can say its lines"
    voices = dict(zip(parts, chosen, strict=True))
    return [
        _retagged(with_tracks(case, lambda track: _handed(track, voices)), chosen) for case in cases
    ]


def _fitting(
    stand_in: str, lines: Sequence[Speech], speakers: Sequence[Voice], position: int, part: int
) -> list[Voice]:
    able = [voice for voice in speakers if all(map(voice.can_say, lines))]
    gender = VOICES[stand_in].gender
    queues = [
        [voice for voice in able if (voice.gender != gender, voice.in_reserve) == rank]
        for rank in product((False, True), repeat=2)
    ]
    # The stand-ins' genders repeat every 4 positions, so each cycle shifts by one more voice.
    start = position + position // 4 + part * (1 + position // 12)
    return [queue[(start + at) % len(queue)] for queue in queues for at in range(len(queue))]


def _castings(
    options: Sequence[Sequence[Voice]], chosen: list[Voice], budget: Iterator[int]
) -> Iterator[list[Voice]]:
    if len(chosen) == len(options):
        yield chosen
        return
    for voice, _ in zip(options[len(chosen)], budget, strict=False):
        if voice not in chosen:
            yield from _castings(options, [*chosen, voice], budget)


def _why_none(lines: Sequence[Speech], speakers: Sequence[Voice], language: str) -> str:
    if not speakers:
        return f"no voice speaks {language}: give one with --voices"
    for line in lines:
        if not any(voice.can_say(line) for voice in speakers):
            if any(voice.recordings for voice in speakers):
                who = f"nobody {line.must_be}".strip()
                how = f", acted as {line.style}" if is_acted(line.style) else ""
                return f"{who} has recorded {line.text!r}{how}"
            return f"no voice is {line.must_be or line.style}: give one with --voices"
    return "no one voice has all the lines of a part"


def without_voices(
    cases: Sequence[Case], barred: Collection[str], pool: Sequence[Voice]
) -> list[Case] | None:
    """One scenario's cases, with the parts of the `barred` voices handed to others like them.

    None if there are no such others, or if the scenario is about its very voices.
    """
    parts, known = parts_of(cases), {voice.name: voice for voice in pool}
    if cases[0].tags.get("voices") == NEAREST_TAG or not known.keys() >= parts.keys():
        return None
    voices = {name: known[name] for name in parts}
    kind = attrgetter("language", "gender", "in_reserve")
    for name in (name for name in parts if name in barred):
        free = (v for v in pool if v.name not in barred and v not in voices.values())
        alike = [v for v in free if kind(v) == kind(known[name]) and not v.recordings]
        if not (able := [v for v in alike if all(map(v.can_say, parts[name]))]):
            return None
        voices[name] = min(able, key=lambda voice: digest(cases[0].group, voice.name))
    handed = (with_tracks(case, lambda track: _handed(track, voices)) for case in cases)
    return [with_speaker(case, pool) if case.speaker else case for case in handed]


def with_tracks(case: Case, change: Callable[[Track], Track]) -> Case:
    turns = (replace(turn, tracks=tuple(map(change, turn.tracks))) for turn in case.turns)
    return replace(case, turns=tuple(turns))


def _handed(track: Track, voices: Mapping[str, Voice]) -> Track:
    speech, *behind = (replace(each, voice=voices[each.voice].name) for each in track.speeches)
    return replace(track, speech=speech, behind=tuple(behind))


def _retagged(case: Case, chosen: Sequence[Voice]) -> Case:
    if not case.tags.get("voices", "").endswith("-gender"):
        return case
    genders = {voice.gender for voice in chosen}
    tags = {name: tag for name, tag in case.tags.items() if name != "voices"}
    if all(genders):
        tags["voices"] = "same-gender" if len(genders) == 1 else "mixed-gender"
    return replace(case, tags=tags)


def with_speaker(case: Case, pool: Sequence[Voice]) -> Case:
    """The case with the voice of its last spoken turn, for slicing. A synthetic accent says so."""
    if not (names := [turn.tracks[0].speech.voice for turn in case.turns if turn.tracks]):
        return case
    voice = next(voice for voice in pool if voice.name == names[-1])
    accent = f"synthetic {voice.accent}" if voice.accent and not voice.recordings else voice.accent
    return replace(case, speaker=Speaker(voice.name, voice.gender, accent))
