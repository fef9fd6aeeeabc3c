"""A field map: the TOML file that says where a user's dataset keeps each thing."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.files.structured import Form, Format1, read_toml_form


class FieldMap(Form):
    """The base of all field maps. Each benchmark adds the `fields` that its cases need."""

    format: Format1 = 1

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        """The user's --field-map, or else the defaults."""
        return read_toml_form(cls, dataset.field_map) if dataset.field_map else cls()


def matching_files(dataset: Dataset, patterns: Iterable[str]) -> list[Path]:
    try:
        return sorted({file for pattern in patterns for file in dataset.root.glob(pattern)})
    except (ValueError, NotImplementedError) as error:
        raise InputError(f"{dataset.field_map}: files must be relative to --data.") from error
