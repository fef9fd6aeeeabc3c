"""The user's own Python code: an assistant, a transcriber, or the hooks of a live agent."""

import asyncio
import importlib
import inspect
import os
import sys
import threading
import uuid
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from functools import reduce
from typing import Any

import orjson
from pydantic import TypeAdapter

from voxaudit.core.audio import Audio
from voxaudit.core.errors import InputError, ModelError, RunStoppedError, VoxauditError
from voxaudit.core.prompt import Given, Household, Message, Prompt, Reply
from voxaudit.models.backend import Backend, Session, StatefulBackend
from voxaudit.models.settings import Settings
from voxaudit.models.transcribers import Transcriber

_REPLY = TypeAdapter(Reply)
_NEVER_PASSED_ON = {"temperature", "max_tokens", "voice", "extra_body"}

HOOKS = ("set_up", "open_session", "reset")


def import_object(name: str) -> Any:
    """Find `module:object`, or `path/to/file.py:object`. A class is made with no arguments."""
    module, _, attribute = name.rpartition(":")
    if not (module and attribute):
        raise InputError(f"python:{name} is incomplete. Write python:MODULE:OBJECT.")
    folder = "."
    if module.endswith(".py"):
        folder, module = os.path.split(module.removesuffix(".py"))
    if os.path.abspath(folder) not in sys.path:
        sys.path.insert(0, os.path.abspath(folder))
    try:
        found = reduce(getattr, attribute.split("."), importlib.import_module(module))
        return found() if inspect.isclass(found) else found
    except (Exception, SystemExit) as error:
        raise InputError(
            f"Cannot load python:{name}: {_describe(error)}. The module must be importable from "
            "the current folder, and define the object."
        ) from error


def _describe(error: BaseException) -> str:
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    path = frame.tb_frame.f_code.co_filename if frame else __file__
    ours = frame is None or path == __file__ or path.startswith("<")
    where = "" if ours or frame is None else f" ({path}:{frame.tb_lineno})"
    return f"{type(error).__name__}: {error}{where}"


def is_async(function: Callable[..., Any]) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(
        type(function).__call__
    )


async def call_user(function: Callable[..., Any], argument: object, timeout_s: float) -> object:
    """Call the user's code, plain or async. What it raises fails this call only."""
    try:
        async with asyncio.timeout(timeout_s) as deadline:
            result = (
                function(argument) if is_async(function) else await _in_thread(function, argument)
            )
            return await result if inspect.isawaitable(result) else result
    except VoxauditError:
        raise
    except (Exception, SystemExit) as error:
        late = f"No answer within {timeout_s:g} s (--timeout)."
        raise ModelError(late if deadline.expired() else _describe(error)) from error


async def _in_thread(function: Callable[..., Any], argument: object) -> Any:
    """Call a function in a daemon thread, so that code which hangs cannot block Ctrl-C."""
    result: Future[Any] = Future()

    def work() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(function(argument))
            except (Exception, SystemExit) as error:
                known = isinstance(error, VoxauditError)
                result.set_exception(error if known else ModelError(_describe(error)))

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(result)


class PythonObject(Backend):
    def __init__(self, assistant: Any, settings: Settings) -> None:
        if unused := _NEVER_PASSED_ON & settings.shaping_replies().keys():
            raise InputError(f"Your own code gets no {min(unused)}. Set it there, not here.")
        self._timeout_s = settings.timeout
        self._function = getattr(assistant, "reply", assistant)
        if not callable(self._function):
            raise InputError(
                f"A {type(assistant).__name__} is not an assistant. Give a function that takes a "
                "voxaudit.Prompt and returns text, or an object with such a `reply` method."
            )
        # Plain code is seldom written for threads; --concurrency says that this code is.
        if not is_async(self._function):
            self.concurrency = 1

    async def reply(self, prompt: Prompt) -> Reply:
        answer = await call_user(self._function, prompt, self._timeout_s)
        if isinstance(answer, str):
            return Reply(answer)
        if isinstance(answer, Reply):
            return _checked(answer)
        raise ModelError(f"The assistant returned {type(answer).__name__}, not text or a Reply.")


def _checked(reply: Reply) -> Reply:
    """The user's Reply with its types validated.

    A dataclass checks no types, and a wrong one would make the journal unreadable.
    """
    try:
        stored = orjson.dumps(replace(reply, speech=None))
        checked = _REPLY.validate_json(stored)
    except (TypeError, ValueError) as error:
        raise ModelError(
            f"The assistant's Reply is not valid: {' '.join(str(error).split())}"
        ) from error
    if not isinstance(reply.speech, Audio | None):
        raise ModelError("The `speech` of a Reply must be a voxaudit.Audio.")
    return replace(checked, speech=reply.speech)


class PythonTranscriber(Transcriber):
    """A function from a voxaudit.Audio to its text. A plain one gets one clip at a time."""

    def __init__(self, function: Callable[..., Any], settings: Settings) -> None:
        self._function, self._timeout_s = function, settings.timeout
        self._turn = nullcontext() if is_async(function) else asyncio.Lock()

    async def transcribe(self, audio: Audio) -> str:
        async with self._turn:
            text = await call_user(self._function, audio, self._timeout_s)
        if not isinstance(text, str):
            raise ModelError(f"The transcriber returned {type(text).__name__}, not text.")
        return text


def has_hooks(candidate: object) -> bool:
    return any(hasattr(candidate, hook) for hook in HOOKS)


class Agent(StatefulBackend):
    """A live agent: it runs its own tools, and may remember from one session to the next."""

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


def open_object(assistant: object, settings: Settings) -> Backend:
    return (PythonAgent if has_hooks(assistant) else PythonObject)(assistant, settings)


class PythonAgent(Agent):
    """A live agent that is a Python object. Its prompt holds only the present session."""

    def __init__(self, assistant: object, settings: Settings) -> None:
        super().__init__(assistant, settings.timeout)
        self._object = PythonObject(assistant, settings)
        self.concurrency = self._object.concurrency

    @asynccontextmanager
    async def session(self, prompt: Prompt) -> AsyncIterator[Session]:
        messages: list[Message] = []

        async def say(message: Message) -> Reply:
            messages.append(message)
            reply = await self._object.reply(replace(prompt, messages=tuple(messages)))
            messages.append(Message("assistant", reply.text))
            return reply

        await self.call_hook("open_session", prompt.household)
        yield say
