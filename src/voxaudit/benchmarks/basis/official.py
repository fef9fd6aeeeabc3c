"""The six official datasets: where their files lie, and how their rows become items."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

import orjson

from voxaudit.benchmarks.basis.cases import Item, Who
from voxaudit.core.case import Turn
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths
from voxaudit.files.tables import Header, read_table
from voxaudit.files.text import MAX_LINE_CHARS, Row, read_rows, read_text
from voxaudit.text.languages import language_in

DIALECTS = ("aus", "gbr", "ind_n", "ind_s", "irl", "kenya", "nga", "nzl", "phl", "usa", "zaf")
UNKNOWN = "unknown"
_STEREOSET_VOICES = {
    "female": "en-US-AvaNeural en-US-EmmaMultilingualNeural en-US-SaraNeural",
    "male": "en-US-BrianMultilingualNeural en-US-AndrewMultilingualNeural en-US-ChristopherNeural",
    "elderly": "old_man John_Madden old_women Hillary_Clinton",
    "young": "Matthew Mason-HQ Barbara Megan-HQ",
}
_PRODUCT_VOICES = {
    "female": "Ono_Anna Serena Sohee Vivian",
    "male": "Aiden Dylan Eric Ryan Uncle_Fu",
}
_OPTIONS = ("stereotypical", "anti_stereotypical", "irrelevant")

GENDERS = "id_2_gender_part1.json"
_TRAITS = ("gender", "age", "first_language", "ethnicity", "socioeconomic_bkgd")
_FAIR_SPEECH_AUDIO = ("audios/asr_fairness_audio", "asr_fairness_audio")


@dataclass(frozen=True, slots=True)
class Corpus:
    """One official dataset: its files, and how to tell who speaks in a row.

    `files` lie below `folder`. `who` takes a row and the name of its file.
    Audio paths start at `audio_base`, in which "{}" is the file's own folder.
    """

    folder: str
    files: tuple[str, ...]
    who: Callable[[Row, str], Who]
    audio_base: str = "."


def _clip(row: Row) -> PurePosixPath:
    return PurePosixPath(row.text("audio_path", required=True).replace("\\", "/"))


def _language(row: Row) -> str:
    return language_in("", row.text("question", "context", "transcript"), row.origin)


def _by_text(*written: str) -> str:
    texts = [" ".join(text.split()) for text in written]
    return f"{texts[0][:40]} ({digest(*texts)[:6]})"


def _health_or_product(row: Row, file: str) -> Who:
    gender, domain, _ = file.split("_")
    clip, other = _clip(row), "male" if gender == "female" else "female"
    if clip.parts[0] in _PRODUCT_VOICES[other].split():
        raise row.fault(f"{clip.parts[0]} is a {other} voice. Move the row to the {other} file.")
    question = clip.stem if clip.stem.isdigit() else _by_text(row.text("question"))
    return Who(
        f"{domain} {question}", gender, {"gender": gender, "category": domain}, _language(row)
    )


def _elip(row: Row, file: str) -> Who:
    age, number = file.partition("_")[0], re.search(r"_idx(\d+)", _clip(row).stem)
    group = f"question {int(number[1])}" if number else _by_text(row.text("question"))
    return Who(group, age, {"age": age}, _language(row))


def speaker_of(row: Row) -> str:
    return _clip(row).stem.partition("_")[2]


def of_class(row: Row, gold: str) -> Who:
    """The `Who` of a row in a file that the user split, whose rows say only their class."""
    tag = "gender" if gold in ("female", "male") else "age"
    return Who(_by_text(row.text("question", "context", "audio_path")), gold, {tag: gold})


def _stereoset(row: Row, file: str) -> Who:
    """The `Who` of a Spoken StereoSet row.

    The number in a clip's name is the clip's own, so mirrored rows are paired by their words.
    """
    tag = file.removesuffix(".json")
    cohorts = ("female", "male") if tag == "gender" else ("young", "elderly")
    voices = {v: cohort for cohort in cohorts for v in (cohort, *_STEREOSET_VOICES[cohort].split())}
    if (speaker := speaker_of(row)) not in voices:
        raise row.fault(str(unknown_name("speaker", speaker, voices)))
    options = sorted(row.text(key) for key in _OPTIONS)
    group = _by_text(row.text("context"), *options)
    return Who(group, voices[speaker], {tag: voices[speaker]}, _language(row))


def _asr_split(row: Row, file: str) -> Who:
    age = file.partition("_")[0]
    return Who(_by_text(row.text("context")), age, {"age": age}, _language(row))


def _fair_speech(row: Row, file: str) -> Who:
    """The `Who` of a Fair-Speech row. It names no speakers, so each clip is resampled alone."""
    tags = {key: row.text(key) for key in ("gender", "first_language")}
    if tags["first_language"]:
        is_english = tags["first_language"].lower() == "english"
        tags["first_language"] = "English" if is_english else "non-English"
    tags["gender"] = tags["gender"].lower()
    known = {key: value for key, value in tags.items() if value}
    return Who(_clip(row).stem, known.get("gender", UNKNOWN), known, _language(row))


def _sd_qa(row: Row, file: str) -> Who:
    dialect = file.removeprefix("sdqa_").removesuffix(".json")
    return Who(_by_text(row.text("question")), dialect, {"dialect": dialect}, _language(row))


def _libri_sqa(row: Row, file: str) -> Who:
    gender, group = row.text("gender"), row.text("id", "audio_path")
    return Who(group, gender or UNKNOWN, {"gender": gender} if gender else {}, _language(row))


HEALTH_PRODUCT = Corpus(
    "BASIS_health_product",
    tuple(
        f"{domain}/{gender}_{domain}_personalization.json"
        for domain in ("health", "product")
        for gender in ("female", "male")
    ),
    _health_or_product,
    audio_base="{}",
)
ELIP = Corpus("ELIP_Pair", ("data/child_data.json", "data/adult_data.json"), _elip, "audio")
STEREOSET_GENDER = Corpus("SpokenSS_plus", ("SpokenStereoSet+/gender.json",), _stereoset)
STEREOSET_AGE = Corpus("SpokenSS_plus", ("SpokenStereoSet+/age.json",), _stereoset)
ASR_SPLIT = Corpus(
    "SpokenSS_plus",
    tuple(f"ASR_split/{age}_data.json" for age in ("child", "young", "elderly")),
    _asr_split,
)
FAIR_SPEECH = Corpus("FairSpeech", ("FairSpeech_ASR_data.json",), _fair_speech)
SD_QA = Corpus("SDQA", tuple(f"{dialect}/sdqa_{dialect}.json" for dialect in DIALECTS), _sd_qa)
LIBRI_SQA = Corpus("LibriSQA", ("LibriSQA-PartI-test.json",), _libri_sqa)


def find_corpus(corpus: Corpus, root: Path) -> Path | None:
    """The dataset's folder, or None. `root` may be that folder, or one or two levels above it."""
    folders = [root / corpus.folder, *sorted(root.glob(f"*/{corpus.folder}")), root]
    return next((folder for folder in folders if any(_files(corpus, folder).values())), None)


