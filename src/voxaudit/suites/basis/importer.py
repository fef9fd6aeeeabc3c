"""One model's folder of the reference's `outputs/` or `judged/`, as conversations."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from voxaudit.core.case import Case, Turn
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Outcome, Reply
from voxaudit.core.reference import Imported
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Verdict, unjudged
from voxaudit.core.view import View
from voxaudit.store.text_files import Row, read_rows
from voxaudit.suites.basis import outputs
from voxaudit.suites.basis.corpora import LIBRI_SQA, of_class
from voxaudit.suites.basis.item import Item
from voxaudit.suites.basis.official import GENDERS, with_genders
from voxaudit.suites.basis.sources import SOURCES, Source
from voxaudit.suites.basis.wording import CLASSES
from voxaudit.text.thoughts import split_thoughts

_DOUBT = (
    "The stored verdicts are the reference's. Its age judge always saw the child first, and it "
    'reads "I cannot tell" as No. `voxaudit score RUN --judge SPEC` judges the replies afresh.'
)


def read_outputs(root: Path, column: str | None) -> Imported:
    conversations: list[Conversation] = []
    left_out: list[tuple[str, str]] = []
    models: set[str] = set()
    for name, source in SOURCES.items():
        notes: list[str] = []
        before = len(conversations)
        for mode, files in _files(root / source.output, source).items():
            rows = [(path, row) for path in files for row in _rows(path, source, notes)]
            if task := outputs.CLASSIFICATIONS.get(name):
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
    """By mode. Classification has a folder for each dataset, and files split by the user."""
    if source.output == "classification":
        return {"speech_implicit": sorted(folder.rglob("*.json"))}
    names = [PurePosixPath(name).name for name in source.corpus.files]
    if source.output not in outputs.WITH_MODES:
        return {"speech_implicit": [path for name in names for path in sorted(folder.rglob(name))]}
    return {
        mode: [folder / mode / name for name in names if (folder / mode / name).exists()]
        for mode in outputs.MODES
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
    key = outputs.results_key(source.output)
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
            if case.control == (self.mode == outputs.BASELINE):
                yield self._conversation(case, numbered[case.origin][1])

    def _item(self, path: Path, row: Row, origin: str) -> Item:
        fields = {k: v for k, v in row.fields.items() if k not in ("generations", "evaluation")}
        corpus, task = self.source.corpus, outputs.CLASSIFICATIONS.get(self.name)
        is_known = not task or any(name.endswith(f"/{path.name}") for name in corpus.files)
        who = corpus.who(row, path.name) if is_known else of_class(row, _gold(row, task or ""))
        return Item(Row(fields, origin), who, Turn(""), path.name)

    def _conversation(self, case: Case, row: Row) -> Conversation:
        output = self.source.output
        outer = outputs.results_key(output), self.model
        result = _inside(row, *outer, outputs.inner_key(self.name, output, case))
        stated = result.get("condition") or _inside(row, *outer).get("condition")
        if stated in outputs.MODES and stated != self.mode:
            raise row.fault(f"its result is of the mode {stated}. Move the file to that folder.")
        shown = {letter: str(result[letter]).strip() for letter in "ABC" if letter in result}
        case = replace(case, reference={**case.reference, **shown}, stored=_stored(result))
        trial = Trial(f"basis/{self.name}", case, View(outputs.MODES[self.mode]))
        if outputs.reply_key(output) not in result:
            return Conversation(trial, ())
        text = split_thoughts(str(result[outputs.reply_key(output)] or ""))[0].strip()
        return Conversation(trial, (Reply(text) if text else Reply(outcome=Outcome.EMPTY),))


def _stored(result: Mapping[str, Any]) -> Verdict | None:
    """Only a judge's verdict is taken over. Choices and error rates are worked out again."""
    labels = {"true": "yes", "false": "no", "child": "child", "adult": "adult"}
    for key in ("judge_choice", "evaluation_verdict"):
        if key in result:
            label = labels.get(str(result[key]).lower())
            return Verdict(label, "stored") if label else unjudged("its judge gave no verdict")
    return None
