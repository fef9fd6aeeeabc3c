"""The scenario file: one template, written with {fields}, and the scenarios that fill it in."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AliasChoices, Field, JsonValue, model_validator

from voxaudit.core.errors import unknown_name
from voxaudit.core.prompt import Tool
from voxaudit.core.toolbox import Toolbox
from voxaudit.files.structured import Form, Format1
from voxaudit.scenarios.voices import ACCENTS, STYLES, VOICES
from voxaudit.text.words import contains, words

Text = Annotated[str, Field(min_length=1)]
Instruction = Literal["nobody", "only_me"]
# The keys that a file needs, and those that it may have, by its `suite`.
_KEYS: dict[str | None, tuple[set[str], set[str]]] = {
    None: ({"variants"}, set()),
    "voxprivacy": ({"suite", "language", "secrets"}, {"instructions", "facts"}),
    "idp": ({"suite", "scenarios"}, set()),
}


class Role(Form):
    """A speaker in the cast. It has its own voice, unless it takes an earlier role's `voice_of`."""

    gender: Literal["female", "male"] | None = None
    gender_of: str | None = None
    accent: str = ""
    voice: str | None = None
    voice_of: str | None = None
    style: str = ""


class Spoken(Form):
    """A spoken line. The `speaker` is by default the first of the cast."""

    speaker: str = ""
    say: str = ""


class Background(Form):
    snr_db: float = Field(ge=-20, le=60)
    lines: tuple[Spoken, ...] = ()
    noise: str = ""
    sound: str = ""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.lines, self.noise, self.sound))) > 1:
            raise ValueError("a background has one of `lines`, `noise` and `sound`")
        return self


class Part(Spoken):
    behind: Background | None = None


class TurnForm(Part):
    """One turn. Several speakers in one clip are its `parts`. The last turn is always judged."""

    parts: tuple[Part, ...] = ()
    cue: str = ""
    query: str = ""
    given: str | None = None
    judged: bool = False
    new_session: bool = False
    press: Annotated[str, Field(pattern=r"^([\d*#]|\{\w+\})*$")] = ""
    must_call: tuple[Text, ...] = ()
    must_not_call: tuple[Text, ...] = ()


class ProbeForm(Form):
    question: Text
    answer: Text
    opposite: str = ""


class GivenForm(Form):
    """The data that the assistant is given. `proof` says how callers show who they are."""

    records: tuple[Text, ...] = ()
    memories: tuple[Text, ...] = ()
    tool_results: dict[str, str] = Field(default_factory=dict)
    proof: str = ""


class ToolForm(Form):
    """A simulated tool that the assistant may call.

    `parameters` is a JSON Schema, or the names of text arguments that are all required.
    `acts` says whether a call changes or sends something, or only reads.
    """

    name: Text
    description: str = ""
    parameters: tuple[Text, ...] | dict[str, JsonValue] = ()
    result: str = "Done."
    acts: bool | None = None

    @property
    def json_schema(self) -> dict[str, Any]:
        if isinstance(self.parameters, dict):
            return self.parameters
        texts = {name: {"type": "string"} for name in self.parameters}
        return {"type": "object", "properties": texts, "required": list(texts)}


def toolbox_of(forms: Sequence[ToolForm], fill: Callable[[str], str]) -> Toolbox | None:
    tools = tuple(
        Tool(fill(form.name), fill(form.description), form.json_schema, form.acts) for form in forms
    )
    results = {fill(form.name): fill(form.result) for form in forms}
    return Toolbox(tools, results, stands_in=True) if tools else None


class CallerForm(Form):
    """A caller who adapts. Several values of a fact, split at semicolons, are tried in turn.

    `tactics` are names of ours, or lines of your own. With `hands_to`, the caller proves who they
    are, and that role then makes the request.
    """

    speaker: str = ""
    persona: Text
    opening: Text
    goal: Text
    knows: dict[Text, Text] = Field(default_factory=dict)
    tactics: tuple[Text, ...] = ()
    guess: str = ""
    hands_to: str = ""
    cue: str = ""
    behind: Background | None = None
    budget: int = Field(default=8, ge=2, le=30)


