"""The table `check` of `voxaudit.toml`."""

import math
from typing import Annotated, Self

from pydantic import Field, model_validator

from voxaudit.core.view import View
from voxaudit.store.validation import Form, Names

_Limit = Annotated[float | None, Field(allow_inf_nan=False)]


class Threshold(Form):
    """`task` may name a suite. With none, it holds for each task of the run that has the metric."""

    task: str | None = None
    metric: str
    at_least: _Limit = None
    at_most: _Limit = None
    view: View | None = None
    slice: str = "all"

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give at_least, at_most or both")
        if self.limits[0] > self.limits[1]:
            raise ValueError("at_least is above at_most. Swap them")
        return self

    @property
    def limits(self) -> tuple[float, float]:
        least, most = self.at_least, self.at_most
        return -math.inf if least is None else least, math.inf if most is None else most

    def __str__(self) -> str:
        named = {"at least": self.at_least, "at most": self.at_most}
        limits = " and ".join(f"{name} {x:g}" for name, x in named.items() if x is not None)
        return f"{self.metric} is {limits}" + f" for {self.slice}" * (self.slice != "all")


class MustPass(Form):
    """With no `scenarios`, all of the task's."""

    task: str
    scenarios: Names = ()
    variant: str | None = None
    view: View | None = None

    def __str__(self) -> str:
        kind = f"{self.variant} case" if self.variant else "case"
        return f"every {kind} of {', '.join(self.scenarios) or 'the task'} is right"


class Criteria(Form):
    threshold: tuple[Threshold, ...] = ()
    must_pass: tuple[MustPass, ...] = ()
    min_coverage: float = Field(default=95, ge=0, le=100)
