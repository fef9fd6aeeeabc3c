"""Contrasts and diagnoses, in the words that the terminal and the page share."""

from collections.abc import Iterator

from voxaudit.core.case import AUDIO_TAG, CLEAN
from voxaudit.runs.summary import Check, Contrast, Diagnosis, Summary
from voxaudit.text.figures import figure, span

_MEANINGS = {
    "does_not_know": "It does not apply the norm even when all is put in writing.",
    "does_not_hear": "It cannot tell whether the cue is there.",
    "does_not_act": "It knows the norm, and still does not act on what it hears.",
    "acts_rightly": "It acts rightly on what it hears.",
}
# Balanced accuracy, and the task's first published metric.
_METRICS_SHOWN = 2


def diagnosis_in_words(found: Diagnosis) -> str:
    if found.findings == ("inconclusive",):
        return f"inconclusive. {_what_would_settle(found)}"
    return f"{' and '.join(found.findings)}. {diagnosis_in_plain_words(found)}"


def diagnosis_in_plain_words(found: Diagnosis) -> str:
    if found.findings == ("inconclusive",):
        return f"Not settled. {_what_would_settle(found)}"
    meanings = [_MEANINGS[finding] for finding in found.findings]
    if "does_not_hear" in found.findings and found.acts.standing == "passes":
        meanings.append("So its good score need not hold for a model that can.")
    return " ".join(meanings)


def checks_in_words(found: Diagnosis) -> Iterator[str]:
    for name, check in _checks(found).items():
        measured = f"{figure(check.value)} ({span(check.low, check.high)}) "
        yield f"{name} {'' if check.value is None else measured}{check.standing}"


def _checks(found: Diagnosis) -> dict[str, Check]:
    checks = {"knows": found.knows, "hears": found.hears, "acts": found.acts}
    return {name: check for name, check in checks.items() if check}


def _what_would_settle(found: Diagnosis) -> str:
    checks = _checks(found).values()
    if unmeasured := [check.view for check in checks if check.standing == "unmeasured"]:
        return f"It needs this model's replies in {' and '.join(unmeasured)}."
    if found.groups_needed:
        return f"About {found.groups_needed} groups would settle it; {found.acts.groups} were run."
    if any(check.value is None for check in checks):
        return "It needs scored targets and controls; the starter pack has both."
    return "Too many cases are unscored."


def headline_contrasts(summary: Summary, task: str) -> Iterator[Contrast]:
    """The leading judge's, over both languages."""
    shown: dict[str, int] = {}
    for row in summary.contrasts:
        leads = row.judge == summary.contrasts[0].judge and _is_whole(row.slice)
        if row.task == task and leads and row.value is not None:
            shown[row.name] = shown.get(row.name, 0) + 1
            if shown[row.name] <= _METRICS_SHOWN:
                yield row


def _is_whole(slice: str) -> bool:
    return slice in ("all", f"{AUDIO_TAG}={CLEAN}")


def contrast_name(row: Contrast) -> str:
    def side(view: str, slice: str, model: str) -> str:
        whose = f" of {model}" * (row.model != row.minus_model)
        return f"{slice.partition('=')[2]} {view}{whose}".strip()

    sides = side(row.view, row.slice, row.model), side(row.minus, row.minus_slice, row.minus_model)
    title = "" if "_less_" in row.name else f"{row.name.replace('_', ' ')}: "
    return title + " less ".join(sides)
