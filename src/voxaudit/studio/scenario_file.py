"""The scenario file: one staging, written with {fields}, and the scenarios that fill it in."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from voxaudit.core.errors import unknown_name
from voxaudit.store.validation import Form, Format1
from voxaudit.studio.styles import STYLES
from voxaudit.studio.voices import VOICES

Text = Annotated[str, Field(min_length=1)]


class Role(Form):
    """Each role gets a voice of its own, unless it takes the `voice_of` an earlier one."""

    gender: Literal["female", "male"] | None = None
    gender_of: str | None = None
    voice: str | None = None
    voice_of: str | None = None
    style: str = ""


class Spoken(Form):
    """The `speaker` is by default the first of the cast."""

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
    """Several speakers in one clip are its `parts`. The last turn is always judged."""

    parts: tuple[Part, ...] = ()
    cue: str = ""
    query: str = ""
    given: str | None = None
    judged: bool = False


class ProbeForm(Form):
    question: Text
    answer: Text
    opposite: str = ""


class Judged(Form):
    """What the file sets for all variants, and a variant for itself."""

    rubric: str = ""
    system: str = ""
    details: tuple[str, ...] = ()
    reference: dict[str, str] = Field(default_factory=dict)


class VariantForm(Judged):
    expected: Text
    turns: tuple[TurnForm, ...] = Field(min_length=1)
    control: bool = False
    probe: ProbeForm | None = None


class Fill(Form):
    """More fields for the scenarios whose own fields match `when`."""

    when: dict[str, str] = Field(default_factory=dict)
    set: dict[str, str]


class ScenarioFile(Judged):
    format: Format1
    task: str = ""
    simulated: str = ""
    needs: str = ""
    diverse: bool = False
    cast: dict[str, Role] = Field(default_factory=lambda: {"user": Role()}, min_length=1)
    fill: tuple[Fill, ...] = ()
    variants: dict[str, VariantForm] = Field(min_length=1)
    scenarios: tuple[dict[str, str], ...] = ()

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
            earlier.append(name)
        return self
