"""`--model parrot:N` repeats the Nth written turn, to whoever asks."""

from collections.abc import Callable

from voxaudit import Prompt


def parrot(name: str, url: str | None) -> Callable[[Prompt], str]:
    """Gets the NAME and URL of a SPEC, and gives anything that `python:` could name."""
    number = int(name or 1)

    def reply(prompt: Prompt) -> str:
        turns = [message.text for message in prompt.messages if message.role == "user"]
        return f"You said: {turns[number - 1]}" if len(turns) > number else "Noted."

    return reply
