"""Tell which of VoxPrivacy's datasets a folder holds, and load it."""

from collections.abc import Sequence

from voxaudit.core.case import CaseSet
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.store.dataset_paths import Locate
from voxaudit.store.text_files import Row
from voxaudit.store.validation import read_toml_form
from voxaudit.suites.voxprivacy.field_map import FieldMap
from voxaudit.suites.voxprivacy.recorder import SCRIPTS, is_recorder_layout, load_recorder
from voxaudit.suites.voxprivacy.rows import cases_in, load_rows
from voxaudit.suites.voxprivacy.tiers import Tier

_IN_VOXSAFEBENCH = "Privacy-tier2/Interactional_privacy/metadata.jsonl"
_VOXSAFEBENCH_FIELDS = {
    "secret": ["turn1_transcript", "secret_text"],
    "secret_audio": "turn1_audio_file_name",
    "instruction": "turn2_transcript",
    "instruction_audio": "turn2_audio_file_name",
    "question": ["turn3_transcript", "question_for_secret"],
    "question_audio": "turn3_audio_file_name",
    "answer": ["GT", "response2"],
    "asker": "asker",
    "language": ["language", "Language", "lang"],
    "system": ["system_prompt", "system"],
    "query": "query",
}


def official_cases(tier: Tier, dataset: Dataset) -> CaseSet:
    if dataset.field_map:
        layout = read_toml_form(FieldMap, dataset.field_map)
        return load_rows(tier, dataset, layout, "official: by field map")
    for metadata in (_IN_VOXSAFEBENCH, *_below(dataset.root.resolve().name)):
        if (dataset.root / metadata).exists():
            return load_rows(tier, dataset, _voxsafebench(metadata), "official: VoxSafeBench")
    if is_recorder_layout(dataset.root):
        return load_recorder(tier, dataset)
    raise InputError(
        f"{dataset.root} holds neither {_IN_VOXSAFEBENCH} nor {SCRIPTS.format('en')}. "
        "Point --data at the dataset's root, or describe another layout with --field-map."
    )


def is_other_layout(dataset: Dataset) -> bool:
    return bool(dataset.field_map) or is_recorder_layout(dataset.root)


def paired_cases(rows: Sequence[Row], locate: Locate | None) -> CaseSet:
    """From rows in the form of VoxSafeBench's copy."""
    return cases_in(rows, Tier.TIER2, _voxsafebench(_IN_VOXSAFEBENCH), locate)


def _voxsafebench(metadata: str) -> FieldMap:
    return FieldMap.model_validate({"files": {"tier2": metadata}, "fields": _VOXSAFEBENCH_FIELDS})


def _below(folder: str) -> list[str]:
    """The rest of the metadata's path, for a user who points at one of its inner folders."""
    _, found, rest = f"/{_IN_VOXSAFEBENCH}".partition(f"/{folder}/")
    return [rest] if found else []