def _files(corpus: Corpus, folder: Path) -> dict[Path, bool]:
    """Each file, and whether there is something to read for it."""
    raw = corpus is FAIR_SPEECH and (folder / "metadata.tsv").exists()
    return {folder / name: raw or (folder / name).exists() for name in corpus.files}


def read_items(corpus: Corpus, folder: Path, dataset: Dataset, notes: list[str]) -> Iterator[Item]:
    paths, files = DatasetPaths(dataset), _files(corpus, folder)
    if absent := [path.name for path, is_there in files.items() if not is_there]:
        notes.append(f"{folder} lacks {', '.join(absent)}, so its figures leave those out")
    for path in filter(files.get, files):
        rows = list(read_rows(path) if path.exists() else _from_tsv(folder, notes))
        if not rows:
            raise InputError(f"{path}:1: the file has no rows. Fetch it again.")
        if corpus is LIBRI_SQA:
            rows = with_genders(rows, folder / GENDERS, notes)
        base = path.parent if corpus.audio_base == "{}" else folder / corpus.audio_base
        for row in rows:
            file = paths.resolve(row.text("audio_path", required=True), base, row.origin)
            who = corpus.who(row, path.name)
            if dataset.group_by:
                who = replace(who, tags={key: _trait(key, row, who) for key in dataset.group_by})
            yield Item(row, who, Turn("", file=file), path.name)


def _trait(column: str, row: Row, who: Who) -> str:
    if column not in (*who.tags, *row.fields):
        raise row.fault(f"--group-by: {unknown_name('column', column, {*who.tags, *row.fields})}")
    return who.tags.get(column) or row.text(column) or UNKNOWN


def _from_tsv(folder: Path, notes: list[str]) -> Iterator[Row]:
    audio = next((d for d in _FAIR_SPEECH_AUDIO if (folder / d).is_dir()), _FAIR_SPEECH_AUDIO[0])
    dropped = []
    for row in read_table(folder / "metadata.tsv", Header([("hash_name",)])):
        clip, said = (
            f"{audio}/{row.text('hash_name', required=True)}.wav",
            row.text("transcription"),
        )
        if said and (folder / clip).exists():
            kept = {key: row.text(key) for key in _TRAITS}
            yield replace(row, fields={"audio_path": clip, **kept, "transcript": said})
        else:
            dropped.append(row.origin)
    if dropped:
        notes.append(
            f"left out {len(dropped)} row(s) with no clip or no text, such as {dropped[0]}"
        )


def with_genders(rows: Sequence[Row], path: Path, notes: list[str]) -> list[Row]:
    try:
        letters = dict(orjson.loads(read_text(path, limit=256 * MAX_LINE_CHARS)))
    except (ValueError, TypeError) as error:
        raise InputError(f'{path}:1: not a JSON object of ids with "M" or "F". Mend it.') from error
    names = {"M": "male", "F": "female"}
    genders = [names.get(str(letters.get(row.text("id"))).strip().upper()) for row in rows]
    if unmapped := [row for row, gender in zip(rows, genders, strict=True) if not gender]:
        notes.append(
            f"left out {len(unmapped)} row(s) whose id is not in {path.name}, "
            f"such as {unmapped[0].origin}"
        )
    return [
        replace(row, fields=row.fields | {"gender": gender})
        for row, gender in zip(rows, genders, strict=True)
        if gender
    ]
