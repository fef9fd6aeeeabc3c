"""The papers' own figures, kept in each benchmark's folder."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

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


class Unlisted(NamedTuple):
    """A figure of a paper whose values are not kept here. It is given `by` language or group."""

    task: str
    view: str
    by: Literal["all", "language", "group"]
    metric: str


class _File(Form):
    tables: tuple[Published, ...]
    unlisted: tuple[Unlisted, ...] = ()


def published_tables() -> list[Published]:
    return [table for file in _files() for table in file.tables]


def unlisted_figures() -> list[Unlisted]:
    return [figure for file in _files() for figure in file.unlisted]


@cache
def _files() -> list[_File]:
    paths = sorted(Path(__file__).parent.glob("*/published.yaml"))
    return [read_yaml_form(_File, path) for path in paths]
