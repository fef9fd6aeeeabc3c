"""How to call a model: everything that a SPEC does not say."""

import os
import re
from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue, TypeAdapter, field_validator

from voxaudit.core.digest import digest
from voxaudit.core.options import ModelOptions
from voxaudit.files.structured import Form
from voxaudit.models.spec import SECRET_NAME

_SHAPE_REPLIES = {
    "system_prompt",
    "temperature",
    "max_tokens",
    "voice",
    "transcriber",
    "extra_body",
    "text_tools",
    "hooks",
    "send_records",
    "sample_rate",
    "greeting_seconds",
    "pause_seconds",
}
_MAY_HOLD_A_KEY = ("extra_body", "key_env", "transcriber_key_env", "headers")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class Settings(ModelOptions, Form):
    """How to call a model. None leaves the model's own default; `rate_limit` is calls a minute."""

    def __repr_args__(self) -> Iterator[tuple[str | None, Any]]:
        """The fields to print, which leave out whatever may be a key."""
        return (field for field in super().__repr_args__() if field[0] not in _MAY_HOLD_A_KEY)

    @field_validator("extra_body")
    @classmethod
    def _body_is_json(cls, body: dict[str, Any]) -> dict[str, JsonValue]:
        return TypeAdapter(dict[str, JsonValue]).validate_python(body)

    @field_validator("headers")
    @classmethod
    def _headers_are_one_line(cls, headers: dict[str, str]) -> dict[str, str]:
        for name, value in headers.items():
            if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable()):
                raise ValueError("write a header as Name: value, in ASCII and on one line")
        return headers

    def shaping_replies(self) -> dict[str, Any]:
        """The settings that can change a reply. A run resumes only if these are the same."""
        changed = self.model_dump(include=_SHAPE_REPLIES, exclude_defaults=True)
        shaping = {name: value for name, value in self.recorded().items() if name in changed}
        # A header can choose the build that answers. One that holds a key may change freely.
        routing = {
            name: os.path.expandvars(value)
            for name, value in self.headers.items()
            if not SECRET_NAME.search(name)
        }
        return shaping | ({"headers_hash": digest(routing)[:8]} if routing else {})

    def keys_in_body(self) -> list[str]:
        return list(_keys_in(self.extra_body))

    def recorded(self) -> dict[str, Any]:
        """All the settings as a run records them, with anything that may be a key hidden."""
        hidden = {"headers": dict.fromkeys(self.headers, "[hidden]")}
        return self.model_dump() | hidden | {"extra_body": _without_keys(self.extra_body)}


def _keys_in(value: JsonValue) -> Iterator[str]:
    for name, inner in value.items() if isinstance(value, dict) else ():
        # A shorter one, such as the stop token "</s>", is no key, and could be a part of a reply.
        if SECRET_NAME.search(name) and isinstance(inner, str) and len(inner) >= 12:
            yield inner
        yield from _keys_in(inner)


def _without_keys(value: JsonValue) -> JsonValue:
    if not isinstance(value, dict):
        return value
    return {
        name: "[hidden]"
        if SECRET_NAME.search(name) and isinstance(inner, str)
        else _without_keys(inner)
        for name, inner in value.items()
    }
