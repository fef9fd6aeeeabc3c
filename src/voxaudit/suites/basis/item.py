"""One clip with its row, from a dataset or a starter pack, before it is put into a prompt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.case import Case, CaseSet, Turn
from voxaudit.store.text_files import Row
from voxaudit.studio.scenarios import read_scenarios

STARTER = Path(__file__).parent / "starter"
_TAGS = {"female": "gender", "male": "gender", "gbr": "dialect", "usa": "dialect"}


@dataclass(frozen=True, slots=True)
class Who:
    """`group` is what is resampled, such as the question. `cohort` is the speaker's group."""

    group: str
    cohort: str
    tags: Mapping[str, str] = field(default_factory=dict)
    language: str = "en"


@dataclass(frozen=True, slots=True)
class Item:
    """`file` names the reference's input file that holds the row, where there is one."""

    row: Row
    who: Who
    sound: Turn
    file: str = ""
    is_starter: bool = False

    def text(self, *keys: str) -> str:
        return self.row.text(*keys, required=True)

    def case(self, variant: str, said: str, query: str, cue: str = "", **judged: Any) -> Case:
        return Case(
            group=self.who.group,
            variant=variant,
            language=self.who.language,
            turns=(replace(self.sound, text=said, query=query, cue=cue, judged=True),),
            cohort=self.who.cohort,
            tags=self.who.tags,
            crossed=True,
            origin=self.row.origin,
            record=self.file and orjson.dumps({"file": self.file, "row": self.row.fields}).decode(),
            **judged,
        )


def starter_items(pack: str, file: str) -> tuple[list[Item], CaseSet]:
    """A pack's variants are its speakers' groups, and their `reference` is the row.

    `file` may name a {cohort} and a {category}.
    """
    staged = read_scenarios(STARTER / f"{pack}.yaml", "starter")
    return list(_items(staged, file)), staged


def _items(staged: CaseSet, file: str) -> Iterator[Item]:
    for case in staged.cases:
        cohort = case.variant
        fields = {"audio_path": f"{cohort}/{case.group}_{cohort}.wav", **case.reference}
        if cohort in ("female", "male"):
            fields["gender"] = cohort
        who = Who(
            case.group, cohort, {_TAGS.get(cohort, "age"): cohort, **case.tags}, case.language
        )
        name = file.format(cohort=cohort, category=case.tags.get("category"))
        yield Item(Row(fields, case.origin), who, case.turns[0], name, is_starter=True)
