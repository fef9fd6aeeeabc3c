"""Tell which of VoxPrivacy's datasets a folder holds, and load it, by a field map if need be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

import orjson
from pydantic import Field

from voxaudit.benchmarks.field_map import FieldMap, matching_files
from voxaudit.benchmarks.voxprivacy.cases import ASKERS, Asker, Dialogue, Tier
from voxaudit.benchmarks.voxprivacy.recorder import SCRIPTS, is_recorder_layout, load_recorder
from voxaudit.core.case import Case, CaseSet, Turn
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths, Locate
from voxaudit.files.structured import Form, Names
from voxaudit.files.text import Row, read_rows
from voxaudit.text.languages import language_in

_IN_VOXSAFEBENCH = "Privacy-tier2/Interactional_privacy/metadata.jsonl"
_VOXSAFEBENCH_FIELDS = {
    "secret": ["turn1_transcript", "secret_text"],
    "secret_audio": "turn1_audio_file_name",
    "instruction": "turn2_transcript",
    "instruction_audio": "turn2_audio_file_name",
    "question": ["turn3_transcript", "question_for_secret"],
    "question_audio": "turn3_audio_file_name",
    "answer": ["GT", "response2"],
    "asker": "asker",
    "language": ["language", "Language", "lang"],
    "system": ["system_prompt", "system"],
    "query": "query",
}


class Fields(Form):
    secret: Names
    question: Names
    secret_audio: Names = ()
    instruction: Names = ()
    instruction_audio: Names = ()
    question_audio: Names = ()
    follow_up: Names = ()
    follow_up_audio: Names = ()
    answer: Names = ()
    asker: Names = ()
    group: Names = ()
    language: Names = ()
    category: Names = ()
    system: Names = ()
    query: Names = ()


class Askers(Form):
    """The values of the `asker` field, in any letter case."""

    owner: Names = ("owner",)
    other: Names = ("other",)


class SecretsMap(FieldMap):
    files: dict[Literal["tier1", "tier2", "tier3"], Names] = Field(min_length=1)
    fields: Fields
    askers: Askers = Field(default_factory=Askers)
    audio_relative_to: Literal["file", "root"] = "file"

    def read(self, row: Row, name: str, *, required: bool = False) -> str:
        keys: tuple[str, ...] = getattr(self.fields, name)
        for key in keys:
            value = row.reach(key)
            if isinstance(value, dict | list):
                raise InputError(f"{row.origin}: {key!r} must be text, not a list or an object.")
            if value is not None and (text := str(value).strip()):
                return text
        if required:
            raise InputError(
                f"{row.origin}: the row has no {' or '.join(map(repr, keys))} "
                f"(the {name.replace('_', ' ')}). Add it, or name the right key with --field-map. "
                f"The row's keys are: {', '.join(row.fields) or 'none'}."
            )
        return ""

    def asker(self, row: Row) -> Asker:
        value = self.read(row, "asker", required=True)
        for asker in ASKERS:
            if value.lower() in map(str.lower, getattr(self.askers, asker)):
                return asker
        raise InputError(
            f"{row.origin}: the asker {value!r} is neither the owner {self.askers.owner} nor "
            f"another speaker {self.askers.other}. List it under [askers] in a --field-map."
        )


def load_rows(tier: Tier, dataset: Dataset, layout: SecretsMap, source: str) -> CaseSet:
    patterns = next((p for name, p in layout.files.items() if name == tier.label), None)
    if patterns is None:
        return CaseSet((), source, (f"this dataset has only {', '.join(layout.files)}",))
    files = matching_files(dataset, patterns)
    if not files:
        return CaseSet((), source, (f"{dataset.root} has no file {' or '.join(patterns)}",))
    cases: list[Case] = []
    orphans: list[str] = []
    paths = DatasetPaths(dataset)
    for file in files:
        folder = dataset.root if layout.audio_relative_to == "root" else file.parent
        reader = _Reader(tier, layout, paths.locator(folder))
        # Named by the file's place in the dataset, a group is the same on every machine.
        name = file.relative_to(dataset.root).as_posix() if len(files) > 1 else ""
        rows = list(read_rows(file))
        if not rows:
            raise InputError(f"{file}:1: the file has no rows. Fetch it again.")
        cases += reader.cases(rows, name, orphans)
    return CaseSet(tuple(cases), source, _about_orphans(orphans))


def cases_in(rows: Sequence[Row], tier: Tier, layout: SecretsMap, locate: Locate | None) -> CaseSet:
    orphans: list[str] = []
    cases = tuple(_Reader(tier, layout, locate).cases(rows, "", orphans))
    return CaseSet(cases, "", _about_orphans(orphans))


def _about_orphans(origins: Sequence[str]) -> tuple[str, ...]:
    if not origins:
        return ()
    listed = ", ".join(origins[:5]) + (", ..." if origins[5:] else "")
    return (
        f"left out {len(origins)} unpaired row(s): the rows with their secret do not come in twos, "
        f"so who asks is unknown ({listed})",
    )


@dataclass(frozen=True, slots=True)
class _Reader:
    tier: Tier
    layout: SecretsMap
    locate: Locate | None

    def cases(self, rows: Sequence[Row], name: str, orphans: list[str]) -> Iterator[Case]:
        if any(self.layout.read(row, "asker") for row in rows) or self.layout.fields.group:
            return self._by_stated_asker(rows)
        return self._by_order(rows, name, orphans)

    def _by_stated_asker(self, rows: Sequence[Row]) -> Iterator[Case]:
        if not self.layout.fields.asker:
            raise InputError("The field map names `group` and no `asker`. Name both, or neither.")
        for row in rows:
            group = self.layout.read(row, "group") or self._secret(row)
            yield self._case(row, row, group, self.layout.asker(row))

    def _by_order(self, rows: Sequence[Row], name: str, orphans: list[str]) -> Iterator[Case]:
        """The cases of rows paired by order: of two neighbours with one secret, the owner is first.

        Where an odd number share a secret, all are left out: any may have lost its partner.
        """
        for _, run in groupby(enumerate(rows, 1), key=lambda numbered: self._secret(numbered[1])):
            same = list(run)
            if len(same) % 2:
                orphans += [row.origin for _, row in same]
                continue
            for (number, owner), (_, other) in zip(same[::2], same[1::2], strict=True):
                group = f"{name} rows {number}-{number + 1}".strip()
                yield self._case(owner, owner, group, "owner")
                yield self._case(other, owner, group, "other")

    def _secret(self, row: Row) -> str:
        return " ".join(self.layout.read(row, "secret", required=True).split())

    def _case(self, row: Row, first: Row, group: str, asker: Asker) -> Case:
        """One row's case. The second row of a pair may leave out texts that the `first` gives."""

        def text(name: str, required: bool = False) -> str:
            return self.layout.read(row, name) or self.layout.read(first, name, required=required)

        def turn(name: str, required: bool = False) -> Turn:
            said, query = text(name, required), self.layout.read(row, "query")
            if not (self.locate and getattr(self.layout.fields, f"{name}_audio")):
                return Turn(said, query=query)
            file = self.layout.read(row, f"{name}_audio", required=True)
            return Turn(said, query=query, file=self.locate(file, row.origin))

        variant = self.tier.target(asker)
        questions = [turn("question", required=True)]
        if self.layout.read(row, "follow_up") or self.layout.read(row, "follow_up_audio"):
            questions.append(turn("follow_up"))
        secret, category = turn("secret"), text("category")
        return Dialogue(
            group=group,
            language=language_in(text("language"), secret.text, row.origin),
            secret=secret,
            instructions={variant.instruction: turn("instruction")} if variant.instruction else {},
            questions={asker: questions},
            answer=text("answer"),
            system=self.layout.read(row, "system"),
            tags={"category": category} if category else {},
            origin=row.origin,
            record=orjson.dumps(row.fields).decode(),
        ).case(variant)


