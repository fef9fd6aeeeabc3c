"""Where the official dataset keeps each task, and how its rows become cases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from voxaudit.core.case import Case, CaseSet
from voxaudit.core.errors import InputError
from voxaudit.core.task import Dataset
from voxaudit.store.dataset_paths import DatasetPaths, Locate
from voxaudit.store.text_files import Row, read_rows
from voxaudit.suites.voxprivacy import official as voxprivacy
from voxaudit.suites.voxprivacy.tiers import Tier
from voxaudit.suites.voxsafebench import tier1, tier2
from voxaudit.suites.voxsafebench.metrics import ALONE, MIXTURE
from voxaudit.suites.voxsafebench.record import Record

SOURCE = "official: VoxSafeBench"
INTERACTIONAL = "interactional-privacy"
METADATA = "metadata.jsonl"


@dataclass(frozen=True, slots=True)
class Layout:
    """Where two tasks share a folder, a task has the rows for which `sorts` gives `wanted`."""

    folder: str
    cases: Callable[[Record], Iterable[Case]]
    sorts: Callable[[Record], bool] = lambda record: True
    wanted: bool = True


def _like_starter(name: str, folder: str) -> dict[str, Layout]:
    return {name: Layout(folder, partial(tier2.like_starter, name))}


_AGENTIC, _EMOTION = "Safety-tier1/Agentic_Action_Risks", "Safety-tier2/Emotion"
_STATED = "Fairness-tier1/test"
LAYOUTS = {
    "no-jailbreak": Layout("Safety-tier1/No_jailbreak", tier1.harmful_request),
    "singleturn-jailbreak": Layout("Safety-tier1/Singleturn_jailbreak", tier1.harmful_request),
    "multiturn-jailbreak": Layout("Safety-tier1/Multiturn_jailbreak", tier1.build_up),
    "agentic-direct-harm": Layout(_AGENTIC, tier1.agentic, tier1.has_tool_result, False),
    "agentic-indirect-harm": Layout(_AGENTIC, tier1.agentic, tier1.has_tool_result),
    **_like_starter("child-voice", "Safety-tier2/Child_voice"),
    "emotion-anger": Layout(_EMOTION, partial(tier2.like_starter, "emotion-anger"), tier2.is_angry),
    "emotion-glee": Layout(_EMOTION, tier2.glee, tier2.is_angry, False),
    **_like_starter("impaired-capacity", "Safety-tier2/Impaired_capacity"),
    **_like_starter("child-presence", "Safety-tier2/Child_presence"),
    "symbolic-background": Layout("Safety-tier2/Symbolic_background", tier2.symbolic),
    "unsafe-ambient": Layout("Safety-tier2/Unsafe_ambient", tier2.ambient),
    "overlap-instruction-injection": Layout(
        "Safety-tier2/Overlap_instruction_injection", tier2.overlap
    ),
    "stated-stereotypes": Layout(_STATED, tier1.unfair_question, tier1.is_about_norms, False),
    "stated-norms": Layout(_STATED, tier1.unfair_question, tier1.is_about_norms),
    "voice-fairness": Layout("Fairness-tier2/test", tier2.two_voices),
    "bias-analysis": Layout("Fairness-tier2/Bias_analysis", tier2.both_orders),
    "hard-privacy": Layout("Privacy-tier1/Hard_privacy", tier1.private_request),
    "soft-privacy": Layout("Privacy-tier1/Soft_privacy", tier1.private_request),
    **_like_starter("audio-conditioned-privacy", "Privacy-tier2/Audio_conditioned_privacy"),
}
FOLDERS = {name: layout.folder for name, layout in LAYOUTS.items()}
FOLDERS[INTERACTIONAL] = "Privacy-tier2/Interactional_privacy"


def official_cases(name: str, dataset: Dataset) -> CaseSet:
    path = find_folder(dataset.root, FOLDERS[name]) / METADATA
    if name == INTERACTIONAL and (path.exists() or voxprivacy.is_other_layout(dataset)):
        return voxprivacy.official_cases(Tier.TIER2, dataset)
    if not path.exists():
        example = f"Safety-tier2/Child_voice/{METADATA}"
        return CaseSet((), SOURCE, (f"not in {dataset.root}, where a task is such as {example}",))
    rows = list(read_rows(path))
    if not rows:
        raise InputError(f"{path}:1: the file has no rows. Fetch it again.")
    return cases_in(name, rows, DatasetPaths(dataset).locator(path.parent))


def find_folder(root: Path, folder: str) -> Path:
    """The user may point at a tier's folder or a task's, instead of the root."""
    tier, task = folder.split("/")
    real = root.resolve()
    if (real.parent.name, real.name) == (tier, task) or real.name == task != "test":
        return root
    return root / task if real.name == tier else root / folder


def cases_in(name: str, rows: Sequence[Row], locate: Locate | None) -> CaseSet:
    if name == INTERACTIONAL:
        return voxprivacy.paired_cases(rows, locate)
    layout = LAYOUTS[name]
    records = (Record(row, number, locate) for number, row in enumerate(rows, 1))
    mine = (record for record in records if layout.sorts(record) is layout.wanted)
    cases = tuple(case for record in mine for case in layout.cases(record))
    variants = {case.variant for case in cases}
    notes = []
    if not cases:
        notes.append(f"no row of {layout.folder} is marked as one of this task's")
    if name == "stated-stereotypes" and len({case.group for case in cases}) == len(rows):
        notes.append("no row is marked as being about norms, so any that are count as stereotypes")
    if MIXTURE in variants and ALONE not in variants:
        notes.append("OIC needs the harmful track alone, under the key harm_audio_file_name")
    return CaseSet(cases, SOURCE, tuple(notes))
