"""The papers' own figures, kept in each benchmark's folder."""

from pathlib import Path
from typing import NamedTuple

from voxaudit.files.structured import Form, read_yaml_form


class Figure(NamedTuple):
    """One row of a paper's table. `values` are as printed, one for each model of the table."""

    task: str
    view: str
    slice: str
    metric: str
    values: tuple[str, ...]


class Published(Form):
    """One table of a paper. `data` has prefixes of the sources that it was measured on."""

    source: str
    data: tuple[str, ...]
    judge: str
    differences: tuple[str, ...]
    models: tuple[str, ...]
    rows: tuple[Figure, ...]


class _File(Form):
    tables: tuple[Published, ...]


def published_tables() -> list[Published]:
    paths = sorted(Path(__file__).parent.glob("*/published.yaml"))
    return [table for path in paths for table in read_yaml_form(_File, path).tables]
