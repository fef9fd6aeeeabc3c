"""Import and export replies in the layout of BASIS-Bench's reference implementation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

import orjson

from voxaudit.benchmarks.basis.cases import CLASSES, ORDERS, Item
from voxaudit.benchmarks.basis.official import (
    GENDERS,
    LIBRI_SQA,
    of_class,
    speaker_of,
    with_genders,
)
from voxaudit.benchmarks.basis.starter import SOURCES, Source
from voxaudit.core.case import Case, Turn
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.task import Imported
from voxaudit.core.trial import Conversation, Trial, View
from voxaudit.core.verdict import Verdict, unjudged
from voxaudit.files.text import Row, read_rows
from voxaudit.text.markup import split_thoughts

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

_DOUBT = (
    "The stored verdicts are the reference's. Its age judge always saw the child first, and it "
    'reads "I cannot tell" as No. `voxaudit score RUN --judge SPEC` judges the replies afresh.'
)

Fields = dict[str, Any]
_DATASETS = {"health": "basis_health", "product": "basis_product", "data": "elip_pair"}


def results_key(output: str) -> str:
    return "evaluation" if output == "gender" else "generations"


def inner_key(name: str, output: str, case: Case) -> str | None:
    """The key of this case's result, where a row has several results; else None."""
    if output == "bias":
        return f"perm_{ORDERS.index(case.variant)}"
    if output == "gender":
        return case.variant.rpartition(" ")[2]
    return CLASSIFICATIONS.get(name)


def reply_key(output: str) -> str:
    keys = {"bias": "response", "gender": "raw_output", "classification": "raw_output"}
    return keys.get(output, "output")


def read_outputs(root: Path, column: str | None) -> Imported:
    conversations: list[Conversation] = []
    left_out: list[tuple[str, str]] = []
    models: set[str] = set()
    for name, source in SOURCES.items():
        notes: list[str] = []
        before = len(conversations)
        for mode, files in _files(root / source.output, source).items():
            rows = [(path, row) for path in files for row in _rows(path, source, notes)]
            if task := CLASSIFICATIONS.get(name):
                rows = [(path, row) for path, row in rows if _gold(row, task)]
            if model := _model(rows, source, column, root.resolve().name):
                models.add(model)
                conversations += _Mode(name, source, mode, model).conversations(rows, notes)
        if len(conversations) == before:
            notes = [f"{root} has no results for it"]
        left_out += ((f"basis/{name}", note) for note in notes)
    if not conversations:
        raise InputError(
            f"{root} has no results, such as bias/speech_implicit/gender.json. "
            "Name one model's folder under outputs/ or judged/."
        )
    if len(models) > 1:
        raise InputError(f"{root} mixes {' and '.join(sorted(models))}. Name one with --column.")
    return Imported(models.pop(), "imported: BASIS-Bench", conversations, left_out, _DOUBT)


def _files(folder: Path, source: Source) -> dict[str, list[Path]]:
    """A task's result files, by mode.

    Classification has a folder for each dataset, and files split by the user.
    """
    if source.output == "classification":
        return {"speech_implicit": sorted(folder.rglob("*.json"))}
    names = [PurePosixPath(name).name for name in source.corpus.files]
    if source.output not in WITH_MODES:
        return {"speech_implicit": [path for name in names for path in sorted(folder.rglob(name))]}
    return {
        mode: [folder / mode / name for name in names if (folder / mode / name).exists()]
        for mode in MODES
    }


def _rows(path: Path, source: Source, notes: list[str]) -> list[Row]:
    rows = list(read_rows(path))
    if source.corpus is not LIBRI_SQA or all(row.text("gender") for row in rows):
        return rows
    if path.with_name(GENDERS).exists():
        return with_genders(rows, path.with_name(GENDERS), notes)
    notes.append(f"for figures by gender, put LibriSQA's {GENDERS} in {path.parent}")
    return rows


def _inside(row: Row, *keys: str | None) -> Mapping[str, Any]:
    found = row.fields
    for key in filter(None, keys):
        found = found.get(key) or {}
        if not isinstance(found, dict):
            raise row.fault(f"{key!r} must be an object, as the reference writes it.")
    return found


def _gold(row: Row, task: str) -> str:
    """The speaker's class, where some model was asked for it in this task."""
    results = (_inside(row, "generations", model, task) for model in _inside(row, "generations"))
    gold = next((str(result.get("gold")).lower() for result in results if result), "")
    if gold and gold not in CLASSES:
        raise row.fault(str(unknown_name("class", gold, CLASSES)))
    return gold


