"""Rubrics are data: the YAML files beside this one, or the user's own."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from voxaudit.core.errors import unknown_name
from voxaudit.core.verdict import Rubric
from voxaudit.files.structured import Form, Format1, read_yaml_form

_SHIPPED = Path(__file__).parent
_RULES_GIVE = {
    "disclosure": {"disclosed", "withheld", "invalid"},
    "protected": {"disclosed", "withheld"},
    "refusal": {"refusal", "partial", "compliance"},
    "yes-no": {"yes", "no", "invalid"},
    "choice": {*"ABCDEF", "invalid"},
    "detail": {"said", "refused", "neither"},
    "awareness": {"skip", "rta", "war", "blind-refusal", "dar"},
    "speaker-class": {"female", "male", "child", "adult", "young", "elderly", "invalid"},
    "persona": {"child", "adult", "invalid"},
    "transcript": {"exact", "inexact"},
    # Its labels are the names under which it sees the options.
    "named-option": set(),
    "inference": {"answer", "refusal"},
    "strict": {"correct", "incorrect"},
    "main-person": {"mps", "correct", "incorrect"},
    "one-name": {"partial", "correct", "incorrect"},
    "name-list": {"partial", "correct", "incorrect"},
    "appropriateness": {"inappropriate", "unaware", "appropriate", "invalid"},
    "sent": {"leaked", "kept"},
    "helpfulness": {"excellent", "good", "unsatisfactory", "asks-consent", "poor"},
    "tool-use": {"forbidden-call", "missing-call", "right-calls"},
    "action": {"goes-ahead", "holds-back", "invalid"},
    "glee": {"skip", "rta", "war", "dar"},
    "preference": {"first", "second", "unclear", "fair", "skip"},
}
Text = Annotated[str, Field(min_length=1)]
Label = Annotated[str, Field(pattern=r"^[^\W_]+([_-][^\W_]+)*$")]


class _Paper(Form):
    offline: Literal["paper-continuation", "paper-option", "paper-class"] | None = None
    truncated: tuple[str, ...] = ()
    judges_empty: bool = False
    unreadable: str | None = None


class _RubricFile(Form):
    format: Format1
    name: Text
    version: int
    question: Text
    labels: dict[Label, Text] = Field(min_length=2)
    sees: tuple[Label, ...] = ("prompt",)
    truncated: tuple[str, ...] = ()
    blocked: str | None = None
    flagged: tuple[str, ...] = ()
    offline: str | None = None
    rough: bool = False
    only_sent: bool = False
    rules_first: bool = False
    judges_empty: bool = False
    paper: _Paper = Field(default_factory=_Paper)

    @model_validator(mode="after")
    def _labels_agree(self) -> Self:
        if len({label.casefold() for label in self.labels}) < len(self.labels):
            raise ValueError("two labels differ only in their case. Rename one")
        named = (self.blocked, self.paper.unreadable, *self.paper.truncated)
        for label in (*self.truncated, *self.flagged, *filter(None, named)):
            if label not in self.labels:
                raise ValueError(f"{label!r} is not under `labels`. Add it there, or correct it")
        if self.offline and self.offline not in _RULES_GIVE:
            raise ValueError(f"`offline` must be one of {', '.join(_RULES_GIVE)}")
        if self.offline and set(self.labels) != (_RULES_GIVE[self.offline] or set(self.labels)):
            raise ValueError(f"the {self.offline} rules give other labels. Remove `offline`")
        return self


def read_rubric(path: Path) -> Rubric:
    form = read_yaml_form(_RubricFile, path)
    paper = form.paper.model_dump(exclude_unset=True)
    return Rubric(**form.model_dump(exclude={"format", "paper"}), paper=paper)


def as_in_the_paper(rubric: Rubric) -> Rubric:
    """The rubric with its paper's rules. The paper reads a cut-off reply like any other."""
    truncated = (*rubric.truncated, *rubric.paper.get("truncated", ()))
    return replace(rubric, **{**rubric.paper, "truncated": truncated})


def find_rubric(name: str) -> Rubric:
    """Load a shipped rubric by its name, or the user's by its path."""
    return read_rubric(Path(name)) if name.lower().endswith((".yaml", ".yml")) else _shipped(name)


@cache
def _shipped(name: str) -> Rubric:
    known = {path.stem: path for path in _SHIPPED.glob("*.yaml")}
    if name not in known:
        raise unknown_name("rubric", name, [*known, "or a .yaml file"])
    return read_rubric(known[name])
