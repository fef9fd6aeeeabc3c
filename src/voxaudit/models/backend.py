"""What the engine needs to know of a model, besides its replies."""

from abc import ABC, abstractmethod

from voxaudit.core.prompt import Prompt, Reply


class Resource:
    """Something that is checked before a run, loaded for its first call, and closed after."""

    hosts: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()

    def check(self) -> None:
        """Raise InputError for what can be known to be wrong without calling the model."""

    async def aclose(self) -> None:
        """Let go of connections."""


class Backend(Resource, ABC):
    """One way to reach a model. It answers once: retries and limits are the client's."""

    concurrency: int = 8

    @abstractmethod
    async def reply(self, prompt: Prompt) -> Reply: ...
