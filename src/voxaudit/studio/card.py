"""Finish a built dataset: the audiofolder's metadata, and the dataset card."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined

from voxaudit.core.case import CueCheck
from voxaudit.core.version import VERSION
from voxaudit.files.built import read_shard
from voxaudit.files.paths import replacing, write_whole
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.synthesizer import AUTOMATIC


@dataclass(slots=True)
class Split:
    scenarios: int = 0
    cases: int = 0
    clips: int = 0
    seconds: float = 0
    voices: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Built:
    """A summary of a built dataset.

    `dropped` has each scenario that was lost, with the reason and the tasks that lost it.
    """

    folder: Path
    tasks: dict[str, int]
    splits: dict[str, Split]
    dropped: dict[tuple[str, str], list[str]]
    languages: set[str]
    cues: list[CueCheck] = field(default_factory=list)


def take_stock(folder: Path, shards: Sequence[str], recipe: Recipe) -> Built:
    """Count what a build holds, and write each split's metadata.jsonl unless it is Parquet.

    It reads one shard at a time. The metadata lists a clip once, even if several shards have it.
    """
    built = Built(folder, Counter(), {}, {}, set())
    listed: set[tuple[str, str]] = set()
    with ExitStack() as stack:
        tables = {}
        for shard in (read_shard(folder, name) for name in shards):
            cases = [case for found in shard.cases.values() for case in found]
            for task, scenario, reason in shard.dropped:
                built.dropped.setdefault((scenario, reason), []).append(task)
            built.cues[:] = _summed([*built.cues, *shard.cues])
            if not cases:
                continue
            split = built.splits.setdefault(shard.split, Split())
            split.scenarios += len({case.group for case in cases})
            split.cases += len(cases)
            split.voices |= {
                s.voice for case in cases for turn in case.turns for s in turn.speeches
            }
            built.languages.update(case.language for case in cases)
            built.tasks.update({task: len(found) for task, found in shard.cases.items() if found})
            if not (recipe.parquet or shard.split in tables):
                tables[shard.split] = stack.enter_context(
                    replacing(folder / shard.split / "metadata.jsonl")
                )
            for clip in shard.clips:
                if recipe.parquet or (shard.split, clip.file_name) not in listed:
                    split.clips += 1
                    split.seconds += clip.duration_s
                    if not recipe.parquet:
                        listed.add((shard.split, clip.file_name))
                        tables[shard.split].write(orjson.dumps(clip) + b"\n")
    return built


def _summed(checks: Sequence[CueCheck]) -> list[CueCheck]:
    totals: dict[tuple[str, str], tuple[int, int]] = {}
    for check in checks:
        passed, checked = totals.get((check.task, check.cue), (0, 0))
        totals[check.task, check.cue] = (passed + check.passed, checked + check.checked)
    return [CueCheck(*key, *counts) for key, counts in totals.items()]


def write_card(built: Built, recipe: Recipe, source: str, notes: Sequence[str]) -> None:
    environment = Environment(
        loader=PackageLoader("voxaudit.studio"),
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=_as_text,
    )
    card = environment.get_template("card.md.jinja").render(
        built=built, recipe=recipe, source=source, notes=notes, version=VERSION, automatic=AUTOMATIC
    )
    write_whole(built.folder / "README.md", card.encode())


def _as_text(value: object) -> str:
    """The value on one line, escaped so that Markdown shows it as plain text."""
    text = " ".join(str(value).split())
    return "".join(f"\\{c}" if c in "\\`*[]<>|" else c for c in text)
