"""The audio that a run folder keeps itself. A dataset's own files stay where they are."""

import os
from collections.abc import Iterable
from pathlib import Path

from voxaudit.core.audio import Clip
from voxaudit.store.files import write_whole

AUDIO = "audio"


def keep_clips(folder: Path, clips: Iterable[Clip]) -> None:
    """Put cached clips into the run, so that its report still plays when moved."""
    for clip in clips:
        target = folder / AUDIO / f"{clip.sha256}.wav"
        if not target.exists():
            target.parent.mkdir(exist_ok=True)
            try:
                os.link(clip.path, target)
            except OSError:
                write_whole(target, Path(clip.path).read_bytes())


def kept_clips(folder: Path) -> set[str]:
    return {path.stem for path in (folder / AUDIO).glob("*.wav")}
