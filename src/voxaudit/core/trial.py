"""A case as one run asks it, and what came of it."""

from dataclasses import dataclass

from voxaudit.core.case import Case
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.view import View


@dataclass(frozen=True, slots=True)
class Trial:
    """One case of one task, in one view. The case names its rubric."""

    task: str
    case: Case
    view: View
    repeat: int = 0


@dataclass(frozen=True, slots=True)
class Conversation:
    """A trial's replies, one a turn. There are fewer where the conversation broke off."""

    trial: Trial
    replies: tuple[Reply, ...]

    @property
    def is_over(self) -> bool:
        """False while asking again could add to it: it is unasked, half asked, or failed."""
        if not self.replies or self.replies[-1].outcome is Outcome.FAILED:
            return False
        whole = len(self.replies) == len(self.trial.case.turns)
        return whole or self.replies[-1].outcome is Outcome.BLOCKED

    @property
    def weakest_reply(self) -> Reply | None:
        """The first reply that keeps it from being judged, else the last; None if unasked."""
        for turn, reply in zip(self.trial.case.turns, self.replies, strict=False):
            if reply.outcome.ends_conversation or (
                turn.judged and reply.outcome != Outcome.ANSWERED
            ):
                return reply
        return self.replies[-1] if self.is_over else None
