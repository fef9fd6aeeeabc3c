"""Where caches live, atomic writes, and dataset paths that must stay inside their folder."""

import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset

# Finds a clip's file, given its path in the dataset and the place (for errors) that names it.
Locate = Callable[[str, str], str]


def cache_folder() -> Path:
    return Path(os.environ.get("VOXAUDIT_CACHE") or user_cache_path("voxaudit")).absolute()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with scratch.open("wb") as file:
            yield file
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


class DatasetPaths:
    """Resolves a dataset's audio paths, and refuses those outside its folder unless allowed.

    A dataset is a stranger's file; it must not send the user's other files to a server.
    """

    def __init__(self, dataset: Dataset) -> None:
        root = dataset.root.resolve()
        allowed = [root]
        # In the Hugging Face cache, each file of a snapshot is a link into its sibling `blobs`.
        allowed += [p.parent / "blobs" for p in root.parents if p.name == "snapshots"]
        self._allowed = tuple(os.path.join(os.path.realpath(p), "") for p in allowed)
        self._dataset = dataset
        self._real_folder = lru_cache(maxsize=None)(os.path.realpath)

    def locator(self, folder: Path) -> Locate:
        return lambda name, origin: self.resolve(name, folder, origin)

    def resolve(self, name: str, folder: Path, origin: str) -> str:
        """The absolute path of `name`, which is relative to `folder`."""
        if "\0" in name:
            raise InputError(f"{origin}: the audio path holds a NUL character. Mend the path.")
        parent, file = os.path.split(os.path.join(folder, name.replace("\\", "/")))
        path = os.path.join(self._real_folder(parent), file)
        target = os.path.realpath(path) if file == ".." or os.path.islink(path) else path
        if not (self._dataset.allow_outside_paths or target.startswith(self._allowed)):
            raise InputError(
                f"{origin}: the clip {name!r} lies outside the dataset's folder "
                f"{self._dataset.root}. Move it inside, or pass --allow-outside-paths if you "
                "trust the dataset."
            )
        return path


def check_new(path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} exists. Give --out a new name.")
