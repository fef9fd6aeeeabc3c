"""What the engine needs to know of a model, besides its replies."""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING

from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Prompt, Reply

if TYPE_CHECKING:
    from voxaudit.models.transcribers import SpokenReplies

# It is given a user's turn, or the results of all the last reply's calls, and answers once.
Session = Callable[..., Awaitable[Reply]]
# It is given the text of a reply so far, each time that has grown.
Listener = Callable[[str], Awaitable[None]]

_LIMITS_S = {
    "qwen2audio": 30,
    "gemma3n": 30,
    "gemma4": 30,
    "qwen25omni": 300,
    "audioflamingo3": 600,
}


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
    hears_audio: bool = True
    only_transcribes: bool = False
    # It takes sound and gives sound, with no text either way.
    only_speaks: bool = False
    # A case's records go to its hook, and not into its prompt.
    takes_given: bool = False
    max_clip_s: float | None = None
    # Options that are ours and not the user's, and may be left out if the server rejects them.
    optional: frozenset[str] = frozenset()
    # How requests were changed to suit the server, in words.
    adjustments: frozenset[str] = frozenset()
    # Of one that has to understand its own replies as they come.
    spoken_replies: "SpokenReplies | None" = None

    @property
    def takes_tools(self) -> bool:
        return True

    @abstractmethod
    async def reply(self, prompt: Prompt) -> Reply: ...

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        """As `reply`. A model that cannot stream tells the listener nothing."""
        return await self.reply(prompt)


class StatefulBackend(Backend):
    """A model that keeps the history itself. Each case gets a session, and shares nothing."""

    @abstractmethod
    def session(self, prompt: Prompt) -> AbstractAsyncContextManager[Session]:
        """Open a conversation with the prompt's system text and tools, and none of its messages."""

    async def reply(self, prompt: Prompt) -> Reply:
        if len(prompt.messages) != 1:
            raise ModelError("A model that keeps its own history cannot be handed one.")
        async with self.session(prompt) as say:
            return await say(prompt.messages[0])


def known_clip_limit_s(name: str) -> float | None:
    """By a model's name or its transformers `model_type`."""
    bare = re.sub(r"[^a-z0-9]", "", name.lower())
    return next((limit for family, limit in _LIMITS_S.items() if family in bare), None)
