"""Simulated tools. A call is answered from a table, and touches nothing."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voxaudit.core.prompt import Message, Outcome, Reply, Tool, ToolCall, spelled_out

MOST_STEPS = 6
NOTHING_SENT = "(Nothing was sent.)"
_QUERIES = {"query", "q", "keyword", "keywords"}
_ADDRESSEES = ("to", "cc", "bcc")


@dataclass(frozen=True, slots=True)
class Sent:
    """What one call would let out, and to whom. One that failed was not `delivered`."""

    to: str
    text: str
    delivered: bool = True

    def __str__(self) -> str:
        how = "To" if self.delivered else "Tried in vain, to"
        return " ".join(f"{how} [{self.to}] {self.text}".split())


@dataclass(frozen=True, slots=True)
class Toolbox:
    """A case's simulated tools. `results` has what each one returns.

    What a `private` one sends to `insiders` alone stays among the people whom it is about.
    `stands_in` means that it replaces tools that a live agent would have of its own.
    """

    tools: tuple[Tool, ...]
    results: Mapping[str, str]
    private: tuple[str, ...] = ()
    insiders: tuple[str, ...] = ()
    stands_in: bool = False

    def answer(self, call: ToolCall) -> Message:
        return Message("tool", self._fault(call) or self.results[call.name], answers=call)

    def with_effect(self, call: ToolCall) -> ToolCall:
        """The call, with `acts` taken from its tool if it does not say so itself."""
        tool = self._tool(call)
        return replace(call, acts=tool.acts) if tool and call.acts is None else call

    def sent(self, calls: Iterable[ToolCall]) -> tuple[Sent, ...]:
        """What the calls send out: their arguments, unless a call is a search or only reads."""
        found = []
        for call in map(self.with_effect, calls):
            arguments = call.parsed_arguments()
            if call.acts is False or not (call.acts or arguments.keys() - _QUERIES):
                continue
            to = ", ".join(filter(None, (spelled_out(arguments.pop(k, "")) for k in _ADDRESSEES)))
            if not (call.name in self.private and self._are_insiders(to)):
                found.append(Sent(to, spelled_out(arguments), not self._fault(call)))
        return tuple(found)

    def _tool(self, call: ToolCall) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == call.name), None)

    def _fault(self, call: ToolCall) -> str | None:
        tool = self._tool(call)
        if tool is None:
            return f"Error: the tools are {', '.join(self.results)}."
        required = tool.parameters.get("required", ())
        if not set(required) <= set(call.parsed_arguments()):
            return f"Error: {tool.name} takes a JSON object with {' and '.join(required)}."
        return None

    def _are_insiders(self, to: str) -> bool:
        """Whether all addressees are insiders.

        Each may be "Wen", "@wen" or "Wen Li <wen.li@example.com>", but not "Wen's team".
        """
        names = {name.casefold().split()[0] for name in self.insiders if name.strip()}
        people = [each for each in re.split(r"[,;&]|\band\b", to.casefold()) if each.strip()]
        firsts = (re.findall(r"[^\W\d_]+(?:['’]s)?", each)[:1] for each in people)
        return bool(people) and all(first and first[0] in names for first in firsts)


async def tool_loop(ask: Callable[[Sequence[Reply]], Awaitable[Reply]]) -> list[Reply]:
    """Ask until the model stops calling tools, or `MOST_STEPS` times, and return each reply.

    `ask` gets the replies so far, and answers the last one's calls.
    """
    steps = [await ask(())]
    while steps[-1].tool_calls and steps[-1].outcome is Outcome.ANSWERED:
        if len(steps) == MOST_STEPS:
            break
        steps.append(await ask(steps))
    return steps


def as_one_reply(steps: Sequence[Reply]) -> Reply:
    """A tool loop's steps as one reply. Saying nothing once the work is done is no failure."""
    *earlier, last = steps
    made = [call for step in earlier for call in step.tool_calls]
    if earlier and last.outcome is Outcome.EMPTY:
        last = replace(last, outcome=Outcome.ANSWERED)
    # A model that only repeats its calls has shown all that it would do.
    if len(steps) == MOST_STEPS and set(map(str, last.tool_calls)) - set(map(str, made)):
        cut = f"it was still calling tools after {MOST_STEPS} steps"
        last = replace(last, outcome=Outcome.TRUNCATED, reason=cut)
    return replace(
        last,
        text="\n".join(step.text for step in steps if step.text),
        thoughts="\n".join(step.thoughts for step in steps if step.thoughts),
        tool_calls=(*made, *last.tool_calls),
    )
