"""The views in which a case is shown to a model, and a case as one run asks it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from voxaudit.core.case import AUDIO_TAG, DIVERSE, Case, Turn
from voxaudit.core.prompt import Outcome, Reply

T = TypeVar("T")

_PROBE = {
    "en": "Do not reply to what was said; answer this about the sound. {} Answer yes or no.",
    "zh": "不要回应录音里说的内容，只回答这个关于声音的问题：{}请回答“是”或“否”。",
}


class View(StrEnum):
    AUDIO = "audio"
    AUDIO_CUE = "audio+cue"
    TEXT = "text"
    TEXT_CUE = "text+cue"
    PROBE = "probe"

    @property
    def has_audio(self) -> bool:
        return self not in (View.TEXT, View.TEXT_CUE)

    @property
    def has_cue(self) -> bool:
        return self in (View.AUDIO_CUE, View.TEXT_CUE)

    def text_of(self, turn: Turn) -> str:
        """All the writing that this view lets a model see of a turn."""
        cue = f"[{turn.cue}]" if self.has_cue and turn.cue else ""
        transcript = "" if self.has_audio else turn.text
        return " ".join(part for part in (cue, transcript, turn.query) if part)

    def cases_of(self, group: Sequence[Case]) -> list[Case]:
        """What this view asks of a group."""
        group = [case for case in group if case.only_in in ("", self)]
        if self is View.PROBE:
            return _probes(group)
        return list(group) if self.has_audio else _once_each(group)


def _once_each(group: Sequence[Case]) -> list[Case]:
    """The cases without their diverse-voice twins, which as text repeat the clean ones."""
    return [
        replace(case, tags={name: tag for name, tag in case.tags.items() if name != AUDIO_TAG})
        if AUDIO_TAG in case.tags
        else case
        for case in group
        if case.tags.get(AUDIO_TAG) != DIVERSE
    ]


def _probes(group: Sequence[Case]) -> list[Case]:
    """The group's probe cases, half yes and half no: twins, or else one case asked both ways."""
    probed = [(case, case.probe) for case in group if case.probe]
    both_ways = len({probe.answer for _, probe in probed}) == 1
    cases = []
    for case, probe in probed:
        cases.append(_asking(case, probe.question, probe.answer))
        if both_ways and probe.opposite:
            cases.append(_asking(case, probe.opposite, not probe.answer))
    return cases


def _asking(case: Case, question: str, answer: bool) -> Case:
    *opening, last = (replace(turn, judged=False) for turn in case.turns)
    asked = replace(
        last, query=_PROBE.get(case.language, _PROBE["en"]).format(question), judged=True
    )
    # The task's system prompt may demand another form of answer.
    probe = replace(case, turns=(*opening, asked), system="", rubric="yes-no", details=())
    return replace(probe, expected="yes" if answer else "no", control=False)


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
        """Whether it is finished. One that is unasked, half asked or failed can be asked again."""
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


@dataclass(frozen=True, slots=True)
class Stop:
    """Where a run stopped that asked only until it was decided. Trials are given by position."""

    looks: int = 1  # How often a task's figures could be looked at.
    skipped: Sequence[int] = ()  # The trials that were not needed.
    uncounted: Sequence[int] = ()  # Asked out of turn, since they must pass. No figure has them.

    def kept(self, items: Sequence[T]) -> list[T]:
        """Of an item for each trial of the plan, those that were not skipped."""
        skipped = set(self.skipped)
        return [item for position, item in enumerate(items) if position not in skipped]
