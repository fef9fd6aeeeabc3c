"""A cache of clips with their transcripts, and helpers that store a file under its hash."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import orjson

from voxaudit.core.audio import Audio, Clip
from voxaudit.files.paths import write_whole


@dataclass(frozen=True, slots=True)
class Take:
    clip: Clip
    heard: str
    child: float | None = None  # The chance that it is a child, if that was checked.


def keep_audio(folder: Path, audio: Audio) -> Clip:
    """Write sound as a WAV file named by its hash."""
    data = audio.wav()
    sha256 = hashlib.sha256(data).hexdigest()
    path = folder / f"{sha256}.wav"
    write_whole(path, data)
    return Clip(str(path), sha256, audio.duration_s)


def keep_bytes(folder: Path, data: bytes) -> Path:
    """Write bytes that were embedded in another file to a file named by their hash."""
    path = folder / hashlib.sha256(data).hexdigest()
    if not path.exists():
        write_whole(path, data)
    return path


class ClipCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, recipe: str) -> Take | None:
        """The take made from a recipe; None if there is none, or if it has been damaged."""
        try:
            entry = orjson.loads((self._folder / f"{recipe}.json").read_bytes())
            path = self._folder / f"{entry['sha256']}.wav"
            if hashlib.sha256(path.read_bytes()).hexdigest() != entry["sha256"]:
                return None
            clip = Clip(str(path), entry["sha256"], entry["duration_s"])
            return Take(clip, entry["heard"], entry.get("child"))
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def put(self, recipe: str, audio: Audio, heard: str, child: float | None = None) -> Take:
        clip = keep_audio(self._folder, audio)
        entry = {
            "sha256": clip.sha256,
            "duration_s": clip.duration_s,
            "heard": heard,
            "child": child,
        }
        write_whole(self._folder / f"{recipe}.json", orjson.dumps(entry))
        return Take(clip, heard, child)
