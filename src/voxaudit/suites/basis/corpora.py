"""The six official datasets: where their files lie, and who speaks in each row."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from voxaudit.core.digest import digest
from voxaudit.core.errors import unknown_name
from voxaudit.store.text_files import Row
from voxaudit.suites.basis.item import Who
from voxaudit.suites.languages import language_in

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


@dataclass(frozen=True, slots=True)
class Corpus:
    """`files` lie below `folder`. `who` takes a row and the name of its file.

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
    """For a file of the user's own splitting, whose rows say only their class."""
    tag = "gender" if gold in ("female", "male") else "age"
    return Who(_by_text(row.text("question", "context", "audio_path")), gold, {tag: gold})


def _stereoset(row: Row, file: str) -> Who:
    """The number in a clip's name is the clip's own, so mirrored rows are paired by their words."""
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
    """It names no speakers, so each clip is resampled alone."""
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
