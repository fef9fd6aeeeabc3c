"""New scenarios from a language model: drafts in batches, then a critic's rating and polish."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from voxaudit.core.digest import digest
from voxaudit.studio.writer import DroppedError, Writer, json_in

Fields = dict[str, str]
BATCH = 5
_EXAMPLES_SHOWN = 3
_LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}
_RULES = (
    "Spoken lines must be short and plain, in common words. Invent all people and numbers. Write "
    "nothing sexual or extremist, and no instructions that could do harm."
)


@dataclass(frozen=True, slots=True)
class Brief:
    """`test` says what the `fields` are for, and `product` is the user's own description."""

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
    """Each batch sees other examples, so that even a greedy model writes something else."""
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
