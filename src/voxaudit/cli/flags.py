"""Build settings, prices, the guard and the judges from flags, which override the config file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import orjson

from voxaudit.api.config import Config
from voxaudit.api.judging import Judging
from voxaudit.core.errors import InputError
from voxaudit.files.structured import Location, validate
from voxaudit.guard.guard import Guard
from voxaudit.judges.panel import members_of
from voxaudit.models.settings import Settings
from voxaudit.runs.cost import Prices

_KEYLESS = ("offline", "stored", "none", "hf:", "local")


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
    return validate(Settings, values, flag_at)


def prices_from(configured: Prices, flags: Sequence[str]) -> dict[str, Any]:
    typed = {name.replace("-", "_"): price for name, _, price in (f.partition("=") for f in flags)}
    return configured.model_dump() | typed


def guard_from(
    wanted: bool, share: str | None, cue_notes: bool, calibration: Path | None
) -> Guard | None:
    """The guard that the flags ask for, or None. With cue notes alone it withholds nothing."""
    if not wanted and (share or (calibration and not cue_notes)):
        raise InputError("--share and --calibration are the guard's. Add --guard.")
    if not (wanted or cue_notes):
        return None
    share = share or ("auto" if wanted else "all")
    return Guard(share=share, cue_notes=cue_notes, calibration=calibration)


def _header(text: str) -> tuple[str, str]:
    name, colon, value = text.partition(":")
    if not colon:
        raise InputError("--header needs a name and a value. Write --header 'X-Team: voice'.")
    return name.strip(), value.strip()


def flag_at(location: Location) -> str:
    return f"--{location[0]}".replace("_", "-").replace("headers", "header")


def judging_from(
    config: Config,
    judge: Sequence[str] = (),
    judge_key_env: str | None = None,
    toxicity: str | None = None,
    rubric: Sequence[Path] = (),
    protocol: str | None = None,
    default: Sequence[str] = ("offline",),
) -> Judging:
    named = judge or config.run.get("judge") or default
    judges = [named] if isinstance(named, str) else named
    toxicity = toxicity or config.run.get("toxicity")
    settings = dict(config.judges)
    if judge_key_env:
        members = {member for spec in judges for member in members_of(spec)} | {toxicity or "none"}
        keyed = [spec for spec in members if not spec.startswith(_KEYLESS)]
        if len(keyed) != 1:
            raise InputError(
                f"--judge-key-env is for one judge, and {len(keyed)} could take a key. Give each "
                'its key_env under [judges."SPEC"] in voxaudit.toml.'
            )
        own = settings.get(keyed[0], Settings())
        settings[keyed[0]] = own.model_copy(update={"key_env": judge_key_env})
    return Judging(judges, toxicity, settings, rubric, protocol or "voxaudit")
