"""What the model, the judge and the caller have used, and what that costs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from voxaudit.files.journal import Journal
from voxaudit.files.structured import Form
from voxaudit.models.meter import Meter, Spent

MODEL, TEXT_MODEL, JUDGE, CALLER = "model", "text_model", "judge", "caller"
_Price = Annotated[float | None, Field(ge=0, allow_inf_nan=False)]


class Prices(Form):
    """The prices, in one currency, of a minute of audio and of a million tokens each way."""

    audio_minute: _Price = None
    input_million_tokens: _Price = None
    output_million_tokens: _Price = None
    text_model_input_million_tokens: _Price = None
    text_model_output_million_tokens: _Price = None
    judge_input_million_tokens: _Price = None
    judge_output_million_tokens: _Price = None
    caller_input_million_tokens: _Price = None
    caller_output_million_tokens: _Price = None

    def cost(self, role: str, spent: Spent) -> tuple[float | None, list[str]]:
        """The cost, or None if the role has no price; and the prices that it lacks.

        Sound that is priced by the minute is not priced by the token too.
        """
        prefix, is_by_minute = (
            ("", self.audio_minute is not None) if role == MODEL else (f"{role}_", False)
        )
        tokens_in = spent.input_tokens - (spent.audio_tokens if is_by_minute else 0)
        used = {
            f"{prefix}input_million_tokens": tokens_in / 1e6,
            f"{prefix}output_million_tokens": spent.output_tokens / 1e6,
        }
        # The tokens that a server reports take in the sound, and estimated ones do not.
        if role == MODEL and (is_by_minute or not spent.reported):
            used["audio_minute"] = spent.audio_s / 60
        prices = {name: price for name in used if (price := getattr(self, name)) is not None}
        if not any(name != "audio_minute" or spent.audio_s for name in prices):
            return None, []
        lacking = [name.replace("_", "-") for name in used if used[name] and name not in prices]
        return round(sum(used[name] * price for name, price in prices.items()), 6), lacking


def priced(spent: Mapping[str, Spent], prices: Mapping[str, float]) -> dict[str, dict[str, Any]]:
    """Each role's counts with their cost, for a manifest."""
    listed = Prices.model_construct(None, **prices)
    found = {}
    for role, own in spent.items():
        if own.calls or role == MODEL:
            cost, lacking = listed.cost(role, own)
            counts = asdict(own) | {"audio_s": round(own.audio_s, 3)}
            found[role] = counts | {"cost": cost, "unpriced": lacking}
    return found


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
