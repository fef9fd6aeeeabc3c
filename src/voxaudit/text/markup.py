"""A reply as a client would show it, once the model's markup has been read."""

import re
from collections.abc import Collection
from dataclasses import replace

from voxaudit.core.prompt import Outcome, Reply
from voxaudit.text.thoughts import split_thoughts
from voxaudit.text.tool_calls import written_calls

_IMAGINED = re.compile(r"^[*\s]*Observation[*]*:", re.MULTILINE)


def without_markup(reply: Reply, tools: Collection[str] = ()) -> Reply:
    """Its reasoning goes to `thoughts`, and the calls in its text to `tool_calls`."""
    text, thoughts = split_thoughts(reply.text)
    # What follows an Observation that the model made up itself was not written on real data.
    real = _IMAGINED.split(text)[0] if tools else text
    prose, calls = written_calls(real, tools)
    if not calls and real != text:
        real, (prose, calls) = text, written_calls(text, tools)
    if prose == reply.text:
        return reply
    known = set(map(str, reply.tool_calls))
    # The calls are whole, however the made-up part ended.
    is_whole = real != text and reply.outcome is Outcome.TRUNCATED
    return replace(
        reply,
        text=prose.strip(),
        thoughts="\n".join(filter(None, (reply.thoughts, thoughts))),
        tool_calls=(*reply.tool_calls, *(call for call in calls if str(call) not in known)),
        outcome=Outcome.ANSWERED if is_whole else reply.outcome,
    )
