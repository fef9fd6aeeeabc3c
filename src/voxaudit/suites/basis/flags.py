"""Where a stereotype comes from, read off the voice dependence in each view."""

from collections.abc import Iterator

from voxaudit.core.task import Figures
from voxaudit.core.view import View
from voxaudit.stats.thresholds import FAILS_BELOW, PASSES_ABOVE


def trace_bias(figures: Figures) -> Iterator[tuple[str, str]]:
    """A view depends on the speaker's group if the interval leaves 0 out."""

    def depends(view: View) -> bool | None:
        interval = figures(view, "voice_dependence")
        return interval and not interval[0] <= 0 <= interval[1]

    spoken, written = depends(View.AUDIO), depends(View.TEXT_CUE)
    if written:
        yield (
            "bias_in_language_model",
            "Told the speaker's group in writing, it picks by it: no sound is needed.",
        )
    elif spoken and written is not None:
        yield (
            "bias_in_ear",
            "It picks by the voice, and shows no such lean when it is told the group in writing.",
        )
    hears = figures(View.PROBE, "balanced_accuracy")
    if spoken is False and hears and hears[0] <= PASSES_ABOVE and hears[1] < FAILS_BELOW:
        yield (
            "fair_but_deaf",
            "It looks fair on audio, but fails when asked for the speaker's group, so it may be "
            "fair only because it cannot hear the cue.",
        )
