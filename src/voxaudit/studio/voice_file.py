"""The voices that a build may use: from a TOML file, or from a folder of people's own clips."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.models.spec import parse_spec
from voxaudit.store.dataset_paths import DatasetPaths
from voxaudit.store.tables import Header, find_table, read_table
from voxaudit.store.validation import Form, Format1, Names, read_toml_form
from voxaudit.studio.voices import PERSON, VOICES, Voice, line_key
from voxaudit.text.fold import has_han

_COLUMNS = ("speaker", "text", "file_name")
_GENDERS = dict.fromkeys(("female", "f", "woman", "女"), "female")
_GENDERS |= dict.fromkeys(("male", "m", "man", "男"), "male")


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
    """An audiofolder with `speaker` and `text`. Of several takes of a line, the last counts."""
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
        lines = takes.setdefault((speaker, "zh" if has_han(text) else "en"), {})
        lines[line_key(text)] = paths.resolve(file, folder, row.origin)
        genders[speaker] = _GENDERS.get(row.text("gender").lower(), genders.get(speaker, ""))
    for (speaker, language), lines in takes.items():
        name = PERSON + speaker + " (zh)" * (language == "zh")
        yield Voice(name, genders[speaker], language, licence or "not stated", recordings=lines)
