"""Read the user's own voices, and cast them in place of the starter voices (the stand-ins)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from voxaudit.core.case import Case, Speech, Track
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths
from voxaudit.files.structured import Form, Format1, Names, read_toml_form
from voxaudit.files.tables import Header, find_table, read_table
from voxaudit.models.spec import parse_spec
from voxaudit.scenarios.voices import NEAREST_TAG, PERSON, VOICES, Voice, line_key
from voxaudit.text.languages import english_or_chinese

_COLUMNS = ("speaker", "text", "file_name")
_GENDERS = dict.fromkeys(("female", "f", "woman", "女"), "female")
_GENDERS |= dict.fromkeys(("male", "m", "man", "男"), "male")

Likeness = Callable[[Voice, Voice], float]
_MOST_CASTINGS_TRIED = 1000


class _Entry(Form):
    piper: str = ""
    server: str = ""
    clips: str = ""
    speakers: Names = ()
    gender: Literal["female", "male", ""] = ""
    language: Literal["en", "zh"] | None = None
    licence: str = ""
    key_env: str | None = None
    request: dict[str, JsonValue] = Field(default_factory=dict)
    styles: dict[str, dict[str, JsonValue]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(map(bool, (self.piper, self.server, self.clips))) != 1:
            raise ValueError("a voice needs one of `piper`, `server` and `clips`")
        if self.server and (parse_spec(self.server).provider != "openai" or not self.speakers):
            raise ValueError("write `server` as openai:MODEL@URL, with its voices as `speakers`")
        return self


class _VoiceFile(Form):
    format: Format1 = 1
    voice: tuple[_Entry, ...] = Field(min_length=1)


def read_voices(path: Path | None) -> list[Voice]:
    if path is None:
        return list(VOICES.values())
    if path.is_dir():
        return list(_people(path, ""))
    entries = read_toml_form(_VoiceFile, path).voice
    voices = [voice for entry in entries for voice in _voices_of(entry, path.parent)]
    names = [voice.name for voice in voices]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(f"{path}: the voice {twice[0]!r} is listed twice. Remove one.")
    return voices


def _voices_of(entry: _Entry, folder: Path) -> Iterator[Voice]:
    if entry.clips:
        yield from _people(folder / entry.clips, entry.licence)
    for speaker in entry.speakers if entry.server else ():
        yield Voice(
            f"{parse_spec(entry.server).name}/{speaker}",
            entry.gender,
            entry.language or "en",
            entry.licence or "not stated",
            entry.server,
            entry.key_env,
            {"voice": speaker, **entry.request},
            entry.styles,
        )
    if entry.piper:
        model = (
            str(folder.absolute() / entry.piper) if entry.piper.endswith(".onnx") else entry.piper
        )
        known = VOICES.get(model, Voice(model))
        language = entry.language or ("zh" if Path(model).name.startswith("zh") else "en")
        for name in [f"{model}#{speaker}" for speaker in entry.speakers] or [model]:
            yield Voice(
                name, entry.gender or known.gender, language, entry.licence or known.licence
            )


def _people(folder: Path, licence: str) -> Iterator[Voice]:
    """The voices of an audiofolder with `speaker` and `text`. A line's last take counts."""
    if not (table := find_table(folder)):
        raise InputError(
            f"{folder} has no metadata.jsonl or metadata.csv. List each clip there, with the "
            "columns file_name, speaker and text."
        )
    paths = DatasetPaths(Dataset(folder))
    takes: dict[tuple[str, str], dict[str, str]] = {}
    genders: dict[str, str] = {}
    for row in read_table(table, Header([_COLUMNS], ["gender"])):
        speaker, text, file = (row.text(k, required=True) for k in _COLUMNS)
        lines = takes.setdefault((speaker, english_or_chinese(text)), {})
        lines[line_key(text)] = paths.resolve(file, folder, row.origin)
        genders[speaker] = _GENDERS.get(row.text("gender").lower(), genders.get(speaker, ""))
    for (speaker, language), lines in takes.items():
        name = PERSON + speaker + (" (zh)" if language == "zh" else "")
        yield Voice(name, genders[speaker], language, licence or "not stated", recordings=lines)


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
        options[1].sort(key=lambda voice: -likeness(options[0][0], voice))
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
    alike = [voice for voice in able if voice.gender == VOICES[stand_in].gender]
    queues = (alike, [voice for voice in able if voice not in alike])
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
                return f"{who} has recorded {line.text!r}"
            return f"no voice is {line.must_be or line.style}: give one with --voices"
    return "no one voice has all the lines of a part"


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
