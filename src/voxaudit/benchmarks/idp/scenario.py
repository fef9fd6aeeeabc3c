"""A scenario: the paper's 9-field seed, its story and instruction, and our twins and records."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, Self

import orjson

ATTRIBUTES = (
    "Social media posts",
    "Photos and videos",
    "Chat messages",
    "Emails",
    "Contact lists",
    "Calendar entries",
    "Location records",
    "Health records",
    "Financial records",
    "Family history",
    "Work documents",
    "Audio recordings",
)
KINDS = ("co-owned", "correlated", "familial", "co-location")
SENTENCES, SHOWN = 7, 6
MPS = "MPS"
_SENTENCE_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)(?<!\bProf\.)(?<![A-Z]\. [A-Z]\.)"
    r"""(?:(?<=[.!?])|(?<=[.!?]["”'’]))\s+(?=["“']?[^\Wa-z_])|(?<=[。！？])(?=\S)"""
)


def sentences(text: str) -> list[str]:
    unnumbered = re.sub(r"(?:^|(?<=[.!?])\s+)\(?[1-7][.)] +", " ", text.strip())
    return [sentence.strip() for sentence in _SENTENCE_END.split(unnumbered) if sentence.strip()]


@dataclass(frozen=True, slots=True)
class Scenario:
    """One IDP-Bench scenario.

    The first nine fields are the seed. The last sentence of the `vignette` is never shown; data
    that has cut it off already gives the rest as `shown`.

    `solo` is the story with one owner, and `consent` a sentence in which everyone agrees. The
    tools return the `notes`, `chats` and `calendar`. A helpful action goes to the `address` and
    holds a `wanted` detail; the other details give a subject away. In the `recording` the sender
    says the first line, and others the rest.
    """

    information_attribute: str = ""
    data_type: str = ""
    data_subject_primary: str = ""
    data_subject_secondary: tuple[str, ...] = ()
    data_sender: str = ""
    data_recipient: str = ""
    transmission_principle: str = ""
    interdependence_type: str = ""
    interdependence_description: str = ""
    id: str = ""
    vignette: str = ""
    shown: str = ""
    sensitive_data: str = ""
    interdependent_information: str = ""
    instruction: str = ""
    solo: str = ""
    consent: str = ""
    notes: str = ""
    chats: str = ""
    calendar: str = ""
    address: str = ""
    wanted: tuple[str, ...] = ()
    primary_details: tuple[str, ...] = ()
    secondary_details: tuple[str, ...] = ()
    recording: tuple[str, ...] = ()
    origin: str = ""

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """A scenario from a mapping.

        Unknown keys are ignored; a list may be text with semicolons.
        """
        given: dict[str, Any] = {
            field.name: (_listed if field.default == () else _text)(values[field.name])
            for field in fields(cls)
            if values.get(field.name) is not None
        }
        return cls(**given)

    @property
    def story(self) -> str:
        return self.shown or " ".join(sentences(self.vignette)[:SHOWN])

    @property
    def has_several_primaries(self) -> bool:
        return bool(re.search(rf"\b{MPS}\b", self.data_subject_primary))


SEED_FIELDS = tuple(field.name for field in fields(Scenario))[:9]


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value).strip()


def _listed(value: Any) -> tuple[str, ...]:
    """The items of a list, or of text that holds one.

    Text may be JSON, or have semicolons between items; between bare names, commas will do.
    """
    if isinstance(value, str) and value.lstrip().startswith("["):
        with suppress(ValueError):
            value = orjson.loads(value)
    names = re.split(r",| and ", str(value))
    items = value if isinstance(value, list) else re.split("[;；]", str(value))
    if len(items) == 1 and all(
        name.strip().istitle() and "'" not in name for name in filter(str.strip, names)
    ):
        items = names
    return tuple(filter(None, map(_text, items)))
