"""Count what a client uses: calls, sound and tokens."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple, dataclass
from typing import Any

from voxaudit.core.prompt import Message, Reply, Tool, Usage

BYTES_PER_TOKEN = 4
SAVE_EVERY_S = 1
_AROUND_A_TOOL = 20


@dataclass(slots=True)
class Spent:
    """Calls that were answered. Unless a server `reported` a call's tokens, they are estimated."""

    calls: int = 0
    reported: int = 0
    audio_s: float = 0  # The sound that was sent; for a live agent, the time on the line.
    input_tokens: int = 0
    output_tokens: int = 0
    audio_tokens: int = 0

    def __add__(self, other: "Spent") -> "Spent":
        return Spent(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


def tokens_in(text: str) -> float:
    return len(text.encode(errors="replace")) / BYTES_PER_TOKEN


def tokens_of(tools: Iterable[Tool]) -> float:
    """An estimate for the definitions of tools, which are sent with every call."""
    texts = (f"{tool.name}{tool.description}{dict(tool.parameters)}" for tool in tools)
    return sum(tokens_in(text) + _AROUND_A_TOOL for text in texts)


def read_usage(fields: object, sent: str, *received: str, audio: object = 0) -> Usage | None:
    """A server's counts, by their keys. Faulty ones must not cost the user the reply."""
    if not isinstance(fields, Mapping) or not isinstance(fields.get(sent), int):
        return None
    counts: list[Any] = [audio, *map(fields.get, received)]
    sound, *outputs = (count if isinstance(count, int) else 0 for count in counts)
    return Usage(fields[sent], sum(outputs), sound)


class Meter:
    def __init__(self) -> None:
        self.spent = Spent()
        # Called now and then, so that a killed run loses little of its count.
        self.save: Callable[[], None] = lambda: None
        self._saved_at = time.monotonic()

    def count(
        self, reply: Reply, system: str, messages: Iterable[Message], tools: Iterable[Tool] = ()
    ) -> None:
        spent, sent = self.spent, list(messages)
        usage = reply.usage or Usage(
            round(tokens_in(system + "".join(message.text for message in sent)) + tokens_of(tools)),
            round(tokens_in(reply.text + reply.thoughts)),
        )
        spent.calls += 1
        spent.reported += reply.usage is not None
        spent.audio_s += sum(message.audio.duration_s for message in sent if message.audio)
        spent.input_tokens += usage.input_tokens
        spent.output_tokens += usage.output_tokens
        spent.audio_tokens += usage.audio_tokens
        if time.monotonic() > self._saved_at + SAVE_EVERY_S:
            self.save()

    def take(self) -> Spent:
        """What was spent since the last time."""
        spent, self.spent, self._saved_at = self.spent, Spent(), time.monotonic()
        return spent
