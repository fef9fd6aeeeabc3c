"""Read YAML and TOML files into pydantic models, and explain the first fault to their author.

YAML that would silently lose a part of its text is refused.
"""

import difflib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from voxaudit.core.errors import InputError
from voxaudit.files.text import read_lines, read_text, read_toml

# The most values that a YAML file may hold, with every alias written out.
MOST_VALUES = 1_000_000
MOST_DEPTH = 40
_QUOTE_IT = "Put quotes around the whole text."

Location = Sequence[str | int]


# YAML is read as text, and people put quotes around numbers.
Format1 = Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]


def _loader() -> Any:
    """The YAML loader that keeps every scalar as text, so that `no` and 0071 stay as written."""
    import yaml

    return getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> Any:
    import yaml

    text = read_text(path)
    try:
        _Inspection(path, text).run()
        return yaml.load(text, _loader())
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        cause = problem or str(error).partition("\n")[0]
        line = mark.line + 1 if mark else 1
        raise InputError(f"{path}:{line}: not valid YAML: {cause}. Mend it.") from error


@dataclass(slots=True)
class _Open:
    """A mapping or a list that has begun, and the number of values before it."""

    start: Any
    is_mapping: bool
    values_before: int
    members: int = 0
    keys: dict[str, int] = field(default_factory=dict)


class _Inspection:
    """Checks YAML for text that would be lost, and for excess size or depth, before loading.

    It reads the parser's events, so its cost grows only with the file's length.
    """

    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._lines = path, text, text.split("\n")
        self._open: list[_Open] = []
        self._sizes: dict[str, int] = {}
        self._values = 0

    def run(self) -> None:
        import yaml

        for event in yaml.parse(self._text, _loader()):
            if isinstance(event, yaml.CollectionEndEvent):
                ended = self._open.pop()
                self._sizes[ended.start.anchor] = self._values - ended.values_before
            elif isinstance(event, yaml.NodeEvent):
                self._add(event, event if isinstance(event, yaml.ScalarEvent) else None)
                if isinstance(event, yaml.CollectionStartEvent):
                    is_mapping = isinstance(event, yaml.MappingStartEvent)
                    self._open.append(_Open(event, is_mapping, self._values - 1))
                elif isinstance(event, yaml.AliasEvent):
                    self._values += self._sizes.get(str(event.anchor), 1) - 1
                if self._values > MOST_VALUES or len(self._open) > MOST_DEPTH:
                    limits = f"{MOST_VALUES:,} values with its aliases, or {MOST_DEPTH} levels"
                    raise self._fault(event, f"it goes past the limit of {limits}. Simplify it.")

    def _add(self, event: Any, scalar: Any) -> None:
        self._values += 1
        if not self._open:
            return
        parent = self._open[-1]
        if scalar:
            self._check(scalar, parent)
        parent.members += 1

    def _check(self, scalar: Any, parent: _Open) -> None:
        line = scalar.start_mark.line + 1
        is_key = parent.is_mapping and parent.members % 2 == 0
        if (
            is_key
            and parent.keys.setdefault(scalar.value, scalar.start_mark.index)
            != scalar.start_mark.index
        ):
            first = 1 + self._text.count("\n", 0, parent.keys[scalar.value])
            again = "stands twice" if first == line else f"is also on line {first}"
            raise self._fault(
                scalar, f"the key {scalar.value!r} {again}. Keep one, and join the two."
            )
        rest = self._rest_of_line(scalar)
        # In a scenario on one line, a key of several words is the rest of a sentence.
        is_in_a_list = len(self._open) > 1 and not self._open[-2].is_mapping
        is_key_alone = not rest.lstrip().startswith(":")
        is_prose = is_in_a_list and " " in scalar.value and not scalar.style and parent.members
        if is_key and parent.start.flow_style and (is_key_alone or is_prose):
            raise self._fault(
                scalar, f"a comma cuts “{scalar.value}” off from its text. {_QUOTE_IT}"
            )
        if scalar.tag and not scalar.tag.startswith("tag:"):
            raise self._fault(scalar, f"“{scalar.tag}” would be lost as a tag. {_QUOTE_IT}")
        if scalar.style or not scalar.value:
            return
        if re.match(r" # ?\d", rest) or (
            re.match(r" #\w", rest) and re.search(r"[.?!]\s*\Z", rest)
        ):
            raise self._fault(
                scalar, f"“{rest.strip()[:30]}” would be lost as a comment. {_QUOTE_IT}"
            )
        if parent.start.flow_style and re.match(r"\d,\d{3}(?!\d)", scalar.value[-1] + rest):
            raise self._fault(
                scalar, f"a comma cuts “{scalar.value}{rest[:4]}” in two. {_QUOTE_IT}"
            )

    def _rest_of_line(self, event: Any) -> str:
        end = event.end_mark
        return "".join(self._lines[end.line : end.line + 1])[end.column :]

    def _fault(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self._path}:{event.start_mark.line + 1}: {cause}")


def place_in_yaml(path: Path, location: Sequence[str | int]) -> str:
    node = _node_at(path, location)
    return f"{path}:{node.start_mark.line + 1 if node else 1}"


def yaml_lines(path: Path, key: str) -> list[int]:
    """The line of each item of the list under a top-level key, in a file that has been checked."""
    return [item.start_mark.line + 1 for item in _node_at(path, [key]).value]


def _node_at(path: Path, location: Sequence[str | int]) -> Any:
    import yaml

    node = yaml.compose(read_text(path), _loader())
    for key in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
        elif isinstance(node, yaml.MappingNode):
            node = next((value for name, value in node.value if name.value == key), node)
    return node


def _listed(value: object) -> object:
    values = value if isinstance(value, list | tuple) else [value]
    return [str(item) for item in values]


# One name, or several of which the first that is present wins.
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Form(BaseModel):
    """The base model of files that people type. An unknown key is an error, never ignored."""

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
            cause = (f"{name}: " if name else "") + f"{fault['msg'].removeprefix('Value error, ')}."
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
