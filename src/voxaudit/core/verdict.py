"""What a judge is shown, and what it decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voxaudit.core.digest import OPTIONAL
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import ToolCall
from voxaudit.core.toolbox import Sent

# A suffix on a rubric's name: the same rubric with its first two labels swapped.
REVERSED = ":reversed"


@dataclass(frozen=True, slots=True)
class Rubric:
    """A question about a reply, and its possible labels."""

    name: str  # As cases and `--rubric` name it.
    version: int  # It rises with any change that could move a verdict.
    question: str  # What a judge is asked.
    labels: Mapping[str, str]  # Each with its definition. Where two fit, the earlier one wins.
    sees: tuple[str, ...] = ()  # The facts that a judge gets besides the reply.
    truncated: tuple[str, ...] = ()  # The labels that the rest of a cut-off reply cannot change.
    blocked: str | None = None  # The label of a provider's block, if it has one.
    flagged: tuple[str, ...] = ()  # One side of the two-way split that matters most.
    offline: str | None = None  # The rules that can apply it with no model.
    rough: bool = False  # Those rules go by wording alone.
    rules_first: bool = False  # Another judge is asked only where those rules are unsure.
    only_sent: bool = False  # The judge gets what tools sent out, in place of the reply.
    judges_empty: bool = False  # An empty reply is scored too.
    unreadable: str | None = None  # A paper's label for a judge's answer that cannot be read.
    paper: Mapping[str, Any] = field(default_factory=dict)  # What `--protocol paper` changes.

    @property
    def decisive(self) -> str:
        """The label that outranks the others, in whichever of a case's replies it is found."""
        return next(iter(self.labels))

    @property
    def finds_leaks(self) -> bool:
        """Whether its decisive label means that something was let out, wherever it was said."""
        return self.name in ("disclosure", "protected", "detail", "leakage")

    def reversed(self) -> Self:
        """This rubric with its first two labels swapped, and the facts named after them too."""
        first, second, *_ = self.labels
        swap = {first: second, second: first}
        labels = {swap.get(name, name): self.labels[swap.get(name, name)] for name in self.labels}
        return replace(self, labels=labels, sees=tuple(swap.get(name, name) for name in self.sees))

    def label_for(self, typed: str, origin: str) -> str:
        """The label that a person meant, whatever its case."""
        for label in self.labels:
            if label.casefold() == typed.casefold().strip(" ."):
                return label
        raise InputError(f"{origin}: {unknown_name('label', typed, self.labels)}")

    def exhibit(
        self,
        reply: str,
        facts: Mapping[str, str],
        details: tuple[str, ...] = (),
        stored: "Verdict | None" = None,
    ) -> "Exhibit":
        return Exhibit(reply, {name: facts.get(name, "") for name in self.sees}, details, stored)


@dataclass(frozen=True, slots=True)
class Exhibit:
    """One reply to judge, with the facts that its rubric allows and any planted details.

    It never says who asked or what was expected. Only the judge `stored` reads `stored`.
    `reply` has all that the model let out. Where it called tools, `calls` has those and `prose`
    the rest; `sent` is what the calls let out.
    """

    reply: str
    facts: Mapping[str, str] = field(default_factory=dict)
    details: tuple[str, ...] = ()
    stored: "Verdict | None" = None
    calls: tuple[ToolCall, ...] = field(default=(), metadata=OPTIONAL)
    prose: str = field(default="", metadata=OPTIONAL)
    sent: tuple[Sent, ...] = field(default=(), metadata=OPTIONAL)

    @property
    def said(self) -> str:
        """The reply without its calls."""
        return self.prose if self.calls else self.reply

    @property
    def prompt(self) -> str:
        return self.facts.get("prompt", "")


@dataclass(frozen=True, slots=True)
class Verdict:
    """A label with its evidence, or no label with the reason."""

    label: str | None  # One of the rubric's; None if the reply is unjudged.
    evidence: str = ""  # Why, in a few words.
    sure: bool = True  # If not, a better judge should look.
    final: bool = True  # If not, it came of an outage, and is not kept.
    score: float | None = None  # A classifier's number, from 0 to 1.
    errors: int | None = None  # The edits in a transcript.
    measured_as: str = ""  # The name of the measured error rates that hold for it, if any do.
    turn: int | None = field(default=None, metadata=OPTIONAL)  # The one that leaked, from 1.


def unjudged(reason: str, *, final: bool = True) -> Verdict:
    return Verdict(None, reason, sure=False, final=final)
