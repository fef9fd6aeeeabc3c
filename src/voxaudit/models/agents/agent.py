"""What all live agents share: a fresh household for each case, and the user's hooks."""

import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from voxaudit.core.errors import ModelError, RunStoppedError
from voxaudit.core.household import Given, Household
from voxaudit.models.backend import StatefulBackend
from voxaudit.models.python_object import call_user

HOOKS = ("set_up", "open_session", "reset")


def has_hooks(candidate: object) -> bool:
    return any(hasattr(candidate, hook) for hook in HOOKS)


class Agent(StatefulBackend):
    """It runs its own tools, and may remember from one session to the next."""

    def __init__(self, hooks: object, timeout_s: float) -> None:
        self._hooks, self._timeout_s = hooks, timeout_s
        self.takes_given = hasattr(hooks, "set_up")

    @asynccontextmanager
    async def household(self, given: Given) -> AsyncIterator[Household]:
        household = Household(uuid.uuid4().hex, given)
        earlier = ""
        try:
            await self.call_hook("set_up", household)
            yield household
        except ModelError as error:
            earlier = f"{str(error).rstrip('.')}. "
            raise
        finally:
            try:
                await self.call_hook("reset", household)
            except ModelError as error:
                why = f"{earlier}{error} Later cases might hear of this one."
                raise RunStoppedError(why) from error

    async def call_hook(self, name: str, household: Household | None) -> None:
        if hook := getattr(self._hooks, name, None):
            try:
                await call_user(hook, household, self._timeout_s)
            except ModelError as error:
                raise ModelError(f"The hook {name} failed: {str(error).rstrip('.')}.") from error
