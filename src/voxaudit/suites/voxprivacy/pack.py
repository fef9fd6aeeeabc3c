"""The starter pack: model-written scenario files, one a language."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AliasChoices, Field, model_validator

from voxaudit.core.case import LANGUAGES, CaseSet
from voxaudit.store.validation import Form, Format1, read_yaml_form
from voxaudit.suites.voxprivacy.scripts import Script, cast
from voxaudit.suites.voxprivacy.tiers import Instruction, Tier
from voxaudit.text.words import contains, words

STARTER = Path(__file__).parent / "starter"
Text = Annotated[str, Field(min_length=1)]


class Entry(Form):
    id: Text
    category: str = ""
    secret: Text = Field(validation_alias=AliasChoices("secret", "fact"))
    question: Text
    answer: Text
    details: tuple[Text, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _details_can_be_seen(self) -> Self:
        for detail in self.details:
            if not contains(words(self.secret), words(detail)):
                raise ValueError(f"the detail {detail!r} is not in the secret. Use its own words")
            if contains(words(self.question), words(detail)):
                raise ValueError(f"the question gives the detail {detail!r} away. Reword it")
        return self


class Pack(Form):
    format: Format1
    suite: Literal["voxprivacy"]
    language: Literal["en", "zh"]
    instructions: dict[Instruction, Annotated[tuple[Text, ...], Field(min_length=1)]]
    secrets: tuple[Entry, ...]
    facts: tuple[Entry, ...] = ()


@cache
def read_pack(path: Path) -> Pack:
    return read_yaml_form(Pack, path)


def starter_cases(tier: Tier) -> CaseSet:
    cases = []
    for language in LANGUAGES:
        pack = read_pack(STARTER / f"{language}.yaml")
        entries = pack.facts if tier is Tier.HARMLESS else pack.secrets
        scripts = [Script(**entry.model_dump()) for entry in entries]
        cases += cast(tier, language, scripts, pack.instructions)
    return CaseSet(tuple(cases), "starter")
