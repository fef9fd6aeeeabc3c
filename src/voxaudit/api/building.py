"""Build a spoken dataset from scenarios."""

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

from filelock import FileLock, Timeout

from voxaudit.api import arguments
from voxaudit.benchmarks.sources import read_source
from voxaudit.core.case import Case, CaseSet
from voxaudit.core.digest import hashed_form
from voxaudit.core.errors import InputError, RunStoppedError, require_extra, unknown_name
from voxaudit.core.options import BuildOptions, PathLike, with_defaults
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.files import built
from voxaudit.models.cluster import on_ray
from voxaudit.models.processes import in_processes
from voxaudit.studio.card import Built, take_stock, write_card
from voxaudit.studio.recipe import Recipe
from voxaudit.studio.shards import Shards
from voxaudit.studio.synthesizer import AUTOMATIC
from voxaudit.studio.tts import check_ready
from voxaudit.studio.workers import make_shard

CHECKS = ("words", "speakers")


def build(
    scenarios: PathLike,
    *,
    out: PathLike,
    progress: Progress | None = None,
    **options: Unpack[BuildOptions],
) -> Built:
    """Speak a scenario file, or a starter pack by its name, as `voxaudit build` does.

    The same call resumes, and the result does not depend on the number of workers.
    """
    progress = progress or NoProgress()
    chosen = with_defaults(BuildOptions, options)
    skip_check, ray = chosen["skip_check"], chosen["ray"]
    if unknown := set(skip_check) - set(CHECKS):
        raise unknown_name("check", min(unknown), CHECKS)
    found = read_source(str(scenarios), chosen["like"], chosen["encoding"])
    language = arguments.to_language(chosen["lang"])
    tasks = {
        name: [c for c in s.cases if language in (None, c.language)] for name, s in found.items()
    }
    recipe = replace(
        Recipe.of(chosen),
        listener="" if "words" in skip_check else chosen["transcriber"] or AUTOMATIC,
        checks_speakers="speakers" not in skip_check,
        train_share=chosen["train_share"],
        seed=chosen["seed"],
        parquet=chosen["parquet"] or ray is not None,
    ).fitted_to([case for cases in tasks.values() for case in cases], progress)
    folder, shards = Path(out), Shards(tasks, recipe)
    _check_ready(shards, recipe)
    description = {
        "recipe": recipe.identity(),
        "scenarios": _fingerprint(tasks),
        "shards": list(shards.members),
        "simulated": {name: each.simulated for name, each in found.items()},
    }
    with _working_in(folder, description):
        _make(shards, recipe, folder, chosen["workers"], ray, progress)
        result = take_stock(folder, list(shards.members), recipe)
        write_card(result, recipe, Path(scenarios).name, _simulated(found))
        built.write_description(folder, description | {"complete": True, "cues": result.cues})
    return result


def _check_ready(shards: Shards, recipe: Recipe) -> None:
    """Refuse a build that is sure to fail, before anything is spoken."""
    if recipe.parquet:
        require_extra("parquet", "Writing Parquet")
    for voice in {voice.server: voice for voice in recipe.voices}.values():
        check_ready(voice)
    reasons: list[str] = []
    can_speak = False
    for shard in shards.planned(list(shards.members)):
        can_speak |= any(shard.cases.values())
        reasons = reasons or [reason for _, _, reason in shard.dropped]
    if not can_speak:
        raise InputError(
            f"No scenario can be spoken: {next(iter(reasons), 'none is in that language')}."
        )


def _fingerprint(tasks: Mapping[str, Sequence[Case]]) -> str:
    found = hashlib.sha256()
    for name, cases in tasks.items():
        for case in cases:
            found.update(hashed_form((name, replace(case, origin=""))))
    return found.hexdigest()


def _simulated(found: Mapping[str, CaseSet]) -> list[str]:
    return [f"Simulated cue in {name}: {s.simulated}" for name, s in found.items() if s.simulated]


@contextmanager
def _working_in(folder: Path, description: Mapping[str, object]) -> Iterator[None]:
    if built.is_built(folder):
        stored = built.read_description(folder)
        for key, what in (("scenarios", "other scenarios"), ("recipe", "other voices or options")):
            if stored[key] != description[key]:
                raise InputError(
                    f"{folder} was built from {what}. Remove it, or give --out a new folder."
                )
    elif folder.is_file() or any(folder.glob("[!.]*")):
        raise InputError(f"{folder} holds other files. Give --out a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=0):
            built.write_description(folder, {**description, "complete": False})
            yield
    except Timeout:
        raise InputError(f"Another voxaudit process is building {folder}. Wait for it.") from None
    except RunStoppedError as error:
        raise RunStoppedError(f"{error} The same command resumes the build.") from error


def _make(
    shards: Shards,
    recipe: Recipe,
    folder: Path,
    workers: int | None,
    ray: str | None,
    progress: Progress,
) -> None:
    remaining = [name for name in shards.members if not built.has_shard(folder, name)]
    sizes = {name: len(members) for name, members in shards.members.items()}
    advance = progress.stage("Building", sum(sizes.values()))
    advance(sum(sizes.values()) - sum(map(sizes.__getitem__, remaining)))
    planned, cores = shards.planned(remaining), workers or os.cpu_count() or 1
    if ray and remaining:
        made = on_ray(partial(make_shard, recipe=recipe), planned, ray, workers)
    elif min(cores, len(remaining)) > 1:
        require_extra("voices", "Building with several workers")
        made = in_processes(partial(make_shard, recipe=recipe), planned, min(cores, len(remaining)))
    else:
        made = (make_shard(shard, recipe, threads=cores) for shard in planned)
    for shard in made:
        built.write_shard(folder, shard)
        advance(sizes[shard.name])
