"""Stable hashes of values."""

import hashlib
from dataclasses import fields
from typing import Any

import orjson

# Metadata for a field that format 1 lacked: at its default it leaves stored hashes as they were.
OPTIONAL = {"hashed": "unless default"}
# Metadata for a field that is no part of a value's identity.
UNHASHED = {"hashed": "never"}


def digest(*values: object) -> str:
    """SHA-256 of JSON values and dataclasses; the order of a mapping's keys does not matter."""
    return hashlib.sha256(hashed_form(values, orjson.OPT_SORT_KEYS)).hexdigest()


def hashed_form(value: object, options: int = 0) -> bytes:
    """JSON in which a dataclass has only the fields that count for its hash, in their order."""

    def members(instance: Any) -> orjson.Fragment:
        written = []
        for each in fields(instance):
            inner, rule = getattr(instance, each.name), each.metadata
            if rule != UNHASHED and not (rule == OPTIONAL and inner == each.default):
                written.append(b'"%b":%b' % (each.name.encode(), hashed_form(inner, options)))
        return orjson.Fragment(b"{%b}" % b",".join(written))

    return orjson.dumps(value, members, options | orjson.OPT_PASSTHROUGH_DATACLASS)