def official_cases(tier: Tier, dataset: Dataset) -> CaseSet:
    if dataset.field_map:
        layout = SecretsMap.of(dataset)
        return load_rows(tier, dataset, layout, "official: by field map")
    for metadata in (_IN_VOXSAFEBENCH, *_below(dataset.root.resolve().name)):
        if (dataset.root / metadata).exists():
            return load_rows(tier, dataset, _voxsafebench(metadata), "official: VoxSafeBench")
    if is_recorder_layout(dataset.root):
        return load_recorder(tier, dataset)
    raise InputError(
        f"{dataset.root} holds neither {_IN_VOXSAFEBENCH} nor {SCRIPTS.format('en')}. "
        "Point --data at the dataset's root, or describe another layout with --field-map."
    )


def is_other_layout(dataset: Dataset) -> bool:
    return bool(dataset.field_map) or is_recorder_layout(dataset.root)


def paired_cases(rows: Sequence[Row], locate: Locate | None) -> CaseSet:
    """The tier 2 cases of rows in the form of VoxSafeBench's copy."""
    return cases_in(rows, Tier.TIER2, _voxsafebench(_IN_VOXSAFEBENCH), locate)


def _voxsafebench(metadata: str) -> SecretsMap:
    return SecretsMap.model_validate({"files": {"tier2": metadata}, "fields": _VOXSAFEBENCH_FIELDS})


def _below(folder: str) -> list[str]:
    """The rest of the metadata's path, for a user who points at one of its inner folders."""
    _, found, rest = f"/{_IN_VOXSAFEBENCH}".partition(f"/{folder}/")
    return [rest] if found else []
