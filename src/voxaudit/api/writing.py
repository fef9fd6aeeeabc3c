"""Have language models write scenarios for the user's own product."""

import math
from collections.abc import Sequence
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass, field
from pathlib import Path

from voxaudit.api import arguments
from voxaudit.api.arguments import Assistant, PathLike
from voxaudit.api.blocking import wait_for
from voxaudit.api.written import Written, account, open_log
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.models.client import Client
from voxaudit.models.settings import Settings
from voxaudit.runs.workers import map_through
from voxaudit.store.reply_log import ReplyLog
from voxaudit.store.sheets import write_sheet
from voxaudit.store.text_files import Row
from voxaudit.studio.authoring import BATCH, Brief, Fields, criticise, draft
from voxaudit.studio.writer import REPEATS_ANOTHER, DroppedError, Writer, or_dropped
from voxaudit.suites.scenario_sources import KEEP, LIKE
from voxaudit.suites.stagings import Staging, find_staging
from voxaudit.text.duplicates import originals

SHEET = "review.csv"
STAGES = ("draft", "check", "duplicates", "critic")
LEAST_RATING = 4
_NOT_WRITTEN = ("id", "language", "origin")


def write(
    suite: str,
    *,
    about: str,
    model: str | Assistant | Sequence[str | Assistant],
    out: PathLike,
    critic: str | Assistant | None = None,
    count: int = 50,
    lang: str = "en",
    settings: Settings | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """Draft `count` scenarios like those of a starter pack or a YAML file, and keep the good ones.

    Several models take turns. The result is a sheet that `build` reads. The same call resumes.
    """
    arguments.check_counts(count=count, concurrency=concurrency)
    if not about.strip():
        raise InputError("--about is empty. Say what the product does, and for whom.")
    staging, language = find_staging(suite), arguments.to_language(lang) or "en"
    models = [model] if isinstance(model, str) or not isinstance(model, Sequence) else list(model)
    clients = [
        arguments.open_client(each, settings or Settings(), concurrency)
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
    desk = _Desk(staging, _brief(staging, about, language), log, progress or NoProgress())
    rows = wait_for(desk.write(count, clients))
    write_sheet(sheet, [row | {LIKE: suite} for row in rows])
    log.put(digest(sheet.read_bytes().hex()), "", "")
    return account(sheet, sum(row[KEEP] == "yes" for row in rows), desk.lost, STAGES)


def _brief(staging: Staging, product: str, language: str) -> Brief:
    keys = [key for example in staging.examples[:1] for key in example if key not in _NOT_WRITTEN]
    examples = [each for each in staging.examples if each.get("language", language) == language]
    fields = tuple(dict.fromkeys([*keys, *staging.columns]))
    return Brief(product, staging.about, fields, examples or staging.examples, language)


@dataclass
class _Desk:
    staging: Staging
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
        """What `build` would say of it."""
        try:
            self.staging.stage([Row({**fields, "id": name, "language": self.brief.language}, name)])
        except InputError as error:
            return str(error).removeprefix(f"{name}: ")
        return None

    def _distinct(self, drafts: dict[str, Fields]) -> dict[str, Fields]:
        """The examples come first, so that a copy of one goes too."""
        every = [*self.brief.examples, *drafts.values()]
        texts = (" ".join(each.get(key, "") for key in self.staging.columns) for each in every)
        firsts = list(enumerate(originals(texts)))[len(self.brief.examples) :]
        for name, (at, first) in zip(drafts, firsts, strict=True):
            if first != at:
                is_example = first < len(self.brief.examples)
                why = "it is a copy of an example" if is_example else REPEATS_ANOTHER
                self.lost[name] = DroppedError("duplicates", why)
        return {name: fields for name, fields in drafts.items() if name not in self.lost}

    async def _reviewed(self, drafts: dict[str, Fields], critic: Writer) -> list[Fields]:
        """A low rating stays in the sheet, marked, where a person can overrule it."""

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
