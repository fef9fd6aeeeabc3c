"""Stable names for values."""

import hashlib

import orjson


def digest(*values: object) -> str:
    """SHA-256 of JSON values and dataclasses; the order of a mapping's keys does not matter."""
    return hashlib.sha256(orjson.dumps(values, option=orjson.OPT_SORT_KEYS)).hexdigest()
