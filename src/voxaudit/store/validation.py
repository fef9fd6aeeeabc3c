"""Check a parsed file against a pydantic model, and word the first fault for its author."""

import difflib
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from voxaudit.core.errors import InputError
from voxaudit.store.text_files import read_lines, read_toml
from voxaudit.store.yaml_files import place_in_yaml, read_yaml

Location = Sequence[str | int]


# YAML is read as text, and people put quotes around numbers.
Format1 = Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]


def _listed(value: object) -> object:
    values = value if isinstance(value, list | tuple) else [value]
    return [str(item) for item in values]


# One name, or several of which the first that is present wins.
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Form(BaseModel):
    """A file that people type. An unknown key is a mistake, never ignored."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True
    )


FormT = TypeVar("FormT", bound=Form)


def validate(form: type[FormT], data: object, where: Callable[[Location], str]) -> FormT:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the one to mend.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        location = fault["loc"]
        name = ".".join(part for part in location if isinstance(part, str))
        if fault["type"] == "extra_forbidden":
            near = difflib.get_close_matches(str(location[-1]).lower(), _keys_of(form), n=1)
            cause = f"unknown key {name!r}. " + (
                f"Did you mean {near[0]!r}?" if near else "Remove it."
            )
        elif fault["type"] == "missing":
            cause = f"{name!r} is missing. Add it."
        elif fault["type"] == "model_type":
            cause = f"{name or 'the file'} must hold keys with values. See the manual for them."
        elif location == ("format",):
            cause = f"format {fault['input']!r} is not known. Upgrade voxaudit, or use format 1."
        else:
            cause = f"{name}: " * bool(name) + f"{fault['msg'].removeprefix('Value error, ')}."
        raise InputError(f"{where(location)}: {cause}") from error


def _keys_of(form: type[Form]) -> set[str]:
    schema = form.model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    return {key for part in parts for key in part.get("properties", {})}


def read_toml_form(form: type[FormT], path: Path) -> FormT:
    return validate(form, read_toml(path), partial(place_in_toml, path))


def place_in_toml(path: Path, location: Location) -> str:
    found, lines = str(path), list(read_lines(path))
    for key, following in zip(location, [*location[1:], 0], strict=True):
        start = re.compile(rf"""[\s\["'.\w]*?\b{re.escape(str(key))}["']?\s*[=\].]""")
        if matches := [at for at, (_, line) in enumerate(lines) if start.match(line)]:
            # An array of tables repeats its name for each.
            nth = following if isinstance(following, int) and following < len(matches) else 0
            lines = lines[matches[nth] :]
            found = f"{path}:{lines[0][0]}"
    return found


def read_yaml_form(form: type[FormT], path: Path) -> FormT:
    return validate(form, read_yaml(path), partial(place_in_yaml, path))
