"""Datasets with one row a case: VoxSafeBench's copy of tier 2, and any other by a field map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import orjson

from voxaudit.core.case import Case, CaseSet, Turn
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.store.dataset_paths import DatasetPaths, Locate
from voxaudit.store.text_files import Row, read_rows
from voxaudit.suites.languages import language_in
from voxaudit.suites.voxprivacy.field_map import FieldMap
from voxaudit.suites.voxprivacy.tiers import Asker, Dialogue, Tier


def load_rows(tier: Tier, dataset: Dataset, layout: FieldMap, source: str) -> CaseSet:
    patterns = next((p for name, p in layout.files.items() if name == tier.label), None)
    if patterns is None:
        return CaseSet((), source, (f"this dataset has only {', '.join(layout.files)}",))
    try:
        files = sorted({file for pattern in patterns for file in dataset.root.glob(pattern)})
    except (ValueError, NotImplementedError) as error:
        raise InputError(f"{dataset.field_map}: files must be relative to --data.") from error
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


def cases_in(rows: Sequence[Row], tier: Tier, layout: FieldMap, locate: Locate | None) -> CaseSet:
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
    layout: FieldMap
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
        """Two neighbours with one secret are a pair: first the owner, then the other speaker.

        Where an odd number share a secret, any of them may be the one that lost its partner.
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
        """The second row of a pair may leave out the texts that the `first` gives."""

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
