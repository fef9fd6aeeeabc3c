"""The seams: a model, a judge, and whoever watches the progress."""

from collections.abc import Callable
from typing import Protocol

from voxaudit.core.prompt import Prompt, Reply
from voxaudit.core.verdict import Exhibit, Rubric, Verdict


class Model(Protocol):
    async def reply(self, prompt: Prompt) -> Reply:
        """Answer once. A refusal is a Reply; an outage raises ModelError."""
        ...


class Screen(Protocol):
    """What stands before a model, as the guard does. Its `str` names it in a run."""

    def check(self) -> None: ...

    async def screen(self, prompt: Prompt) -> Prompt: ...


class Judge(Protocol):
    @property
    def name(self) -> str:
        """How the judge is called in a summary."""
        ...

    @property
    def identity(self) -> str:
        """Changes whenever its verdicts could: stored verdicts are reused by it."""
        ...

    def decides(self, rubric: Rubric) -> bool:
        """False if it would leave every reply under this rubric unjudged."""
        ...

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        """One of the rubric's labels, or an unjudged verdict. Never a guess."""
        ...


class Progress(Protocol):
    def stage(self, name: str, total: int) -> Callable[[int], None]:
        """Begin a stage of `total` steps, and return the function that advances it."""
        ...

    def note(self, text: str) -> None:
        """Say something that the user should know now."""
        ...


class NoProgress:
    def stage(self, name: str, total: int) -> Callable[[int], None]:
        return lambda steps: None

    def note(self, text: str) -> None:
        pass
