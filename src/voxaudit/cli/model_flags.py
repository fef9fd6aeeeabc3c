"""A model's settings and prices, from flags laid over the configuration."""

from typing import Any

import orjson

from voxaudit.api.config import ModelTable
from voxaudit.cli.options import given
from voxaudit.core.errors import InputError
from voxaudit.models.settings import Settings
from voxaudit.runs.workload import Prices
from voxaudit.store.validation import Location, validate


def settings_from(
    table: ModelTable,
    spec: str | None,
    headers: list[str] | None,
    extra_body: str | None,
    **flags: Any,
) -> Settings:
    values = table.settings_for(spec) | given(**flags)
    if headers:
        values["headers"] = {**values.get("headers", {}), **dict(map(_header, headers))}
    if extra_body is not None:
        try:
            values["extra_body"] = orjson.loads(extra_body)
        except ValueError as error:
            raise InputError(
                f"--extra-body is not JSON ({error}). Write '{{\"seed\": 1}}'."
            ) from error
    return validate(Settings, values, _flag)


def prices_from(configured: Prices, flags: list[str] | None) -> Prices:
    typed = {
        name.replace("-", "_"): price for name, _, price in (f.partition("=") for f in flags or ())
    }
    return validate(Prices, configured.model_dump() | typed, lambda location: "--price")


def _header(text: str) -> tuple[str, str]:
    name, colon, value = text.partition(":")
    if not colon:
        raise InputError("--header needs a name and a value. Write --header 'X-Team: voice'.")
    return name.strip(), value.strip()


def _flag(location: Location) -> str:
    return f"--{location[0]}".replace("_", "-").replace("headers", "header")
