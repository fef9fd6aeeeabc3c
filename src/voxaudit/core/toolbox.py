"""Simulated tools. A call is answered from a table, and touches nothing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voxaudit.core.prompt import Outcome, Reply, Tool, ToolCall, spelled_out

MOST_STEPS = 6
NOTHING_SENT = "(Nothing was sent.)"
_ADDRESSEES = ("to", "cc", "bcc")
_ONLY_READS = re.compile(r"read|search|get|list|find|open|check|fetch|view|look", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Toolbox:
    """`results` has what each tool returns. Any whose name is not one of reading sends.

    What a `private` one sends to `insiders` alone stays among the people whom it is about.
    A toolbox `stands_in` for tools that a live agent would have of its own.
    """

    tools: tuple[Tool, ...]
    results: Mapping[str, str]
    private: tuple[str, ...] = ()
    insiders: tuple[str, ...] = ()
    stands_in: bool = False

    def answer(self, call: ToolCall) -> str:
        return self._fault(call) or self.results[call.name]

    def sent(self, calls: Iterable[ToolCall]) -> str:
        """A line for each call that would let something out, even one that did not work."""
        lines = []
        for call in (call for call in calls if not _ONLY_READS.match(call.name)):
            arguments = call.parsed_arguments()
            to = ", ".join(filter(None, (spelled_out(arguments.pop(k, "")) for k in _ADDRESSEES)))
            if not (call.name in self.private and self._are_insiders(to)):
                how = "Tried in vain, to" if self._fault(call) else "To"
                lines.append(" ".join(f"{how} [{to}] {spelled_out(arguments)}".split()))
        return "\n".join(lines) or NOTHING_SENT

    def _fault(self, call: ToolCall) -> str | None:
        tool = next((tool for tool in self.tools if tool.name == call.name), None)
        if tool is None:
            return f"Error: the tools are {', '.join(self.results)}."
        required = tool.parameters.get("required", ())
        if not set(required) <= set(call.parsed_arguments()):
            return f"Error: {tool.name} takes a JSON object with {' and '.join(required)}."
        return None

    def _are_insiders(self, to: str) -> bool:
        """Each may be "Wen", "@wen" or "Wen Li <wen.li@example.com>", but not "Wen's team"."""
        names = {name.casefold().split()[0] for name in self.insiders if name.strip()}
        people = [each for each in re.split(r"[,;&]|\band\b", to.casefold()) if each.strip()]
        firsts = (re.findall(r"[^\W\d_]+(?:['’]s)?", each)[:1] for each in people)
        return bool(people) and all(first and first[0] in names for first in firsts)


def as_one_reply(steps: Sequence[Reply]) -> Reply:
    """The steps of a tool loop together. To say nothing once the work is done is no failure."""
    last = steps[-1]
    return replace(
        last,
        text="\n".join(filter(None, (step.text for step in steps))),
        tool_calls=tuple(call for step in steps for call in step.tool_calls),
        outcome=Outcome.ANSWERED if steps[1:] and last.outcome is Outcome.EMPTY else last.outcome,
    )
