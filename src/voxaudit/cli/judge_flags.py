"""The judges, from flags laid over the configuration."""

from collections.abc import Sequence
from pathlib import Path

from voxaudit.api.config import Config
from voxaudit.api.judging import Judging
from voxaudit.core.errors import InputError
from voxaudit.judges.panel import members_of
from voxaudit.models.settings import Settings

FLAGS = ("judge", "judge_key_env", "toxicity", "rubric", "protocol")
_KEYLESS = ("offline", "stored", "none", "hf:", "local")


def judging_from(
    config: Config,
    judge: Sequence[str],
    judge_key_env: str | None,
    toxicity: str | None = None,
    rubric: Sequence[Path] = (),
    protocol: str | None = None,
    default: Sequence[str] = ("offline",),
) -> Judging:
    named = judge or config.run.judge or default
    judges = [named] if isinstance(named, str) else named
    toxicity = toxicity or config.run.toxicity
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
