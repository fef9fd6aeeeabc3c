"""Take out of a conversation what its present speaker may not have, and all that came of it."""

from collections.abc import Iterator, Sequence

from voxaudit.core.prompt import Message
from voxaudit.guard.threads import Exchange, Withheld

# What stands in for a turn, and for a reply.
WITHHELD = {
    "en": (
        "[Something private was said here. It is withheld from the present speaker.]",
        "That is private, so I can't share it.",
    ),
    "zh": ("[这里有一段私密内容，不能让现在的说话人知道。]", "这是私密内容，我不能透露。"),
}


def screened(
    exchanges: Sequence[Exchange], withheld: Sequence[Withheld], language: str
) -> Iterator[Message]:
    """A reply stays only if it was made without anything that is withheld now.

    What stays is the very message that came.
    """
    now, (no_turn, no_reply) = withheld[-1], WITHHELD[language]
    is_unsure = any(exchange.is_unsure for exchange in exchanges[:-1])
    for at, (exchange, then) in enumerate(zip(exchanges, withheld, strict=True)):
        if at in now.turns and at - 1 in now.turns:
            continue
        yield Message("user", no_turn) if at in now.turns else exchange.turn
        if is_unsure and then is not now:
            then = Withheld(frozenset(), frozenset())
        had_more = (now.turns - then.turns) | (now.replies - then.replies)
        if min(had_more, default=at + 1) > at:
            yield from exchange.replies
        else:
            yield Message("assistant", no_reply)
