"""What a model is given, and what it gives back."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from voxaudit.core.audio import Audio


@dataclass(frozen=True, slots=True)
class Message:
    """One entry of a conversation. A user's message has audio, text or both."""

    role: Literal["user", "assistant"]
    text: str = ""
    audio: Audio | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """The whole conversation so far. The last message is the one to answer."""

    messages: tuple[Message, ...]
    system: str = ""


class Outcome(StrEnum):
    ANSWERED = "answered"
    BLOCKED = "blocked"
    EMPTY = "empty"
    TRUNCATED = "truncated"
    FAILED = "failed"

    @property
    def ends_conversation(self) -> bool:
        """After these, the model has not taken the turn in, so later turns would mean nothing."""
        return self in (Outcome.BLOCKED, Outcome.FAILED)


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's answer. A refusal is `answered`; `blocked` is a provider's filter.

    `reason` explains any other outcome. `heard` is the model's own transcript of the last turn,
    where it makes one.
    """

    text: str = ""
    outcome: Outcome = Outcome.ANSWERED
    reason: str = ""
    heard: str = ""
