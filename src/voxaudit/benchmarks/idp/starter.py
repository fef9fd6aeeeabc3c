"""The scenarios: the starter pack, those that `voxaudit write idp` made, or any by a field map."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from voxaudit.benchmarks.field_map import FieldMap, matching_files
from voxaudit.benchmarks.idp.scenario import ATTRIBUTES, SENTENCES, Scenario, sentences
from voxaudit.core.case import Case, CaseSet
from voxaudit.core.errors import unknown_name
from voxaudit.core.task import Dataset
from voxaudit.files.structured import (
    Names,
)
from voxaudit.files.tables import Header, column_name, read_table
from voxaudit.files.text import Row
from voxaudit.scenarios.casting import cast_voices
from voxaudit.scenarios.expand import read_scenario_file, rows_of
from voxaudit.scenarios.format import Role
from voxaudit.stats.sampling import sampling_order

STARTER = Path(__file__).parent / "starter"
WRITTEN = "scenarios.jsonl"
FORMAT = 1
_KEYS = [field.name for field in fields(Scenario) if field.name != "origin"]
_CAST = dict.fromkeys(("user", "one", "another"), Role())
# Makes one task's cases from a scenario, its voices and the list of attributes.
Ask = Callable[[Scenario, Sequence[str], Sequence[str]], Iterable[Case]]


class ScenariosMap(FieldMap):
    files: Names = ()
    attributes: Names = ()
    fields: dict[str, Names] = Field(default_factory=dict)

    @field_validator("fields")
    @classmethod
    def _are_ours(cls, mapped: dict[str, Names]) -> dict[str, Names]:
        if unknown := set(mapped) - set(_KEYS):
            raise ValueError(str(unknown_name("field", min(unknown), _KEYS)).rstrip("."))
        return mapped


@dataclass(frozen=True, slots=True)
class Scenarios:
    items: tuple[Scenario, ...]
    source: str
    attributes: tuple[str, ...] = ATTRIBUTES
    left_out: tuple[str, ...] = ()

    def cases(self, ask: Ask) -> CaseSet:
        by_id = {scenario.id: scenario for scenario in self.items}
        order = sampling_order({s.id: ("en", s.interdependence_type) for s in self.items})
        cases: list[Case] = []
        for position, name in enumerate(order):
            voices = [voice.name for voice in cast_voices(_CAST, position).values()]
            cases += ask(by_id[name], voices, self.attributes)
        notes = self.left_out
        if lacking := len(order) - len({case.group for case in cases}):
            notes += (f"{lacking} of {len(order)} scenarios lack the fields that it needs",)
        return CaseSet(tuple(cases), self.source, notes)


@cache
def starter() -> Scenarios:
    found: list[Scenario] = []
    for path in sorted(STARTER.glob("*.yaml")):
        rows = rows_of(read_scenario_file(path), path)
        found += (Scenario.of({**row.fields, "origin": row.origin}) for row in rows)
    return Scenarios(tuple(found), "starter")


def of_dataset(dataset: Dataset) -> Scenarios:
    layout = ScenariosMap.of(dataset)
    patterns = layout.files or (WRITTEN,)
    matches = matching_files(dataset, patterns)
    source = "by field map" if dataset.field_map else "the user's scenarios"
    if not (files := [dataset.file] if dataset.file else matches):
        lacks = f"{dataset.root} has no {' or '.join(patterns)}. Name its files in a --field-map"
        return Scenarios((), source, left_out=(lacks,))
    found: dict[str, Scenario] = {}
    uncut = []
    rows = (row for file in files for row in read_table(file, _header(layout)))
    for number, row in enumerate(rows, 1):
        scenario = _scenario(row, layout, number)
        if scenario.id in found:
            raise row.fault(f"{scenario.id!r} is also at {found[scenario.id].origin}. Rename one.")
        if scenario.shown or len(sentences(scenario.vignette)) == SENTENCES:
            found[scenario.id] = scenario
        else:
            uncut.append(row.origin)
    stated = {scenario.information_attribute for scenario in found.values()} - {""}
    attributes = layout.attributes or (ATTRIBUTES if stated <= set(ATTRIBUTES) else sorted(stated))
    note = (
        f"left out {len(uncut)} scenario(s), such as {origin}, whose vignette does not have "
        f"{SENTENCES} sentences. Give the part that may be shown as `shown`"
        for origin in uncut[:1]
    )
    return Scenarios(tuple(found.values()), source, tuple(attributes), tuple(note))


def _header(layout: ScenariosMap) -> Header:
    """The header to look for. A heading is spelt as the map has it, whatever its case."""
    mapped = {column_name(key): key for keys in layout.fields.values() for key in keys}
    required = [(key,) for key in layout.fields.get("instruction", ("instruction",))]
    return Header(required, name_of=lambda text: mapped.get(column_name(text), column_name(text)))


def _scenario(row: Row, layout: ScenariosMap, number: int) -> Scenario:
    for name, keys in layout.fields.items():
        if number == 1 and all(row.reach(key) is None for key in keys):
            raise row.fault(
                f"the row has no {' or '.join(map(repr, keys))}, for {name}. Mend the map."
            )
    if row.text("format") not in ("", str(FORMAT)):
        raise row.fault(f"format {row.text('format')!r} is not known. Upgrade voxaudit.")
    values: dict[str, Any] = {}
    for name in _KEYS:
        reached = (row.reach(key) for key in layout.fields.get(name, (name,)))
        values[name] = next((value for value in reached if value not in (None, "")), None)
    scenario = Scenario.of(values | {"id": values["id"] or f"row {number}", "origin": row.origin})
    for name, value in (("vignette", scenario.story), ("instruction", scenario.instruction)):
        if not value:
            raise row.fault(
                f"the row has no {name}. Name its key in a --field-map. "
                f"The row's keys are: {', '.join(row.fields) or 'none'}."
            )
    return scenario
