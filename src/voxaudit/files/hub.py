"""Model files, from a folder or the Hugging Face hub."""

import logging
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from voxaudit.core.errors import InputError, require_extra

T = TypeVar("T")

_WEIGHT_FILES = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja", "*.tiktoken"]


def model_folder(name: str) -> Path:
    """The folder of a transformers model, given its path or its name on the hub."""
    # transformers reads this on import. Its output would break up our progress bars.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    if Path(name).is_dir():
        return Path(name)
    return _in_own_folder(name) or _snapshot(name)


def _in_own_folder(name: str) -> Path | None:
    """The path of `name` in the VOXAUDIT_MODELS folder (laid out as OWNER/NAME/PATH), or None."""
    folder = os.environ.get("VOXAUDIT_MODELS")
    return path if folder and (path := Path(folder, name)).exists() else None


@cache
def _snapshot(name: str) -> Path:
    """Download a model, and return its folder.

    The hub is asked once, so the model that is loaded is the one that was checked.
    """
    require_extra("speech", f"Downloading {name}")
    from huggingface_hub import snapshot_download

    with _downloading(name):
        return Path(snapshot_download(name, allow_patterns=_WEIGHT_FILES, ignore_patterns="*/*"))


def hub_file(repository: str, path: str) -> Path:
    if own := _in_own_folder(f"{repository}/{path}"):
        return own
    require_extra("speech", f"Downloading {repository}")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repository, path)
    if isinstance(cached, str):
        return Path(cached)
    with _downloading(f"{repository}/{path}"):
        return Path(hf_hub_download(repository, path))


@contextmanager
def _downloading(name: str) -> Iterator[None]:
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        yield
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"Cannot get {name} from huggingface.co: {cause} "
            "Check the name and the network, or put it in a folder as OWNER/NAME/PATH and name "
            "that in VOXAUDIT_MODELS."
        ) from error


def loaded_once(load: Callable[..., T], kept: int | None = None) -> Callable[..., T]:
    """A loader that keeps its `kept` latest models. Threads that want the same one wait for it."""
    cached, lock = lru_cache(kept)(load), threading.Lock()

    def loaded(*arguments: Hashable) -> T:
        with lock:
            return cached(*arguments)

    return loaded
