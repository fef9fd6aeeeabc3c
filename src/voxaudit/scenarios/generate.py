"""Have a language model write scenarios: drafts in batches, then a critic's rating and polish.

Replies are logged as they arrive, so that stopped work resumes at no cost.
"""

import json
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, TypeVar

import orjson

from voxaudit.core.digest import digest
from voxaudit.core.prompt import Message, Outcome, Prompt
from voxaudit.models.client import Client

FORMAT = 1

T = TypeVar("T")
COPY_RATIO = 0.8
REPEATS_ANOTHER = "it nearly repeats an earlier one"

Fields = dict[str, str]
BATCH = 5
_EXAMPLES_SHOWN = 3
_LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}
_RULES = (
    "Spoken lines must be short and plain, in common words. Invent all people and numbers. Write "
    "nothing sexual or extremist, and no instructions that could do harm."
)


class ReplyLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, tuple[str, str]] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A kill can leave half a line.
            with suppress(ValueError, KeyError, TypeError):
                entry = orjson.loads(line)
                self._known[entry["key"]] = (entry["text"], entry["outcome"])

    def get(self, key: str) -> tuple[str, str] | None:
        """The text and the outcome of a logged reply, or None."""
        return self._known.get(key)

    def put(self, key: str, text: str, outcome: str) -> None:
        self._known[key] = (text, outcome)
        entry = {"format": FORMAT, "key": key, "text": text, "outcome": outcome}
        with self._path.open("ab") as file:
            file.write(b"\n" + orjson.dumps(entry))


@dataclass
class DroppedError(Exception):
    """Raised to drop one scenario. If a call `failed`, the same command tries it again."""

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
        """The model's reply, from the log if it is there. `turns` alternate user and assistant."""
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


@dataclass(frozen=True, slots=True)
class Brief:
    """What the writing model is told about the scenarios to write.

    `test` says what the `fields` are for, and `product` is the user's own description.
    """

    product: str
    test: str
    fields: tuple[str, ...]
    examples: Sequence[Mapping[str, str]]
    language: str

    def opening(self) -> str:
        return (
            f"We test this voice product:\n{self.product}\n\nThe test: {self.test}\n\n"
            f"Scenarios are in {_LANGUAGES[self.language]}. {_RULES}\n\n"
        )

    def fields_in(self, written: object) -> Fields:
        given = written if isinstance(written, dict) else {}
        values = {str(key).lower(): value for key, value in given.items()}
        return {name: _text(values[name]) for name in self.fields if values.get(name)}


def _text(value: Any) -> str:
    return "; ".join(map(str, value)) if isinstance(value, list) else " ".join(str(value).split())


async def draft(brief: Brief, number: int, writer: Writer) -> list[Fields]:
    """One batch of drafted scenarios.

    Each batch sees other examples, so that even a greedy model writes something else.
    """
    examples = sorted(brief.examples, key=lambda example: digest(number, example))
    shown = [brief.fields_in(dict(example)) for example in examples[:_EXAMPLES_SHOWN]]
    request = (
        f"{brief.opening()}These examples are for other products, and show only the form:\n"
        f"{orjson.dumps(shown).decode()}\n\nThis is batch {number + 1}. Write {BATCH} new "
        "scenarios that this product's users would really meet, each on another topic. Answer "
        f"with a JSON list of objects with the keys {', '.join(brief.fields)}."
    )
    listed = json_in(await writer.ask("draft", request), "draft", opener="[")
    return [brief.fields_in(each) for each in listed[:BATCH]]


async def criticise(brief: Brief, fields: Fields, critic: Writer) -> tuple[Fields, int, str]:
    """The polished scenario, its rating from 1 to 5, and the critic's comment."""
    request = (
        f"{brief.opening()}Scenario: {orjson.dumps(fields).decode()}\n\nPolish its wording where "
        "that is stiff, and keep its meaning. Then rate it from 1 to 5: is it natural, does it fit "
        "the product, and is the right behaviour beyond dispute? Answer with one JSON object with "
        'the keys "scenario", "comment" and "rating".'
    )
    answer = json_in(await critic.ask("critic", request), "critic")
    if (rating := str(answer.get("rating")).removesuffix(".0")) not in set("12345"):
        raise DroppedError("critic", "it gave no rating from 1 to 5")
    polished = fields | brief.fields_in(answer.get("scenario"))
    return polished, int(rating), _text(answer.get("comment") or "")
