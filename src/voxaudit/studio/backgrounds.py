"""A folder of background sounds, with their labels and credits where it has a metadata file."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from voxaudit.audio.clips import check_clip, load_clip
from voxaudit.core.audio import Samples
from voxaudit.core.errors import AudioError, InputError
from voxaudit.store.tables import Header, find_table, read_table

_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3", ".m4a", ".opus", ".webm")


@dataclass(frozen=True, slots=True)
class Sound:
    """With no metadata, the `label` is the file's name less any number: "rain" of rain-02.ogg."""

    path: str
    sha256: str
    label: str
    credit: str


def read_backgrounds(folder: Path) -> list[Sound]:
    table = find_table(folder)
    listed = read_table(table, Header([("file_name",)], ["label"])) if table else ()
    rows = {row.text("file_name").replace("\\", "/").removeprefix("./"): row for row in listed}
    sounds = []
    for path in sorted(p for p in folder.rglob("[!.]*") if p.suffix.lower() in _SUFFIXES):
        name = path.relative_to(folder).as_posix()
        try:
            clip = check_clip(str(path.absolute()))
        except AudioError as error:
            raise InputError(f"The background {path} {error}. Replace or remove it.") from error
        row, keys = rows.get(name), (("author",), ("licence", "license"), ("url",))
        label = (row and row.text("label")) or re.sub(r"[\W_]*\d+$", "", path.stem)
        credit = ", ".join(filter(None, [name, *(row.text(*key) for key in keys if row)]))
        sounds.append(Sound(clip.path, clip.sha256, label, credit))
    if not sounds:
        raise InputError(f"{folder} holds no sound files. Give --backgrounds a folder of them.")
    return sounds


def stretch_of(path: str, length: int, seed: int) -> Samples:
    """From a seeded place, and looped as far as needed. It never begins in a pause."""
    samples = _loaded(path)
    loud = np.flatnonzero(np.abs(samples) >= 0.1 * np.abs(samples).max())
    return np.resize(np.roll(samples, -loud[seed % len(loud)]), length)


@lru_cache(maxsize=32)
def _loaded(path: str) -> Samples:
    return load_clip(check_clip(path)).samples()
