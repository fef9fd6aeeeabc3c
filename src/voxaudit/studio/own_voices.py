"""The voices that `--voices` names: all that download, a TOML file's, or people's recordings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from voxaudit.core.errors import InputError
from voxaudit.core.options import PathLike
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths
from voxaudit.files.structured import Form, Format1, Names, read_toml_form
from voxaudit.files.tables import Header, find_table, read_table
from voxaudit.models.spec import parse_spec
from voxaudit.scenarios.voices import PERSON, STANDARD, VOICES, WIDE, Voice, line_key
from voxaudit.text.languages import english_or_chinese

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
    accent: str = ""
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


def read_voices(named: PathLike | None) -> list[Voice]:
    if named is None:
        return list(STANDARD)
    if str(named).lower() == "wide" and not Path(named).exists():
        return list(WIDE)
    path = Path(named)
    if path.is_dir():
        return list(_people(path, ""))
    if not path.exists():
        raise InputError(f"--voices: {path} does not exist. Give `wide`, a voice file, or takes.")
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
            accent=entry.accent.lower(),
        )
    if entry.piper:
        model = (
            str(folder.absolute() / entry.piper) if entry.piper.endswith(".onnx") else entry.piper
        )
        known = VOICES.get(model, Voice(model))
        language = entry.language or ("zh" if Path(model).name.startswith("zh") else "en")
        for name in [f"{model}#{speaker}" for speaker in entry.speakers] or [model]:
            gender, licence = entry.gender or known.gender, entry.licence or known.licence
            yield Voice(
                name, gender, language, licence, accent=entry.accent.lower() or known.accent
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
    accents: dict[str, str] = {}
    for row in read_table(table, Header([_COLUMNS], ["gender", "accent", "style"])):
        speaker, text, file = (row.text(k, required=True) for k in _COLUMNS)
        lines = takes.setdefault((speaker, english_or_chinese(text)), {})
        lines[line_key(text, row.text("style").lower())] = paths.resolve(file, folder, row.origin)
        genders[speaker] = _GENDERS.get(row.text("gender").lower(), genders.get(speaker, ""))
        accents[speaker] = row.text("accent").lower() or accents.get(speaker, "")
    for (speaker, language), lines in takes.items():
        name = PERSON + speaker + (" (zh)" if language == "zh" else "")
        about = (genders[speaker], language, licence or "not stated")
        yield Voice(name, *about, recordings=lines, accent=accents[speaker])
