"""The protocols for a model, a filter before it, a judge, and a progress display."""

from collections.abc import Callable
from typing import Protocol

from voxaudit.core.prompt import Prompt, Reply
from voxaudit.core.verdict import Exhibit, Rubric, Verdict


class Model(Protocol):
    async def reply(self, prompt: Prompt) -> Reply:
        """Answer once. A refusal is a Reply; an outage raises ModelError."""
        ...


class Screen(Protocol):
    """A filter on a model's prompts, such as the guard. Its `str` names it in a run."""

    @property
    def withholds(self) -> bool:
        """Whether it keeps anything from the model, or only adds notes."""
        ...

    def check(self) -> None: ...

    async def screen(self, prompt: Prompt) -> Prompt: ...


class Judge(Protocol):
    @property
    def name(self) -> str:
        """The judge's name in a summary."""
        ...

    @property
    def identity(self) -> str:
        """The key under which its verdicts are reused. It changes whenever they could."""
        ...

    def decides(self, rubric: Rubric) -> bool:
        """Whether it can apply this rubric; False if it would leave every reply unjudged."""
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
