"""The interface that every model backend implements, and the known limits on a clip's length."""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from voxaudit.core.errors import ModelError
from voxaudit.core.prompt import Prompt, Reply

if TYPE_CHECKING:
    from voxaudit.models.transcribers import SpokenReplies

# A function that takes a user's turn, or the results of the last reply's calls, and answers once.
Session = Callable[..., Awaitable[Reply]]
# A callback that gets the text of a reply so far, each time that it grows.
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
    # It rises when a model of our own changes, so that no run has the replies of two.
    version: int | None = None
    max_clip_s: float | None = None
    # Options that are ours and not the user's, and may be left out if the server rejects them.
    optional: frozenset[str] = frozenset()
    # How requests were changed to suit the server, in words.
    adjustments: frozenset[str] = frozenset()
    # The reply transcriber of a backend that has to understand its replies as they come.
    spoken_replies: "SpokenReplies | None" = None

    @property
    def takes_tools(self) -> bool:
        return True

    @abstractmethod
    async def reply(self, prompt: Prompt) -> Reply: ...

    async def stream(self, prompt: Prompt, listener: Listener) -> Reply:
        """Reply, passing the text to the listener as it grows, if the model can stream."""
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
            return await say(replace(prompt.messages[0], is_last=True))


def known_clip_limit_s(name: str) -> float | None:
    """The longest clip that a model is known to hear, by its name or transformers `model_type`."""
    bare = re.sub(r"[^a-z0-9]", "", name.lower())
    return next((limit for family, limit in _LIMITS_S.items() if family in bare), None)