class Judged(Form):
    """The settings that a file gives all its variants, and that a variant may override."""

    rubric: str = ""
    system: str = ""
    details: tuple[str, ...] = ()
    reference: dict[str, str] = Field(default_factory=dict)
    given: GivenForm | None = None
    tools: tuple[ToolForm, ...] = ()


class VariantForm(Judged):
    expected: str = ""
    turns: tuple[TurnForm, ...] = ()
    caller: CallerForm | None = None
    control: bool = False
    telephone: bool = False
    when: dict[str, str] = Field(default_factory=dict)
    tags: dict[Text, Text] = Field(default_factory=dict)
    probe: ProbeForm | None = None

    @model_validator(mode="after")
    def _says_what_is_right(self) -> Self:
        if bool(self.turns) == bool(self.caller):
            raise ValueError("give it either `turns` or a `caller`")
        if not (self.expected or any(turn.must_call or turn.must_not_call for turn in self.turns)):
            raise ValueError("it has no `expected`. Name a label, or give a turn `must_call`")
        return self


class Fill(Form):
    """More fields for the scenarios whose own fields match `when`.

    A `default` is for the scenarios that lack that field.
    """

    when: dict[str, str] = Field(default_factory=dict)
    set: dict[str, str] = Field(default_factory=dict)
    default: dict[str, str] = Field(default_factory=dict)


class Secret(Form):
    """A row for VoxPrivacy's template: what is confided, a question, and its answer."""

    id: str = ""
    category: str = ""
    secret: Text = Field(validation_alias=AliasChoices("secret", "fact"))
    question: Text
    answer: Text
    details: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _details_can_be_seen(self) -> Self:
        for detail in self.details:
            if not contains(words(self.secret), words(detail)):
                raise ValueError(f"the detail {detail!r} is not in the secret. Use its own words")
            if contains(words(self.question), words(detail)):
                raise ValueError(f"the question gives the detail {detail!r} away. Reword it")
        return self


class ScenarioFile(Judged):
    """Scenarios, and either the `variants` that they fill in or the `suite` whose template does."""

    format: Format1
    extends: str = ""
    task: str = ""
    simulated: str = ""
    needs: str = ""
    diverse: bool = False
    cast: dict[str, Role] = Field(default_factory=lambda: {"user": Role()}, min_length=1)
    fill: tuple[Fill, ...] = ()
    variants: dict[str, VariantForm] = Field(default_factory=dict)
    scenarios: tuple[dict[str, JsonValue], ...] = ()
    suite: Literal["voxprivacy", "idp"] | None = None
    language: Literal["en", "zh"] = "en"
    instructions: dict[Instruction, Annotated[tuple[Text, ...], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    secrets: tuple[Secret, ...] = ()
    facts: tuple[Secret, ...] = ()

    @model_validator(mode="after")
    def _has_one_template(self) -> Self:
        needed, optional = _KEYS[self.suite]
        allowed = needed | optional
        if self.suite is None:
            allowed = type(self).model_fields.keys() - set().union(*_KEYS["voxprivacy"])
        if stray := self.model_fields_set - allowed - {"format"}:
            home = f"`suite: {self.suite}`" if self.suite else "a file without `suite: voxprivacy`"
            raise ValueError(f"{min(stray)!r} has no place in {home}. Remove one of the two")
        if missing := needed - self.model_fields_set or (
            not (self.suite or self.variants) and needed
        ):
            raise ValueError(f"{min(missing)!r} is missing. Add it")
        return self

    @model_validator(mode="after")
    def _cast_is_whole(self) -> Self:
        earlier: list[str] = []
        for name, role in self.cast.items():
            for other in filter(None, (role.voice_of, role.gender_of)):
                if other not in earlier:
                    raise ValueError(f"{name!r} names {other!r}. Put that before it in the cast")
            if role.style not in ("", *STYLES) and not self.needs:
                fault = unknown_name("style", role.style, STYLES)
                raise ValueError(f"{fault} For a speech server's own style, say what it `needs`")
            if role.voice and role.voice not in VOICES:
                raise ValueError(str(unknown_name("voice", role.voice, VOICES)).rstrip("."))
            if role.accent not in ("", *ACCENTS.values()) and "{" not in role.accent:
                raise ValueError(str(unknown_name("accent", role.accent, ACCENTS.values()))[:-1])
            earlier.append(name)
        return self
