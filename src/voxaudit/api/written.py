"""The folder that a writing command works in, and its account of what was lost."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import orjson

from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.store.files import write_whole
from voxaudit.store.reply_log import ReplyLog
from voxaudit.studio.writer import DroppedError

REPLIES, DROPPED = "replies.jsonl", "dropped.jsonl"


@dataclass(frozen=True, slots=True)
class Written:
    """`dropped` counts the reasons at each stage. `failed` of those were calls, to be retried."""

    file: Path
    kept: int
    dropped: Mapping[str, Mapping[str, int]]
    failed: int


def open_log(folder: Path, *job: object) -> ReplyLog:
    """`job` is all that must stay the same for a folder to be resumed."""
    if folder.is_file() or (any(folder.glob("[!.]*")) and not (folder / REPLIES).exists()):
        raise InputError(f"{folder} holds other files. Give --out a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    log = ReplyLog(folder / REPLIES)
    if (known := log.get("job")) is None:
        log.put("job", digest(job), "")
    elif known[0] != digest(job):
        raise InputError(
            f"{folder} holds the work of another model or brief. Give --out a new folder."
        )
    return log


def write_lines(path: Path, rows: Iterable[Mapping[str, object]]) -> None:
    write_whole(path, b"".join(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows))


def account(
    file: Path, kept: int, lost: Mapping[str, DroppedError], stages: Sequence[str]
) -> Written:
    """List what was dropped beside the file, and count it."""
    rows = ({"id": name, "stage": e.stage, "reason": e.reason} for name, e in lost.items())
    write_lines(file.with_name(DROPPED), rows)
    dropped = {s: dict(Counter(e.reason for e in lost.values() if e.stage == s)) for s in stages}
    return Written(file, kept, dropped, sum(error.failed for error in lost.values()))
