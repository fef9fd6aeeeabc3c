"""`voxaudit.toml`: the flags of `voxaudit run`, written down."""

from pathlib import Path
from typing import Any

from pydantic import Field

from voxaudit.models.settings import Settings
from voxaudit.runs.workload import Prices
from voxaudit.store.validation import Form, Format1, read_toml_form

DEFAULT = Path("voxaudit.toml")


class ModelTable(Settings):
    spec: str | None = None

    def settings_for(self, spec: str | None) -> dict[str, Any]:
        """A key or header that was written for one model must not go to another."""
        for_another = spec is not None and self.spec not in (None, spec)
        private = {"key_env", "headers"} if for_another else set()
        return self.model_dump(exclude={"spec", *private}, exclude_unset=True)


class RunTable(Form):
    judge: str | tuple[str, ...] | None = None
    views: str | tuple[str, ...] | None = None
    lang: str | None = None
    limit: int | None = Field(default=None, gt=0)
    repeats: int | None = Field(default=None, gt=0)
    concurrency: int | None = Field(default=None, gt=0)
    min_coverage: float | None = Field(default=None, ge=0, le=100)
    label: str | None = None


class Config(Form):
    format: Format1 = 1
    model: ModelTable = Field(default_factory=ModelTable)
    run: RunTable = Field(default_factory=RunTable)
    prices: Prices = Field(default_factory=Prices)


def read_config(path: Path | None) -> Config:
    """The named file, else `voxaudit.toml` in the current folder, else the defaults."""
    if path is None and not DEFAULT.exists():
        return Config.model_construct()
    return read_toml_form(Config, path or DEFAULT)
