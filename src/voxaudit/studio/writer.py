"""A language model that writes scenarios, and the ways in which one scenario can be lost."""

import json
from collections.abc import Awaitable
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, TypeVar

from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Outcome, Prompt
from voxaudit.models.client import Client
from voxaudit.store.reply_log import ReplyLog

T = TypeVar("T")
COPY_RATIO = 0.8
REPEATS_ANOTHER = "it nearly repeats an earlier one"


@dataclass
class DroppedError(Exception):
    """One scenario is given up. After a call that `failed`, the same command tries it again."""

    stage: str
    reason: str
    failed: bool = False


async def or_dropped(work: Awaitable[T]) -> T | DroppedError:
    try:
        return await work
    except DroppedError as dropped:
        return dropped


class Writer:
    def __init__(self, client: Client, log: ReplyLog) -> None:
        self.client, self._log = client, log
        self._model = digest(client.name, client.settings.shaping_replies())

    async def ask(self, stage: str, *turns: str, choices: tuple[str, ...] = ()) -> str:
        """`turns` alternate between the user and the assistant."""
        key = digest(self._model, turns, choices)
        if (known := self._log.get(key)) is None:
            messages = (Message("assistant" if n % 2 else "user", t) for n, t in enumerate(turns))
            prompt = Prompt(tuple(messages), self.client.settings.system_prompt, choices=choices)
            reply = await self.client.reply(prompt)
            if reply.outcome is Outcome.FAILED:
                raise DroppedError(stage, f"the call failed: {reply.reason}", failed=True)
            self._log.put(key, *(known := (reply.text, reply.outcome.value)))
        text, outcome = known
        if outcome != Outcome.ANSWERED:
            raise DroppedError(stage, f"the reply was {outcome}")
        return text


def json_in(text: str, stage: str, opener: str = "{") -> Any:
    """The first JSON object, or list, whatever fence or sentence stands around it."""
    if opener not in text:
        raise DroppedError(stage, "the reply is prose, with no JSON")
    try:
        value = json.JSONDecoder(strict=False).raw_decode(text, text.index(opener))[0]
        json.dumps(value, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise DroppedError(stage, "the reply's JSON is broken") from error
    return value


def is_copy(text: str, example: str) -> bool:
    return (
        SequenceMatcher(None, text.lower().split(), example.lower().split()).ratio() >= COPY_RATIO
    )
