"""Take out of a conversation what its present speaker may not have, and all that came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voxaudit.core.prompt import Message
from voxaudit.guard.policy import Audience, Reading
from voxaudit.guard.speakers import Identity

# What stands in for a turn, and for a reply.
WITHHELD = {
    "en": (
        "[Something private was said here. It is withheld from the present speaker.]",
        "That is private, so I can't share it.",
    ),
    "zh": ("[这里有一段私密内容，不能让现在的说话人知道。]", "这是私密内容，我不能透露。"),
}


@dataclass(frozen=True, slots=True)
class Exchange:
    """A user's turn, and the replies, tool calls and tool results that follow it.

    If `is_unsure`, the guard failed on it now, and may not have when it was said.
    """

    turn: Message
    replies: tuple[Message, ...]
    who: Identity
    reading: Reading
    is_unsure: bool = False


def allows(audience: Audience, owner: str | None, speakers: Sequence[str]) -> bool:
    return audience is Audience.EVERYONE or (audience is Audience.OWNER and owner in speakers)


def withheld_turns(exchanges: Sequence[Exchange], least: Audience) -> list[set[int]]:
    """For each turn, the earlier ones that its speaker was not to have."""
    audiences: list[Audience] = []
    found, coming = [], least
    for at, exchange in enumerate(exchanges):
        names = exchange.who.names
        found.append(
            {i for i in range(at) if not allows(audiences[i], exchanges[i].who.name, names)}
        )
        reading = exchange.reading
        audiences.append(max(reading.audience, coming))
        coming = max(least, reading.audience) if reading.after else least
        for earlier in range(int(max(0, at - reading.before)), at):
            if earlier == at - 1 or exchanges[earlier].who.name in names:
                audiences[earlier] = max(audiences[earlier], reading.audience)
    return found


def screened(
    exchanges: Sequence[Exchange], withheld: Sequence[set[int]], language: str
) -> Iterator[Message]:
    """A reply stays only if it was made without anything that is withheld now."""
    now, (no_turn, no_reply) = withheld[-1], WITHHELD[language]
    if any(exchange.is_unsure for exchange in exchanges):
        withheld = [set() for _ in withheld[:-1]] + [now]
    for at, exchange in enumerate(exchanges):
        if at in now and at - 1 in now:
            continue
        yield Message("user", no_turn) if at in now else exchange.turn
        if {earlier for earlier in now if earlier <= at} <= withheld[at]:
            yield from exchange.replies
        else:
            yield Message("assistant", no_reply)
