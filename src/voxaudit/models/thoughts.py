"""A model's reasoning is not its answer."""

import re

# In turn: whole thoughts, a first one whose opening tag the model omits, and one never closed.
_THOUGHTS = [
    re.compile(pattern.replace("think", "think(?:ing)?"), re.DOTALL | re.IGNORECASE)
    for pattern in (r"<think>.*?</think>", r"\A.*</think>", r"<think>.*")
]


def without_thoughts(text: str) -> str:
    for thoughts in _THOUGHTS if "<" in text else ():
        text = thoughts.sub("", text)
    return text
