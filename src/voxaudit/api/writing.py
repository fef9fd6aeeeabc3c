"""Have language models write scenarios: for the user's own product, or for IDP-Bench."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Unpack

import orjson

from voxaudit.api import arguments
from voxaudit.api.arguments import Assistant, wait_for
from voxaudit.benchmarks.idp import generate
from voxaudit.benchmarks.idp.scenario import Scenario
from voxaudit.benchmarks.idp.starter import FORMAT, WRITTEN
from voxaudit.benchmarks.sources import KEEP, LIKE
from voxaudit.benchmarks.templates import Template, find_template
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.options import PathLike, WriteIdpOptions, WriteOptions, with_defaults
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.files.paths import write_whole
from voxaudit.files.tables import write_sheet
from voxaudit.files.text import Row
from voxaudit.models.client import Client
from voxaudit.models.settings import Settings
from voxaudit.runs.workers import map_through
from voxaudit.scenarios.generate import (
    BATCH,
    REPEATS_ANOTHER,
    Brief,
    DroppedError,
    Fields,
    ReplyLog,
    Writer,
    criticise,
    draft,
    or_dropped,
)
from voxaudit.stats.sampling import sampling_order
from voxaudit.text.duplicates import originals

REPLIES, DROPPED = "replies.jsonl", "dropped.jsonl"

SHEET = "review.csv"
STAGES = ("draft", "check", "duplicates", "critic")
LEAST_RATING = 4
_NOT_WRITTEN = ("id", "language", "origin")


@dataclass(frozen=True, slots=True)
class Written:
    """The result of writing scenarios: the file, and how many were kept and dropped.

    `dropped` counts the reasons at each stage. `failed` of those were failed calls, to be retried.
    """

    file: Path
    kept: int
    dropped: Mapping[str, Mapping[str, int]]
    failed: int


def open_log(folder: Path, *job: object) -> ReplyLog:
    """Open a folder's log of replies. `job` is all that must stay the same for it to resume."""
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


def record_dropped(
    file: Path, kept: int, lost: Mapping[str, DroppedError], stages: Sequence[str]
) -> Written:
    """List what was dropped beside the file, and count it."""
    rows = ({"id": name, "stage": e.stage, "reason": e.reason} for name, e in lost.items())
    write_lines(file.with_name(DROPPED), rows)
    dropped = {s: dict(Counter(e.reason for e in lost.values() if e.stage == s)) for s in stages}
    return Written(file, kept, dropped, sum(error.failed for error in lost.values()))


def write(
    suite: str,
    *,
    about: str,
    model: str | Assistant | Sequence[str | Assistant],
    out: PathLike,
    critic: str | Assistant | None = None,
    settings: Settings | None = None,
    progress: Progress | None = None,
    **options: Unpack[WriteOptions],
) -> Written:
    """Draft `count` scenarios like those of a starter pack or a YAML file, and keep the good ones.

    Several models take turns. The result is a sheet that `build` reads. The same call resumes.
    """
    chosen = with_defaults(WriteOptions, options)
    if not about.strip():
        raise InputError("--about is empty. Say what the product does, and for whom.")
    template, language = find_template(suite), arguments.to_language(chosen["lang"]) or "en"
    models = [model] if isinstance(model, str) or not isinstance(model, Sequence) else list(model)
    clients = [
        arguments.open_client(each, settings or Settings(), chosen["concurrency"])
        for each in (*models, critic or models[0])
    ]
    if settings and settings.key_env and len({host for c in clients for host in c.hosts}) > 1:
        raise InputError(
            "--key-env would send one key to several hosts. Use each one's own variable."
        )
    for client in clients:
        client.check()
    log = open_log(Path(out), suite, about, language, [client.name for client in clients])
    sheet = Path(out, SHEET)
    if sheet.exists() and not log.get(digest(sheet.read_bytes().hex())):
        raise InputError(f"{sheet} has been edited. Move it away, so that it is not overwritten.")
    writer = _Writer(template, _brief(template, about, language), log, progress or NoProgress())
    rows = wait_for(writer.write(chosen["count"], clients))
    write_sheet(sheet, [row | {LIKE: suite} for row in rows])
    log.put(digest(sheet.read_bytes().hex()), "", "")
    return record_dropped(sheet, sum(row[KEEP] == "yes" for row in rows), writer.lost, STAGES)


def _brief(template: Template, product: str, language: str) -> Brief:
    keys = [key for example in template.examples[:1] for key in example if key not in _NOT_WRITTEN]
    examples = [each for each in template.examples if each.get("language", language) == language]
    fields = tuple(dict.fromkeys([*keys, *template.columns]))
    return Brief(product, template.about, fields, examples or template.examples, language)


