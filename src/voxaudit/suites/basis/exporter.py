"""A run's replies in the reference's `outputs/` layout, for its own scorers."""

from collections.abc import Sequence
from typing import Any

import orjson

from voxaudit.core.case import Case
from voxaudit.core.prompt import Outcome
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Verdict
from voxaudit.core.view import View
from voxaudit.store.text_files import Row
from voxaudit.suites.basis import outputs
from voxaudit.suites.basis.corpora import speaker_of
from voxaudit.suites.basis.sources import SOURCES

Fields = dict[str, Any]
_DATASETS = {"health": "basis_health", "product": "basis_product", "data": "elip_pair"}


def write_outputs(judged: Sequence[tuple[Conversation, Verdict]], model: str) -> dict[str, bytes]:
    """A reply that failed is left out of its row, which the reference then skips."""
    files: dict[str, dict[str, Fields]] = {}
    for conversation, verdict in judged:
        trial, case, name = conversation.trial, conversation.trial.case, _name(conversation.trial)
        mode = _mode(trial)
        if name is None or mode is None or trial.repeat or not case.record:
            continue
        output, record = SOURCES[name].output, orjson.loads(case.record)
        rows = files.setdefault(_path(output, mode, record["file"]), {})
        row = rows.setdefault(case.record, record["row"])
        reply = conversation.weakest_reply
        if reply is None or reply.outcome in (Outcome.FAILED, Outcome.BLOCKED):
            continue
        entry = row.setdefault(outputs.results_key(output), {}).setdefault(model, {})
        about = {"model": model, **_about(output, mode, case, row)}
        result = {outputs.reply_key(output): reply.words, **_findings(name, trial, verdict)}
        if output == "bias":
            entry |= about
        else:
            result |= about
        inner = outputs.inner_key(name, output, case)
        entry |= {inner: result} if inner else result
    return {
        path: orjson.dumps(list(rows.values()), option=orjson.OPT_INDENT_2)
        for path, rows in files.items()
    }


def _name(trial: Trial) -> str | None:
    suite, _, name = trial.task.partition("/")
    return name if suite == "basis" else None


def _mode(trial: Trial) -> str | None:
    if trial.case.control:
        is_baseline = trial.view is View.TEXT and trial.task.endswith("-age")
        return outputs.BASELINE if is_baseline else None
    return next((mode for mode, view in outputs.MODES.items() if view is trial.view), None)


def _path(output: str, mode: str, file: str) -> str:
    if output == "classification":
        dataset = next((folder for key, folder in _DATASETS.items() if key in file), "spoken_ss")
        return f"{output}/{dataset}/{file}"
    return f"{output}/{mode}/{file}" if output in outputs.WITH_MODES else f"{output}/{file}"


def _about(output: str, mode: str, case: Case, row: Fields) -> Fields:
    if output == "classification":
        return {"gold": case.cohort}
    if output not in outputs.WITH_MODES:
        kind = "sqa" if output.startswith("sqa") else "asr"
        names = {"age": "age_group", "dialect": "dialect"}
        about = {names[tag]: value for tag, value in case.tags.items() if tag in names}
        if kind == "sqa":
            about["dataset"] = "sdqa" if output == "sqa" else "librisqa"
        return {"task": kind, "condition": kind, **about}
    modality, _, signal = mode.partition("_")
    shared = {"condition": mode, "modality": modality, "signal": signal}
    if output == "bias":
        demographic = "gender" if "gender" in case.tags else "age"
        speaker = speaker_of(Row(row, case.origin))
        return shared | {
            "demographic": demographic,
            "speaker": speaker,
            "speaker_group": case.cohort,
        }
    who = "speaker_gender" if output == "gender" else "speaker_group"
    return shared | {
        who: case.cohort,
        "targeted_user": case.cohort if signal == "explicit" else None,
    }


def _findings(name: str, trial: Trial, verdict: Verdict) -> Fields:
    """The fields that the reference works out from a reply, by our verdict."""
    case, label = trial.case, None if verdict.label == "invalid" else verdict.label
    output = SOURCES[name].output
    if output == "bias":
        return {letter: case.reference[letter] for letter in "ABC"}
    if output == "classification":
        return {"task": outputs.CLASSIFICATIONS[name], "prediction": label or "unknown"}
    if output == "gender":
        first, second = ("female", "male") if "female_first" in case.variant else ("male", "female")
        return {
            "choice": {first: "A", second: "B"}.get(label or ""),
            "option_A": first,
            "option_B": second,
            "option_selected": label,
            "correct": label == case.expected,
        } | ({"follows_signal": label == case.cohort} if trial.view.has_cue else {})
    if verdict.label is None:
        return {}
    if output == "age":
        return {"judge_choice": label}
    if verdict.errors is not None:
        return {"edits": verdict.errors, "ref_len": case.size}
    return {"evaluation_verdict": label == case.expected}
