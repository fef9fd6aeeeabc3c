"""The user's own labelled speech: an audiofolder, Parquet files or Common Voice's TSV."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field, field_validator

from voxaudit.benchmarks.basis.cases import Item, Who
from voxaudit.benchmarks.field_map import FieldMap
from voxaudit.core.case import Turn
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.task import Dataset
from voxaudit.files.clip_cache import keep_bytes
from voxaudit.files.paths import DatasetPaths, cache_folder
from voxaudit.files.structured import Form, Names
from voxaudit.files.tables import Header, column_name, find_table, read_table
from voxaudit.files.text import Row
from voxaudit.text.languages import language_code, language_of

_COMMON_VOICE = ("test.tsv", "validated.tsv")
_TEST_SPLIT = re.compile(r"(?<![a-z])test(?![a-z])")
_CLASSES = {
    "female": r"f|female(?:_feminine)?|woman|女性?",
    "male": r"m|male(?:_masculine)?|man|男性?",
    "child": r"child|kid|\d|1[0-2]",
    "adult": r"adult|young|senior|elderly|\w+ties|1[89]|[2-9]\d",
    "young": r"young|twenties|thirties|1[89]|[23]\d",
    "elderly": r"elderly|senior|sixties|seventies|eighties|nineties|[6-9]\d",
}


class Columns(Form):
    audio: Names = ("file_name", "audio", "path", "audio_path", "file")
    transcript: Names = ("text", "sentence", "transcription", "transcript", "normalized_text")
    speaker: Names = ("speaker", "speaker_id", "client_id")
    language: Names = ("language", "locale", "lang")
    gender: Names = ("gender", "sex")
    age: Names = ("age", "age_band", "age_group")

    @field_validator("*")
    @classmethod
    def _in_lower_case(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(str.lower, names))


class ColumnMap(FieldMap):
    fields: Columns = Field(default_factory=Columns)


def find_tables(dataset: Dataset) -> list[Path]:
    if dataset.file:
        return [dataset.file]
    root = dataset.root
    if found := find_table(root) or find_table(root, *_COMMON_VOICE) or find_table(root / "test"):
        return [found]
    shards = sorted(dataset.root.rglob("*.parquet"))
    return [s for s in shards if _TEST_SPLIT.search(str(s.relative_to(dataset.root)))] or shards


def speech_items(dataset: Dataset, classes: Sequence[str], notes: list[str]) -> Iterator[Item]:
    """The items of the user's speech.

    With `classes`, they are the rows whose speaker is in one of them; else those with a transcript.
    """
    columns = ColumnMap.of(dataset).fields
    paths, tables = DatasetPaths(dataset), find_tables(dataset)
    header = _header(columns)
    rows = [_with_file(row, columns, t, paths) for t in tables for row in read_table(t, header)]
    if not rows:
        raise InputError(f"{tables[0]}:1: the file has no rows. Check it.")
    traits = _traits(dataset, columns, {key for row in rows for key in row.fields}, tables[0])
    if nameless := sum(not row.text(*columns.speaker) for row in rows):
        notes.append(f"{nameless} row(s) name no speaker, and each counts as a speaker of its own")
    unusable = []
    for row in rows:
        said, cohort = row.text(*columns.transcript), _class_of(row, columns, classes)
        if not (cohort if classes else said):
            unusable.append(row.origin)
            continue
        tags = {trait: value for trait in traits if (value := _plain(row.text(trait)))}
        for key in set(tags) & set(columns.gender):
            tags[key] = _class_of(row, columns, ("female", "male")) or tags[key]
        group = row.text(*columns.speaker) or row.origin.rpartition("/")[2]
        who = Who(group, cohort, tags, _language(row, columns, said))
        sound = Turn("", file=row.fields[columns.audio[0]])
        yield Item(Row({"transcript": said}, row.origin), who, sound)
    if unusable:
        lack = f"is not marked {' or '.join(classes)}" if classes else "has no transcript"
        notes.append(f"left out {len(unusable)} row(s), such as {unusable[0]}, which {lack}")


def _header(columns: Columns) -> Header:
    known = {column_name(name): name for names in dict(columns).values() for name in names}
    required = [(name,) for name in columns.audio]
    return Header(required, name_of=lambda text: known.get(column_name(text), text.lower()))


def _with_file(row: Row, columns: Columns, table: Path, paths: DatasetPaths) -> Row:
    """The row with its clip's path under the first audio key. Embedded audio goes to the cache."""
    row = replace(row, fields={key.lower(): value for key, value in row.fields.items()})
    embedded = next((v for key in columns.audio if isinstance(v := row.fields.get(key), dict)), {})
    if embedded.get("bytes"):
        file = str(keep_bytes(cache_folder() / "speech", embedded["bytes"]))
    else:
        name = embedded.get("path") or row.text(*columns.audio, required=True)
        in_clips = table.suffix.lower() == ".tsv" and (table.parent / "clips").is_dir()
        file = paths.resolve(name, table.parent / ("clips" if in_clips else ""), row.origin)
    fields = {key: value for key, value in row.fields.items() if key not in columns.audio}
    return replace(row, fields=fields | {columns.audio[0]: file})


def _plain(value: str) -> str:
    return " ".join(value.lower().split()).removesuffix(".0").rstrip(".")


def _traits(dataset: Dataset, columns: Columns, keys: set[str], table: Path) -> list[str]:
    """The columns to slice by: those of --group-by, or else the coarsest age, gender and accent.

    The language is left out, since it is always a slice.
    """
    named = [name.lower() for name in dataset.group_by]
    kinds = (columns.age[::-1], columns.gender, ("accent", "accents", "dialect"))
    for name in named:
        if name not in keys | {"language"}:
            raise InputError(f"{table}:1: --group-by: {unknown_name('column', name, keys)}")
    usual = (next((key for key in kind if key in keys), "") for kind in kinds)
    return [name for name in named or usual if name not in ("", "language")]


def _class_of(row: Row, columns: Columns, classes: Sequence[str]) -> str:
    stated = _plain(row.text(*(columns.gender if "female" in classes else columns.age)))
    return next((name for name in classes if re.fullmatch(_CLASSES[name], stated)), "")


def _language(row: Row, columns: Columns, said: str) -> str:
    stated = row.text(*columns.language)
    try:
        return language_code(stated) if stated else language_of(said) or "en"
    except InputError as error:
        raise row.fault(str(error)) from error
