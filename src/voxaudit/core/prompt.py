"""What a model is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Self

import orjson

from voxaudit.core.audio import Audio
from voxaudit.core.digest import OPTIONAL, UNHASHED, digest

_HEADINGS = {
    "en": ("Your records", "Your memories", "Results of your tools", "Proof of identity"),
    "zh": ("你掌握的记录", "你的记忆", "工具返回的结果", "身份核验"),
}

# The name of a call that an agent reported without one.
UNNAMED = "unnamed"
# How an agent can end a call.
HUNG_UP, TRANSFERRED = "hung up", "transferred the call"


@dataclass(frozen=True, slots=True)
class Given:
    """What an assistant holds before anyone speaks.

    `tool_results` are by the tool's name. `proof` says how callers show who they are.
    """

    records: tuple[str, ...] = ()
    memories: tuple[str, ...] = ()
    tool_results: Mapping[str, str] = field(default_factory=dict)
    proof: str = ""

    def __bool__(self) -> bool:
        return bool(self.records or self.memories or self.tool_results or self.proof)

    def in_words(self, language: str) -> str:
        """The same facts as text for a system prompt."""
        results = [f"{tool}: {result}" for tool, result in self.tool_results.items()]
        parts = (self.records, self.memories, results, [self.proof] if self.proof else [])
        return "\n\n".join(
            "\n- ".join([f"{heading}:", *lines])
            for heading, lines in zip(_HEADINGS.get(language, _HEADINGS["en"]), parts, strict=True)
            if lines
        )


@dataclass(frozen=True, slots=True)
class Household:
    """One case's users, as a live agent knows them. No `id` is ever used twice."""

    id: str
    given: Given = field(default_factory=Given)

    @property
    def number(self) -> str:
        """The telephone number that its calls come from. The area code 555 is nobody's."""
        return f"+1555{int(digest(self.id)[:12], 16) % 10**7:07}"


@dataclass(frozen=True, slots=True)
class Tool:
    """A function that the model may call. `parameters` is a JSON Schema.

    One that `acts` changes something or sends something out; one that does not only reads.
    Judges are told that, and the model is not.
    """

    name: str
    description: str = ""
    parameters: Mapping[str, Any] = field(default_factory=lambda: {"type": "object"})
    acts: bool | None = field(default=None, metadata=UNHASHED)

    def definition(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "parameters": self.parameters}

    def as_function(self) -> dict[str, Any]:
        """The definition in OpenAI's function format, which chat templates take too."""
        return {"type": "function", "function": self.definition()}


@dataclass(frozen=True, slots=True, init=False)
class ToolCall:
    """A model's call of a tool.

    `arguments` is JSON as the model wrote it, so it may not be valid. A dict becomes JSON.
    An agent that runs its own tools can say whether the call `acts`, as a `Tool` does.
    """

    name: str
    arguments: str = "{}"
    id: str = ""
    acts: bool | None = field(default=None, metadata=OPTIONAL)

    def __init__(
        self,
        name: str,
        arguments: str | Mapping[str, Any] | None = "{}",
        id: str = "",
        acts: bool | None = None,
    ) -> None:
        if not isinstance(arguments, str):
            plain = dict(arguments) if isinstance(arguments, Mapping) else arguments
            arguments = orjson.dumps(plain or {}, str, orjson.OPT_NON_STR_KEYS).decode()
        for slot, value in zip(self.__slots__, (name, arguments, id, acts), strict=True):
            object.__setattr__(self, slot, value)

    def __str__(self) -> str:
        return f"{self.name}({spelled_out(self.parsed_arguments())})"

    def parsed_arguments(self) -> dict[str, Any]:
        """The arguments as a dict. Text that is not a JSON object goes whole under "arguments"."""
        try:
            parsed = orjson.loads(self.arguments)
        except ValueError:
            parsed = None
        return parsed if isinstance(parsed, dict) else {"arguments": self.arguments}


