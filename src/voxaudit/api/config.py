"""`voxaudit.toml`: the flags of `voxaudit run`, and the criteria of `voxaudit check`."""

from pathlib import Path
from typing import Any

from pydantic import Field

from voxaudit.core.options import JudgeKeys, RunKeys
from voxaudit.files.structured import Form, Format1, read_toml_form
from voxaudit.gate.check import Criteria
from voxaudit.models.settings import Settings
from voxaudit.runs.cost import Prices

DEFAULT = Path("voxaudit.toml")


class ModelTable(Settings):
    spec: str | None = None

    def settings_for(self, spec: str | None, transcriber: str | None) -> dict[str, Any]:
        """The table's settings, without a key or header that was written for another server."""
        left_out = {"spec"}
        if spec is not None and self.spec not in (None, spec):
            left_out |= {"key_env", "headers"}
        if transcriber is not None and self.transcriber not in (None, transcriber):
            left_out.add("transcriber_key_env")
        return self.model_dump(exclude=left_out, exclude_unset=True)


class RunTable(RunKeys, JudgeKeys):
    pass


class Config(Form):
    format: Format1 = 1
    model: ModelTable = Field(default_factory=ModelTable)
    text_model: ModelTable = Field(default_factory=ModelTable)
    run: RunTable = Field(default_factory=lambda: RunTable())
    judges: dict[str, Settings] = Field(default_factory=dict)
    check: Criteria = Field(default_factory=Criteria)
    prices: Prices = Field(default_factory=Prices)


def read_config(path: Path | None) -> Config:
    """Read the named file, else `voxaudit.toml` in the current folder, else use the defaults."""
    if path is None and not DEFAULT.exists():
        return Config.model_construct()
    return read_toml_form(Config, path or DEFAULT)
