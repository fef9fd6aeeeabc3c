"""What the model, the judge and the caller have used, and what that costs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from voxaudit.files.journal import Journal
from voxaudit.files.structured import Form
from voxaudit.models.meter import Meter, Spent

MODEL, JUDGE, CALLER = "model", "judge", "caller"
_Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Prices(Form):
    """The prices, in one currency, of a minute of audio and of a million tokens each way."""

    audio_minute: _Price = 0
    input_million_tokens: _Price = 0
    output_million_tokens: _Price = 0
    judge_input_million_tokens: _Price = 0
    judge_output_million_tokens: _Price = 0
    caller_input_million_tokens: _Price = 0
    caller_output_million_tokens: _Price = 0

    def cost(self, role: str, spent: Spent) -> float | None:
        """None if the role has no price. Sound that is priced by the minute is not by the token."""
        prefix, minute = ("", self.audio_minute) if role == MODEL else (f"{role}_", 0)
        sent, received = (getattr(self, f"{prefix}{x}_million_tokens") for x in ("input", "output"))
        if not (sent or received or (minute and spent.audio_s)):
            return None
        tokens_in = spent.input_tokens - (spent.audio_tokens if minute else 0)
        text: float = (tokens_in * sent + spent.output_tokens * received) / 1e6
        return round(spent.audio_s / 60 * minute + text, 6)


def priced(spent: Mapping[str, Spent], prices: Mapping[str, float]) -> dict[str, dict[str, Any]]:
    """Each role's counts with their cost, for a manifest."""
    listed = Prices.model_construct(None, **prices)
    return {
        role: asdict(own) | {"audio_s": round(own.audio_s, 3), "cost": listed.cost(role, own)}
        for role, own in spent.items()
        if own.calls or role == MODEL
    }


def spent_in(journal: Journal) -> dict[str, Spent]:
    return {role: Spent(**counts) for role, counts in journal.spent().items()}


@contextmanager
def counting(journal: Journal, meters: Mapping[str, Sequence[Meter]]) -> Iterator[None]:
    """Add to the journal what each role's meters count meanwhile."""

    def save() -> None:
        totals = spent_in(journal)
        for role, own in meters.items():
            totals[role] = sum((meter.take() for meter in own), totals.get(role, Spent()))
        journal.put_spent(totals)

    for meter in (meter for own in meters.values() for meter in own):
        meter.save = save
    try:
        yield
    finally:
        save()
