"""A copy of a run's report that needs nothing outside its own folder."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from voxaudit.audio.clips import load_clip
from voxaudit.core.audio import Clip
from voxaudit.core.errors import InputError, VoxauditError
from voxaudit.files.journal import AUDIO
from voxaudit.files.paths import write_whole
from voxaudit.report.html import write_page
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import REPORT, Summary

# Where a warning goes on to quote a judge, a server or a file's name.
_QUOTING = re.compile(r"^(\d+ case\(s\) .*?): .*|(.*?)(?:, such as |\. The longest is ).*", re.S)


def write_bundle(run: JudgedRun, folder: Path, *, with_audio: bool, with_words: bool) -> None:
    """Write the report into a folder. Audio contains words, so it is left out if they are."""

    @cache
    def copy(sound: Clip | str) -> str:
        if not (with_audio and with_words):
            return ""
        name = f"{AUDIO}/{sound if isinstance(sound, str) else sound.sha256}.wav"
        kept = run.summary.folder / name
        try:
            if run.is_scan and isinstance(sound, Clip):
                # A whole call is copied as it is: it may be far longer than any clip.
                name, data = (
                    name.removesuffix(".wav") + Path(sound.path).suffix,
                    Path(sound.path).read_bytes(),
                )
            elif isinstance(sound, str) or kept.exists():
                data = kept.read_bytes()
            else:
                data = load_clip(sound).wav()
        except (FileNotFoundError, VoxauditError) as error:
            lost = sound.path if isinstance(sound, Clip) else kept
            raise InputError(
                f"{lost} has moved or changed. Put it back, or add --no-audio."
            ) from error
        write_whole(folder / name, data)
        return name

    summary = run.summary if with_words else _without_words(run.summary)
    write_page(replace(run, summary=summary), folder / REPORT, copy, with_words=with_words)
    replace(summary, folder=folder).write()


def _without_words(summary: Summary) -> Summary:
    manifest = dict(summary.manifest)
    for name in ("settings", "reply_settings", "text_model_settings"):
        manifest[name] = dict.fromkeys(manifest.get(name) or {}, "withheld")
    manifest["left_out"] = ["some tasks: see the run itself."] if manifest["left_out"] else []
    warnings = tuple(_QUOTING.sub(r"\1\2.", warning) for warning in summary.warnings)
    return replace(summary, manifest=manifest, warnings=warnings)
