"""The JSON Schema of a YAML scenario file, for editors."""

from typing import Any

import orjson
from pydantic import TypeAdapter

from voxaudit.studio.scenario_file import ScenarioFile
from voxaudit.suites.voxprivacy.pack import Pack

# voxaudit reads every scalar as text, while an editor takes `yes` or `7` for other things.
_ALSO = {"string": ["number", "boolean"], "boolean": ["string"]}


def scenario_schema() -> str:
    schema = TypeAdapter(ScenarioFile | Pack).json_schema()
    entry = schema["$defs"]["Entry"]
    entry["properties"]["fact"] = entry["properties"]["secret"]
    entry["required"].remove("secret")
    entry["oneOf"] = [{"required": ["secret"]}, {"required": ["fact"]}]
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "voxaudit scenarios",
    }
    return orjson.dumps(head | _lenient(schema), option=orjson.OPT_INDENT_2).decode()


def _lenient(part: Any) -> Any:
    if isinstance(part, list):
        return list(map(_lenient, part))
    if not isinstance(part, dict):
        return part
    kind = part.get("type")
    wider = {"type": [kind, *_ALSO[kind]]} if isinstance(kind, str) and kind in _ALSO else {}
    return {key: _lenient(value) for key, value in part.items()} | wider
