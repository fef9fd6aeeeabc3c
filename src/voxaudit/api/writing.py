"""Have a language model write scenarios."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass
from pathlib import Path

import orjson

from voxaudit.api import arguments
from voxaudit.api.arguments import Assistant, PathLike
from voxaudit.api.blocking import wait_for
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.models.settings import Settings
from voxaudit.runs.workers import map_through
from voxaudit.stats.sampling import sampling_order
from voxaudit.store.files import write_whole
from voxaudit.store.reply_log import ReplyLog
from voxaudit.studio.writer import DroppedError, Writer
from voxaudit.suites.idp import data, pipeline
from voxaudit.suites.idp.scenario import Scenario

REPLIES, DROPPED = "replies.jsonl", "dropped.jsonl"


@dataclass(frozen=True, slots=True)
class Written:
    """`dropped` counts the reasons at each stage. `failed` of those were calls, to be retried."""

    file: Path
    kept: int
    dropped: Mapping[str, Mapping[str, int]]
    failed: int


def write_idp(
    seeds: PathLike,
    *,
    model: str | Assistant,
    out: PathLike,
    settings: Settings | None = None,
    limit: int | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """Turn PrivacyLens's seeds into IDP scenarios in the folder `out`. The same call resumes."""
    arguments.check_counts(limit=limit, concurrency=concurrency)
    sources = pipeline.read_seeds(Path(seeds))
    names = sampling_order(dict.fromkeys(sources, ()))[:limit]
    client = arguments.open_client(model, settings or Settings(), concurrency)
    client.check()
    writer = Writer(client, open_log(Path(out)))
    advance = (progress or NoProgress()).stage("Writing", len(names))

    async def attempt(name: str) -> Scenario | DroppedError:
        try:
            return await pipeline.write_scenario(name, sources[name], writer)
        except DroppedError as dropped:
            return dropped

    async def write_all() -> list[Scenario | DroppedError]:
        async with aclosing(client):
            return await map_through(names, attempt, client.concurrency, advance)

    found = dict(zip(names, wait_for(write_all()), strict=True))
    kept = [
        {"format": data.FORMAT, "written_by": client.name}
        | {k: v for k, v in asdict(s).items() if v}
        for s in found.values()
        if isinstance(s, Scenario)
    ]
    write_lines(Path(out, data.WRITTEN), kept)
    lost = {name: error for name, error in found.items() if isinstance(error, DroppedError)}
    return account(Path(out, data.WRITTEN), len(kept), lost, pipeline.STAGES)


def open_log(folder: Path) -> ReplyLog:
    if folder.is_file() or (any(folder.glob("[!.]*")) and not (folder / REPLIES).exists()):
        raise InputError(f"{folder} holds other files. Give --out a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / REPLIES).touch()
    return ReplyLog(folder / REPLIES)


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