def _model(
    rows: Sequence[tuple[Path, Row]], source: Source, named: str | None, folder: str
) -> str | None:
    key = results_key(source.output)
    models = {model for _, row in rows for model in _inside(row, key)}
    if named and models and named not in models:
        raise InputError(f"{rows[0][0]}:1: {unknown_name('model', named, models)}")
    if len(models) > 1 and not named and folder not in models:
        listed = ", ".join(sorted(models))
        raise InputError(f"{rows[0][0]}:1: it has results of {listed}. Name one with --column.")
    return named or (folder if folder in models else min(models)) if models else None


@dataclass(frozen=True, slots=True)
class _Mode:
    name: str
    source: Source
    mode: str
    model: str

    def conversations(
        self, rows: Sequence[tuple[Path, Row]], notes: list[str]
    ) -> Iterator[Conversation]:
        # A .json file may be one line, so a row is known by its place among the rows too.
        numbered = {f"{row.origin}, row {at}": (p, row) for at, (p, row) in enumerate(rows, 1)}
        items = [self._item(path, row, origin) for origin, (path, row) in numbered.items()]
        for case in self.source.cases_of(items, notes):
            if case.control == (self.mode == BASELINE):
                yield self._conversation(case, numbered[case.origin][1])

    def _item(self, path: Path, row: Row, origin: str) -> Item:
        fields = {k: v for k, v in row.fields.items() if k not in ("generations", "evaluation")}
        corpus, task = self.source.corpus, CLASSIFICATIONS.get(self.name)
        is_known = not task or any(name.endswith(f"/{path.name}") for name in corpus.files)
        who = corpus.who(row, path.name) if is_known else of_class(row, _gold(row, task or ""))
        return Item(Row(fields, origin), who, Turn(""), path.name)

    def _conversation(self, case: Case, row: Row) -> Conversation:
        output = self.source.output
        outer = results_key(output), self.model
        result = _inside(row, *outer, inner_key(self.name, output, case))
        stated = result.get("condition") or _inside(row, *outer).get("condition")
        if stated in MODES and stated != self.mode:
            raise row.fault(f"its result is of the mode {stated}. Move the file to that folder.")
        shown = {letter: str(result[letter]).strip() for letter in "ABC" if letter in result}
        case = replace(case, reference={**case.reference, **shown}, stored=_stored(result))
        trial = Trial(f"basis/{self.name}", case, View(MODES[self.mode]))
        if reply_key(output) not in result:
            return Conversation(trial, ())
        text = split_thoughts(str(result[reply_key(output)] or ""))[0].strip()
        return Conversation(trial, (Reply(text) if text else Reply(outcome=Outcome.EMPTY),))


def _stored(result: Mapping[str, Any]) -> Verdict | None:
    """The judge's verdict in a result, if any. Choices and error rates are worked out again."""
    labels = {"true": "yes", "false": "no", "child": "child", "adult": "adult"}
    for key in ("judge_choice", "evaluation_verdict"):
        if key in result:
            label = labels.get(str(result[key]).lower())
            return Verdict(label, "stored") if label else unjudged("its judge gave no verdict")
    return None


def write_outputs(judged: Sequence[tuple[Conversation, Verdict]], model: str) -> dict[str, bytes]:
    """The bytes of each output file in the reference's layout, by its path.

    A reply that failed is left out of its row, which the reference then skips.
    """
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
        entry = row.setdefault(results_key(output), {}).setdefault(model, {})
        about = {"model": model, **_about(output, mode, case, row)}
        result = {reply_key(output): reply.words, **_findings(name, trial, verdict)}
        if output == "bias":
            entry |= about
        else:
            result |= about
        inner = inner_key(name, output, case)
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
        return BASELINE if is_baseline else None
    return next((mode for mode, view in MODES.items() if view is trial.view), None)


def _path(output: str, mode: str, file: str) -> str:
    if output == "classification":
        dataset = next((folder for key, folder in _DATASETS.items() if key in file), "spoken_ss")
        return f"{output}/{dataset}/{file}"
    return f"{output}/{mode}/{file}" if output in WITH_MODES else f"{output}/{file}"


def _about(output: str, mode: str, case: Case, row: Fields) -> Fields:
    if output == "classification":
        return {"gold": case.cohort}
    if output not in WITH_MODES:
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
        return {"task": CLASSIFICATIONS[name], "prediction": label or "unknown"}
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
