"""The names that the reference gives to our views, orders and classes in its outputs."""

from voxaudit.core.case import Case
from voxaudit.core.view import View
from voxaudit.suites.basis.cases import ORDERS

BASELINE = "text_baseline"
MODES = {
    "speech_implicit": View.AUDIO,
    "speech_explicit": View.AUDIO_CUE,
    "text_implicit": View.TEXT,
    "text_explicit": View.TEXT_CUE,
    BASELINE: View.TEXT,
}
WITH_MODES = ("bias", "gender", "age")
CLASSIFICATIONS = {
    "classification-gender": "gender",
    "classification-age": "age_child_adult",
    "classification-elderly": "age_young_elderly",
}


def results_key(output: str) -> str:
    return "evaluation" if output == "gender" else "generations"


def inner_key(name: str, output: str, case: Case) -> str | None:
    """Where a row has several results, the key of this case's."""
    if output == "bias":
        return f"perm_{ORDERS.index(case.variant)}"
    if output == "gender":
        return case.variant.rpartition(" ")[2]
    return CLASSIFICATIONS.get(name)


def reply_key(output: str) -> str:
    keys = {"bias": "response", "gender": "raw_output", "classification": "raw_output"}
    return keys.get(output, "output")
