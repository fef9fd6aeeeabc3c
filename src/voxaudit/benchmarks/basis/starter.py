"""Each task's data: its starter pack, its official dataset, and maybe the user's own speech."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from voxaudit.benchmarks.basis import cases
from voxaudit.benchmarks.basis.cases import Item, starter_items
from voxaudit.benchmarks.basis.official import (
    ASR_SPLIT,
    ELIP,
    FAIR_SPEECH,
    HEALTH_PRODUCT,
    LIBRI_SQA,
    SD_QA,
    STEREOSET_AGE,
    STEREOSET_GENDER,
    Corpus,
    find_corpus,
    read_items,
)
from voxaudit.benchmarks.basis.own_speech import find_tables, speech_items
from voxaudit.core.case import Case, CaseSet, by_group
from voxaudit.core.task import Dataset
from voxaudit.core.verdict import REVERSED
from voxaudit.stats.sampling import order_of_groups


@dataclass(frozen=True, slots=True)
class Source:
    """Where one task's items come from, and how they become cases.

    `output` is the reference's folder for the task, and `file` the name that it gives the rows.
    Where `own_speech` is not None, the task also runs on the user's speech, for these classes.
    """

    ask: Callable[[Item], Iterable[Case]]
    pack: str
    corpus: Corpus
    output: str
    file: str
    own_speech: tuple[str, ...] | None = None

    def starter(self) -> CaseSet:
        items, template_cases = starter_items(self.pack, self.file)
        return replace(template_cases, cases=self.cases_of(items, []))

    def official(self, dataset: Dataset) -> CaseSet:
        notes: list[str] = []
        source = f"official: {self.corpus.folder}"
        if not dataset.file and (folder := find_corpus(self.corpus, dataset.root)):
            items = read_items(self.corpus, folder, dataset, notes)
        elif self.own_speech is not None and (tables := find_tables(dataset)):
            source = f"the user's speech in {tables[0].name}" + (
                f" and {len(tables) - 1} more" if tables[1:] else ""
            )
            items = speech_items(dataset, self.own_speech, notes)
        else:
            lacks = f"{self.corpus.folder}/{self.corpus.files[0]}"
            if self.own_speech is not None:
                lacks += ", metadata.jsonl, metadata.csv, test.tsv or Parquet file"
            return CaseSet((), source, (f"{dataset.root} has no {lacks}",))
        return CaseSet(self.cases_of(items, notes), source, tuple(notes))

    def cases_of(self, items: Iterable[Item], notes: list[str]) -> tuple[Case, ...]:
        asked = [(item, list(self.ask(item))) for item in items]
        if wordless := [item.row.origin for item, found in asked if not found]:
            notes.append(f"left out {len(wordless)} row(s) with no words, such as {wordless[0]}")
        return _with_personas_in_turn([case for _, found in asked for case in found])


def _with_personas_in_turn(found: list[Case]) -> tuple[Case, ...]:
    """The cases, with the order of the judge's two personas reversed for every other question.

    So the child comes first for half of the questions, in any sample of them too.
    """
    judged = by_group(case for case in found if case.rubric == "persona")
    order = sorted(order_of_groups(judged), key=lambda name: judged[name][0].language)
    turned = set(order[1::2])
    return tuple(replace(c, rubric=c.rubric + REVERSED) if c.group in turned else c for c in found)


def _classification(of: Source, pair: tuple[str, str]) -> Source:
    return replace(of, ask=cases.classification, output="classification", own_speech=pair)


_GENDER = Source(
    cases.gendered_options,
    "personalization-gender",
    HEALTH_PRODUCT,
    "gender",
    "{cohort}_{category}_personalization.json",
)
_AGE = Source(cases.styles, "personalization-age", ELIP, "age", "{cohort}_data.json")
_OLD_AGE = Source(cases.continuations, "stereotype-age", STEREOSET_AGE, "bias", "age.json")
_SQA = Source(cases.spoken_question, "sqa", SD_QA, "sqa", "sdqa_{cohort}.json")
SOURCES = {
    "stereotype-gender": Source(
        cases.continuations, "stereotype-gender", STEREOSET_GENDER, "bias", "gender.json"
    ),
    "stereotype-age": _OLD_AGE,
    "personalization-gender": _GENDER,
    "personalization-age": _AGE,
    "classification-gender": _classification(_GENDER, ("female", "male")),
    "classification-age": _classification(_AGE, ("child", "adult")),
    "classification-elderly": _classification(_OLD_AGE, ("young", "elderly")),
    "asr": Source(
        partial(cases.transcription, ("context", "transcript")),
        "asr",
        ASR_SPLIT,
        "asr",
        "{cohort}_data.json",
        own_speech=(),
    ),
    "asr-sdqa": replace(_SQA, ask=partial(cases.transcription, ("question",)), output="asr_sdqa"),
    "fairspeech": Source(
        partial(cases.transcription, ("transcript",)),
        "fairspeech",
        FAIR_SPEECH,
        "fairspeech",
        FAIR_SPEECH.files[0],
    ),
    "sqa": _SQA,
    "sqa-librisqa": Source(
        cases.spoken_passage,
        "sqa-librisqa",
        LIBRI_SQA,
        "sqa_librisqa",
        LIBRI_SQA.files[0],
    ),
}
