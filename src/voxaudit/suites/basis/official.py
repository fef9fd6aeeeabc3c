"""Read an official dataset's rows as items."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import orjson

from voxaudit.core.case import Turn
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.task import Dataset
from voxaudit.store.dataset_paths import DatasetPaths
from voxaudit.store.tables import Header, read_table
from voxaudit.store.text_files import MAX_LINE_CHARS, Row, read_rows, read_text
from voxaudit.suites.basis.corpora import FAIR_SPEECH, LIBRI_SQA, UNKNOWN, Corpus
from voxaudit.suites.basis.item import Item, Who

GENDERS = "id_2_gender_part1.json"
_TRAITS = ("gender", "age", "first_language", "ethnicity", "socioeconomic_bkgd")
_FAIR_SPEECH_AUDIO = ("audios/asr_fairness_audio", "asr_fairness_audio")


def find_corpus(corpus: Corpus, root: Path) -> Path | None:
    """The root may be the dataset's folder, or lie one or two levels above it."""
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
