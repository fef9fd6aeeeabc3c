"""A built dataset on disk: its shards of cases and their audio."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import orjson
from pydantic import TypeAdapter, ValidationError

from voxaudit.core.case import Case, CueCheck
from voxaudit.core.errors import InputError, require_extra
from voxaudit.core.task import Dataset
from voxaudit.files.clip_cache import keep_bytes
from voxaudit.files.paths import DatasetPaths, cache_folder, write_whole
from voxaudit.files.tables import read_parquet

FORMAT = 1
DESCRIPTION, SHARDS = "dataset.json", "cases"
TEST, TRAIN = "test", "train"


@dataclass(frozen=True, slots=True)
class ClipRow:
    """One row of the audiofolder's metadata, or of a Parquet shard."""

    file_name: str
    text: str
    language: str
    voices: str
    scenario: str
    duration_s: float


@dataclass(frozen=True, slots=True)
class Shard:
    """One part of a built dataset, with a `name` such as "test-00012".

    A turn's `file` is relative to the folder of its split. Each entry of `dropped` is a task, a
    scenario and the reason.
    """

    name: str
    cases: Mapping[str, Sequence[Case]]
    clips: Sequence[ClipRow] = ()
    dropped: Sequence[tuple[str, str, str]] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    cues: Sequence[CueCheck] = ()

    @property
    def split(self) -> str:
        return self.name.partition("-")[0]


_SHARD = cache(lambda: TypeAdapter(Shard))


def is_built(folder: Path) -> bool:
    return (folder / DESCRIPTION).is_file()


def read_description(folder: Path) -> dict[str, Any]:
    path = folder / DESCRIPTION
    try:
        description = dict(orjson.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}:1: it is damaged. Build the dataset again.") from error
    if description.get("format") != FORMAT:
        raise InputError(f"{path}: format {description.get('format')!r} is not known. Upgrade.")
    return description


def write_description(folder: Path, description: Mapping[str, Any]) -> None:
    data = orjson.dumps({"format": FORMAT, **description}, option=orjson.OPT_INDENT_2)
    write_whole(folder / DESCRIPTION, data)


def has_shard(folder: Path, name: str) -> bool:
    return (folder / SHARDS / f"{name}.json").exists()


def write_shard(folder: Path, shard: Shard) -> None:
    """Write a shard's audio, then its cases, so that cases on disk always have their audio."""
    for name, data in shard.files.items():
        write_whole(folder / shard.split / name, data)
    write_whole(folder / SHARDS / f"{shard.name}.json", orjson.dumps(replace(shard, files={})))


def read_shard(folder: Path, name: str) -> Shard:
    path = folder / SHARDS / f"{Path(name).name}.json"
    try:
        return _SHARD().validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise InputError(f"{path}: missing or damaged. Remove it, and repeat the build.") from error


def as_parquet(clips: Sequence[ClipRow], files: Mapping[str, bytes]) -> bytes:
    """The clips as Parquet, with `audio` marked as an Audio column for the `datasets` library."""
    require_extra("parquet", "Writing Parquet")
    import pyarrow as arrow
    from pyarrow import parquet

    columns = dict.fromkeys(("text", "language", "voices", "scenario"), arrow.string())
    columns["duration_s"] = arrow.float64()
    rows = [
        {"audio": {"bytes": files[clip.file_name], "path": clip.file_name}}
        | {name: getattr(clip, name) for name in columns}
        for clip in clips
    ]
    audio = arrow.struct({"bytes": arrow.binary(), "path": arrow.string()})
    about = {"huggingface": orjson.dumps({"info": {"features": {"audio": {"_type": "Audio"}}}})}
    sink = arrow.BufferOutputStream()
    schema = arrow.schema({"audio": audio, **columns}, about)
    parquet.write_table(arrow.Table.from_pylist(rows, schema), sink)
    return bytes(sink.getvalue())


def read_cases(folder: Path, shards: Sequence[str], split: str) -> Iterator[tuple[str, Case]]:
    """Each (task, case) of a split, with its clips as files. Clips in Parquet are unpacked."""
    paths = DatasetPaths(Dataset(folder))
    for shard in (read_shard(folder, name) for name in shards if name.startswith(split)):
        packed = folder / split / f"{shard.name}.parquet"
        unpacked = {
            row.fields["audio"]["path"]: keep_bytes(
                cache_folder() / "speech", row.fields["audio"]["bytes"]
            )
            for row in (read_parquet(packed) if packed.exists() else ())
        }

        def locate(name: str | None, unpacked: Mapping[str, Path] = unpacked) -> str | None:
            return name and str(
                unpacked.get(name) or paths.resolve(name, folder / split, str(folder))
            )

        for task, cases in shard.cases.items():
            for case in cases:
                turns = tuple(replace(turn, file=locate(turn.file)) for turn in case.turns)
                yield task, replace(case, turns=turns)
