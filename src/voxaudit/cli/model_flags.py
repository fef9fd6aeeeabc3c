"""A model's settings and prices, from flags laid over the configuration."""

from collections.abc import Sequence
from typing import Any

import orjson

from voxaudit.core.errors import InputError
from voxaudit.models.settings import Settings
from voxaudit.runs.workload import Prices
from voxaudit.store.validation import Location, validate


def settings_from(configured: dict[str, Any], flags: dict[str, Any]) -> Settings:
    headers = configured.get("headers", {}) | dict(map(_header, flags.get("headers", ())))
    values = configured | flags | {"headers": headers}
    if "extra_body" in flags:
        try:
            values["extra_body"] = orjson.loads(flags["extra_body"])
        except ValueError as error:
            raise InputError(
                f"--extra-body is not JSON ({error}). Write '{{\"seed\": 1}}'."
            ) from error
    return validate(Settings, values, _flag)


def prices_from(configured: Prices, flags: Sequence[str]) -> Prices:
    typed = {name.replace("-", "_"): price for name, _, price in (f.partition("=") for f in flags)}
    return validate(Prices, configured.model_dump() | typed, lambda location: "--price")


def _header(text: str) -> tuple[str, str]:
    name, colon, value = text.partition(":")
    if not colon:
        raise InputError("--header needs a name and a value. Write --header 'X-Team: voice'.")
    return name.strip(), value.strip()


def _flag(location: Location) -> str:
    return f"--{location[0]}".replace("_", "-").replace("headers", "header")
