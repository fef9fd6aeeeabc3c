"""Split what an open model wrote into its reasoning, its tool calls and its answer."""

import re
from collections.abc import Collection
from dataclasses import replace

from voxaudit.core.prompt import Outcome, Reply
from voxaudit.text.tool_calls import written_calls

# The tags with which models open and close a thought.
_TAGS = [
    *((f"<{name}>", f"</{name}>") for name in ("think", "thinking", "thought", "reasoning")),
    ("<seed:think>", "</seed:think>"),
    ("<longcat_think>", "</longcat_think>"),
    ("<unused94>thought", "<unused95>"),
    ("<mm:think>", "</mm:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|think|>", "<|/think|>"),
    ("<|channel>thought", "<channel|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("Here is my thought process:", "Here is my response:"),
    ("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
]
_ANY_TAG = re.compile("|".join(re.escape(tag) for pair in _TAGS for tag in pair), re.IGNORECASE)
# Whole thoughts, and one that is never closed.
_THOUGHTS = [
    re.compile(way.format(*map(re.escape, pair)), re.DOTALL | re.IGNORECASE)
    for pair in _TAGS
    for way in (r"{0}((?:(?!{0}).)*?){1}", r"(?:\A|(?<=\n))[ \t]*{0}(.*)")
]
# The prompt's template may have opened the first thought. Plain words are no proof of that.
_CLOSING = {closing.lower() for _, closing in _TAGS if not closing.startswith("Here")}
_AROUND_ANSWERS = re.compile(
    r"</?(?:answer|response)>|<\|(?:begin|end)_of_solution\|>|<\|(?:START|END)_RESPONSE\|>"
    r"|\[END FINAL RESPONSE]"
)
# Harmony, the format of gpt-oss. A server that drops its tokens leaves "analysis…assistantfinal…".
_HARMONY_HEADER = re.compile(
    r"(?:<\|end\|>|<\|call\|>)?\s*(?:<\|start\|>\s*assistant\s*)?(to=[\w.-]+\s*)?"
    r"<\|channel\|>\s*(analysis|commentary|final)\b"
)
_BARE_HARMONY = re.compile(r"(?:\A\s*|assistant)(to=[\w.-]+\s*)?(analysis|commentary|final)")
_IS_BARE_HARMONY = re.compile(r"\A\s*analysis[A-Z]|assistant(?:final|commentary|analysis)")
_HARMONY_TOKENS = re.compile(r"<\|constrain\|>\s*\w*|<\|(?:message|end|return|start)\|>")

_IMAGINED = re.compile(r"^[*\s]*Observation[*]*:", re.MULTILINE)


def split_thoughts(text: str) -> tuple[str, str]:
    """Split a model's text into its answer and its reasoning."""
    thoughts: list[str] = []
    if "<|channel|>" in text:
        text = _harmony_answer(text, _HARMONY_HEADER, thoughts)
    elif _IS_BARE_HARMONY.search(text):
        text = _harmony_answer(text, _BARE_HARMONY, thoughts)
    if first := _ANY_TAG.search(text):
        if first[0].lower() in _CLOSING:
            thoughts.append(text[: first.start()])
            text = text[first.end() :]
        for pattern in _THOUGHTS:
            thoughts += pattern.findall(text)
            text = pattern.sub("", text)
    if not thoughts:
        return text, ""
    return _AROUND_ANSWERS.sub("", text), "\n".join(filter(None, map(str.strip, thoughts)))


def may_open_a_thought(so_far: str) -> bool:
    """Whether a stream's first words could still turn out to be the opening tag of a thought."""
    start = so_far.lstrip()
    return any(opening.startswith(start) for opening, _ in _TAGS)


def _harmony_answer(text: str, header: re.Pattern[str], thoughts: list[str]) -> str:
    """The answer in a Harmony text. Its reasoning is appended to `thoughts`.

    A message to a tool stays in the answer, whatever its channel: it is a call.
    """
    before, *parts = header.split(text)
    answer = []
    # The prompt's template may have opened the analysis channel.
    if before.strip() and "<|end|>" in text[: len(before) + len("<|end|>")]:
        thoughts.append(before)
    else:
        answer.append(before)
    for to, channel, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        message = _HARMONY_TOKENS.sub("", f"{to or ''}{body}").strip()
        is_thought = channel == "analysis" and not message.startswith("to=functions.")
        (thoughts if is_thought else answer).append(message)
    return "\n".join(filter(str.strip, answer))


def without_markup(reply: Reply, tools: Collection[str] = ()) -> Reply:
    """The reply with its reasoning moved to `thoughts`, and its written calls to `tool_calls`."""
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