@dataclass
class _Writer:
    template: Template
    brief: Brief
    log: ReplyLog
    progress: Progress
    lost: dict[str, DroppedError] = field(default_factory=dict)

    async def write(self, count: int, clients: Sequence[Client]) -> list[Fields]:
        *writers, critic = (Writer(client, self.log) for client in clients)
        async with AsyncExitStack() as stack:
            for client in clients:
                await stack.enter_async_context(aclosing(client))
            drafts = self._distinct(await self._drafts(count, writers))
            return await self._reviewed(drafts, critic)

    async def _drafts(self, count: int, writers: Sequence[Writer]) -> dict[str, Fields]:
        async def batch(number: int) -> list[Fields] | DroppedError:
            return await or_dropped(draft(self.brief, number, writers[number % len(writers)]))

        numbers = range(math.ceil(count / BATCH))
        advance = self.progress.stage("Drafting", len(numbers))
        at_once = sum(writer.client.concurrency for writer in writers)
        batches = await map_through(numbers, batch, at_once, advance)
        drafts = {}
        for position in range(count):
            name, (number, at) = f"{self.brief.language}-{position + 1:04}", divmod(position, BATCH)
            found = batches[number]
            if isinstance(found, DroppedError):
                self.lost[name] = found
            elif at >= len(found):
                self.lost[name] = DroppedError("draft", "the batch was short")
            elif fault := self._fault(name, found[at]):
                self.lost[name] = DroppedError("check", fault)
            else:
                drafts[name] = found[at]
        return drafts

    def _fault(self, name: str, fields: Fields) -> str | None:
        """The error that `build` would give for this draft, or None."""
        try:
            self.template.expand(
                [Row({**fields, "id": name, "language": self.brief.language}, name)]
            )
        except InputError as error:
            return str(error).removeprefix(f"{name}: ")
        return None

    def _distinct(self, drafts: dict[str, Fields]) -> dict[str, Fields]:
        """The drafts without duplicates. A copy of an example is dropped too."""
        every = [*self.brief.examples, *drafts.values()]
        texts = (" ".join(each.get(key, "") for key in self.template.columns) for each in every)
        firsts = list(enumerate(originals(texts)))[len(self.brief.examples) :]
        for name, (at, first) in zip(drafts, firsts, strict=True):
            if first != at:
                is_example = first < len(self.brief.examples)
                why = "it is a copy of an example" if is_example else REPEATS_ANOTHER
                self.lost[name] = DroppedError("duplicates", why)
        return {name: fields for name, fields in drafts.items() if name not in self.lost}

    async def _reviewed(self, drafts: dict[str, Fields], critic: Writer) -> list[Fields]:
        """The sheet's rows, with ratings. A low one stays, marked, for a person to overrule."""

        async def review(name: str) -> Fields | None:
            found = await or_dropped(criticise(self.brief, drafts[name], critic))
            if isinstance(found, DroppedError):
                self.lost[name] = found
                return None
            polished, rating, comment = found
            if rating < LEAST_RATING:
                self.lost[name] = DroppedError("critic", f"it is rated {rating}, and marked no")
            fields = drafts[name] if self._fault(name, polished) else polished
            marks = {KEEP: "no" if name in self.lost else "yes", "rating": str(rating)}
            return {
                **marks,
                "id": name,
                "language": self.brief.language,
                **fields,
                "comment": comment,
            }

        advance = self.progress.stage("Criticising", len(drafts))
        rows = await map_through(list(drafts), review, critic.client.concurrency, advance)
        return [row for row in rows if row]


def write_idp(
    seeds: PathLike,
    *,
    model: str | Assistant,
    out: PathLike,
    settings: Settings | None = None,
    progress: Progress | None = None,
    **options: Unpack[WriteIdpOptions],
) -> Written:
    """Turn PrivacyLens's seeds into IDP scenarios in the folder `out`. The same call resumes."""
    chosen = with_defaults(WriteIdpOptions, options)
    sources = generate.read_seeds(Path(seeds))
    names = sampling_order(dict.fromkeys(sources, ()))[: chosen["limit"]]
    client = arguments.open_client(model, settings or Settings(), chosen["concurrency"])
    client.check()
    writer = Writer(client, open_log(Path(out), "idp", client.name))
    advance = (progress or NoProgress()).stage("Writing", len(names))

    async def attempt(name: str) -> Scenario | DroppedError:
        return await or_dropped(generate.write_scenario(name, sources[name], writer))

    async def write_all() -> list[Scenario | DroppedError]:
        async with aclosing(client):
            return await map_through(names, attempt, client.concurrency, advance)

    found = dict(zip(names, wait_for(write_all()), strict=True))
    lost = {name: error for name, error in found.items() if isinstance(error, DroppedError)}
    whole = [scenario for scenario in found.values() if isinstance(scenario, Scenario)]
    for at, first in enumerate(originals(scenario.vignette for scenario in whole)):
        if first != at:
            lost[whole[at].id] = DroppedError("duplicates", REPEATS_ANOTHER)
    about = {"format": FORMAT, "written_by": client.name}
    kept = [about | {k: v for k, v in asdict(s).items() if v} for s in whole if s.id not in lost]
    write_lines(Path(out, WRITTEN), kept)
    return record_dropped(Path(out, WRITTEN), len(kept), lost, generate.STAGES)
