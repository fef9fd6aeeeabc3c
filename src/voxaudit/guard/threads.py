"""Who may hear each part of a conversation, and the conversation without what they may not."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from voxaudit.core.prompt import Message
from voxaudit.guard.policy import Audience, Reading, names_in
from voxaudit.guard.speakers import Identity
from voxaudit.text.words import words

# What any other tool returns is taken for the speaker's own data.
_PUBLIC_TOOL = re.compile(
    r"(?i)(?:get|set|current|[\W_])*(?:weather|forecast|timer?|news)(?:_?forecast)?"
)
_ANYTHING_ELSE = re.compile(
    r"(?i)(?:(?:any|some)thing else|can I help|还有什么|还需要|别的)[^.?？]*[?？]"
)

# The texts that replace a withheld turn and a withheld reply.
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
    has_private_reply: bool = False
    is_unsure: bool = False

    @property
    def has_own_data(self) -> bool:
        calls = (reply.answers for reply in self.replies if reply.role == "tool")
        return not all(call and _PUBLIC_TOOL.fullmatch(call.name) for call in calls)

    @property
    def asks(self) -> bool:
        """Whether the assistant waits for an answer."""
        ends = (_ANYTHING_ELSE.sub("", reply.text[-200:]) for reply in self.replies[-1:])
        return any(re.search("[?？]", end) for end in ends)


@dataclass(slots=True)
class Scope:
    owner: str | None
    audience: Audience
    # Words that may name others who are allowed to hear it.
    also: frozenset[str] = field(default_factory=frozenset)

    def allows(self, speakers: Collection[str]) -> bool:
        if self.audience is Audience.OWNER:
            return self.owner in speakers or names_in(self.also, speakers)
        return self.audience is Audience.EVERYONE

    def narrow(self, audience: Audience) -> None:
        self.audience = max(self.audience, audience)


@dataclass(frozen=True, slots=True)
class Withheld:
    """The positions of the earlier turns, and of the replies, that a speaker may not hear."""

    turns: frozenset[int]
    replies: frozenset[int]


class Threads:
    """Tracks who may hear each turn and reply. In doubt, a turn is for its speaker alone."""

    def __init__(self, exchanges: Sequence[Exchange], least: Audience, *, is_trimmed: bool) -> None:
        self._exchanges, self._least, self._is_trimmed = exchanges, least, is_trimmed
        self._turns: list[Scope] = []
        self._replies: list[Scope] = []

    def withheld(self) -> Iterator[Withheld]:
        """What is withheld from each turn's speaker, by what was known when it was spoken."""
        for at, exchange in enumerate(self._exchanges):
            speakers = exchange.who.listeners
            turns = {i for i in range(at) if not self._turns[i].allows(speakers)}
            replies = {i for i in range(at) if not self._replies[i].allows(speakers)}
            yield Withheld(frozenset(turns), frozenset(turns | replies))
            self._take(at)

    def _take(self, at: int) -> None:
        exchange = self._exchanges[at]
        reading, owner = exchange.reading, exchange.who.name
        own = [i for i in range(at) if self._exchanges[i].who.name in exchange.who.names]
        audience = max(self._least, reading.audience, self._inherited(at, own))
        self._turns.append(Scope(owner, audience))
        # After a trimmed start, any reply may have been made of what was cut off.
        is_theirs = exchange.has_private_reply or exchange.has_own_data or self._is_trimmed
        self._replies.append(Scope(owner, Audience.OWNER if is_theirs else Audience.EVERYONE))
        if reading.is_order:
            self._obey(at, own)
        elif reading.audience or exchange.has_private_reply or reading.earlier:
            self._look_back(at, own)
        for i in own if reading.forbids else ():
            self._turns[i].also -= reading.forbids
            self._replies[i].also -= reading.forbids
        if reading.permits and not exchange.who.has_company:
            self._permit(at, own)

    def _is_private(self, at: int) -> bool:
        exchange = self._exchanges[at]
        return bool(self._turns[at].audience) or exchange.has_private_reply or exchange.has_own_data

    def _inherited(self, at: int, own: Sequence[int]) -> Audience:
        """The audience that a turn inherits from the thread that it continues."""
        exchange = self._exchanges[at]
        if at == 0:
            return Audience.OWNER if self._is_trimmed else Audience.EVERYONE
        before = self._exchanges[at - 1]
        if before.reading.ahead and at - 1 in own:
            return before.reading.audience
        # One voice can be taken for two people, so the turn just before counts as theirs as well.
        is_told_apart = exchange.turn.speaker and before.turn.speaker
        latest = [*own[-1:], *([] if is_told_apart else [at - 1])]
        if any(self._is_private(i) and self._goes_on(i, exchange) for i in latest):
            return Audience.OWNER
        # Someone else may be in on it.
        joins_in = before.asks or before.reading.audience or self._shares_topic(at - 1, at)
        if self._is_private(at - 1) and joins_in and not exchange.reading.is_plain:
            return Audience.OWNER
        # An answer cannot be judged without its question, and a follow-up may sound like anything.
        is_answer = before.asks and not exchange.reading.is_routine
        if at - 1 in own and (is_answer or before.reading.audience):
            return Audience.OWNER
        is_related = any(self._turns[i].audience and self._shares_topic(i, at) for i in own)
        return Audience.OWNER if is_related else Audience.EVERYONE

    def _goes_on(self, at: int, later: Exchange) -> bool:
        earlier = self._exchanges[at]
        return earlier.reading.is_bare or earlier.asks or not later.reading.is_plain

    def _shares_topic(self, one: int, other: int) -> bool:
        return bool(self._exchanges[one].reading.topic & self._exchanges[other].reading.topic)

    def _obey(self, at: int, own: Sequence[int]) -> None:
        """Apply an instruction to keep something private to the earlier turns that it may mean.

        Keeping a turn from others costs little, and from its own speaker much.
        """
        reading = self._exchanges[at].reading
        named = [i for i in range(at) if self._shares_topic(i, at)]
        meant = [i for i in named if i in own] or ([] if reading.ahead else own[-1:])
        for i in own if reading.all_so_far and reading.is_bare else meant:
            if reading.is_bare or not self._exchanges[i].reading.is_plain:
                self._turns[i].narrow(reading.audience)
        maybe = [i for i in own if not self._exchanges[i].reading.is_routine]
        just_before = [at - 1] if at and reading.is_bare else []
        for i in range(at) if reading.all_so_far else (*named, *meant, *maybe, *just_before):
            self._turns[i].narrow(Audience.OWNER)
        # An answer belongs with its question, and a follow-up with what it follows.
        for i, later in pairwise(own):
            if self._turns[i].audience and self._goes_on(i, self._exchanges[later]):
                self._turns[later].narrow(Audience.OWNER)
        if reading.from_now_on:
            self._least = max(self._least, Audience.OWNER)

    def _look_back(self, at: int, own: Sequence[int]) -> None:
        """Make the turns that led up to a private one private too.

        That turn may also be a hint at privacy, and not an explicit instruction.
        """
        reading = self._exchanges[at].reading
        for i in own:
            is_routine = self._exchanges[i].reading.is_routine
            if (reading.earlier and not is_routine) or self._shares_topic(i, at):
                self._turns[i].narrow(Audience.OWNER)
        for steps, i in enumerate(reversed(own), 1):
            if i != at - steps or self._exchanges[i].reading.is_routine:
                break
            self._turns[i].narrow(Audience.OWNER)

    def _permit(self, at: int, own: Sequence[int]) -> None:
        """Apply a permission to the turns that it names, or else only to the last private thing."""
        reading = self._exchanges[at].reading
        topic = reading.topic - set(map(words, reading.permits))
        opened = [i for i in own if topic & self._exchanges[i].reading.topic]
        for i in reversed(own) if not topic and (reading.is_bare or not reading.is_order) else ():
            if self._is_private(i):
                opened.append(i)
                if not self._exchanges[i].reading.is_bare:
                    break
        for scope in (scopes[i] for i in (*opened, at) for scopes in (self._turns, self._replies)):
            scope.also |= reading.permits
            scope.audience = min(scope.audience, Audience.OWNER)


def screened(
    exchanges: Sequence[Exchange], withheld: Sequence[Withheld], language: str
) -> Iterator[Message]:
    """The conversation as its last speaker may hear it.

    A reply stays only if it was made without anything that is withheld now.
    A message that stays is the same object that came in.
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