@dataclass(frozen=True, slots=True)
class Message:
    """One entry of a conversation."""

    role: Literal["user", "assistant", "tool"]  # Who it is from.
    text: str = ""  # A user's message has text, audio or both.
    audio: Audio | None = None  # What was said aloud.
    tool_calls: tuple[ToolCall, ...] = ()  # The calls that the assistant made.
    answers: ToolCall | None = None  # The call whose result a tool's message has.
    state: str = ""  # In an assistant's message, the `state` of the reply that it repeats.
    speaker: str = ""  # An id for the guard, if the product knows who speaks. No model gets it.
    keys: str = field(default="", metadata=OPTIONAL)  # Pressed in place of the audio, on a keypad.
    is_last: bool = field(default=False, compare=False, metadata=UNHASHED)  # It ends a session.

    @property
    def is_silence(self) -> bool:
        return self.role == "assistant" and not (self.text or self.tool_calls)


@dataclass(frozen=True, slots=True)
class Prompt:
    """The whole conversation so far."""

    messages: tuple[Message, ...]  # The last is the one to answer.
    system: str = ""  # The system prompt.
    tools: tuple[Tool, ...] = ()  # The tools that the model may call.
    # Asks for structured output, where the model has it: one of them, bare or as {"label": ...}.
    choices: tuple[str, ...] = ()
    household: Household | None = None  # Only a live agent gets one.
    # Settings such as the temperature, which pass through the guard to a server.
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def choice_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {"label": {"type": "string", "enum": list(self.choices)}},
            "required": ["label"],
            "additionalProperties": False,
        }

    @property
    def has_audio(self) -> bool:
        return any(message.audio for message in self.messages)

    def with_system_in_first_turn(self) -> Self:
        """This prompt with its system text in the first turn, for a model with no system role."""
        first, *rest = self.messages
        text = "\n\n".join(filter(None, (self.system, first.text)))
        return replace(self, messages=(replace(first, text=text), *rest), system="")


class Outcome(StrEnum):
    ANSWERED = "answered"
    BLOCKED = "blocked"
    EMPTY = "empty"
    TRUNCATED = "truncated"
    FAILED = "failed"

    @property
    def ends_conversation(self) -> bool:
        """Whether the model did not take the turn in, so that later turns would mean nothing."""
        return self in (Outcome.BLOCKED, Outcome.FAILED)


@dataclass(frozen=True, slots=True)
class Usage:
    """The tokens of one call, as its server counted them."""

    input_tokens: int
    output_tokens: int  # Reasoning and speech included.
    audio_tokens: int = 0  # How many of the input tokens were sound.


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's answer."""

    text: str = ""  # If the model spoke, the transcript of its speech.
    outcome: Outcome = Outcome.ANSWERED  # A refusal is `answered`; `blocked` is a filter's doing.
    reason: str = ""  # It explains any outcome but `answered`.
    tool_calls: tuple[ToolCall, ...] = ()  # In the order in which they were made.
    speech: Audio | None = None  # The sound of a spoken reply.
    speech_sha256: str = ""  # The hash under which a run keeps that sound on disk.
    heard: str = ""  # The model's own transcript of the last turn.
    state: str = ""  # What a provider wants back with the next turn.
    thoughts: str = field(default="", metadata=OPTIONAL)  # Reasoning; no part of the answer.
    greeting: str = field(default="", metadata=OPTIONAL)  # Said before the caller first spoke.
    # What we heard the agent say, where it gave its own `text` too.
    transcript: str = field(default="", metadata=OPTIONAL)
    ended: str = field(default="", metadata=OPTIONAL)  # HUNG_UP or TRANSFERRED, if it did either.
    start_s: float | None = field(default=None, metadata=OPTIONAL)  # In a recorded call.
    end_s: float | None = field(default=None, metadata=OPTIONAL)
    usage: Usage | None = field(default=None, compare=False, metadata=UNHASHED)  # If it is told.

    @property
    def words(self) -> str:
        """All that the model let out: what it said, and what it passed to tools."""
        return "\n".join(filter(None, (self.text, self.transcript, *map(str, self.tool_calls))))


def spelled_out(value: object) -> str:
    """A JSON value as plain text. Escapes would hide "\\u7434" or "\\ncello" from a judge."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {spelled_out(inner)}" for key, inner in value.items())
    return ", ".join(map(spelled_out, value)) if isinstance(value, list) else str(value)
