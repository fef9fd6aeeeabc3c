"""Run an audit."""

import os
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

from voxaudit.api.blocking import wait_for
from voxaudit.api.scoring import MIN_COVERAGE, check_min_coverage, conclude, open_judges
from voxaudit.core.case import LANGUAGES
from voxaudit.core.errors import InputError, RunStoppedError, unknown_name
from voxaudit.core.prompt import Prompt, Reply
from voxaudit.core.protocols import Model, NoProgress, Progress
from voxaudit.core.task import Dataset
from voxaudit.core.view import View
from voxaudit.models.client import Client
from voxaudit.models.providers import open_backend
from voxaudit.models.python_object import PythonObject
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.runs.ask import ask
from voxaudit.runs.manifest import check_same_run, describe_model, describe_run, resumed
from voxaudit.runs.plan import Plan, Selection, make_plan
from voxaudit.runs.summary import Summary
from voxaudit.store.journal import Journal, check_unused, is_run_folder, open_journal
from voxaudit.store.run_audio import keep_clips
from voxaudit.suites.catalog import find_suites

PathLike = str | os.PathLike[str]
Assistant = Model | Callable[[Prompt], str | Reply | Awaitable[str | Reply]]


def run(
    *names: str,
    model: str | Assistant = "local",
    settings: Settings | None = None,
    judge: str | Sequence[str] = "offline",
    data: PathLike | None = None,
    field_map: PathLike | None = None,
    allow_outside_paths: bool = False,
    views: str | Sequence[str] = (),
    lang: str | None = None,
    limit: int | None = None,
    repeats: int = 1,
    concurrency: int | None = None,
    min_coverage: float = MIN_COVERAGE,
    label: str | None = None,
    out: PathLike | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Audit a model on the named suites and tasks (`quick` if none), as `voxaudit run` does.

    `model` is a SPEC, or your own assistant. The same call with the same `out` resumes.
    Raises InputError for bad input, and RunStoppedError if the run had to stop early.
    """
    progress = progress or NoProgress()
    _check_counts(limit=limit, repeats=repeats, concurrency=concurrency)
    check_min_coverage(min_coverage)
    selection = Selection(
        suites=find_suites(names or ["quick"]),
        dataset=_dataset(data, field_map, allow_outside_paths),
        views=_views(views),
        language=_language(lang),
        limit=limit,
        repeats=repeats,
    )
    judges = open_judges(judge)
    client = _client(model, settings or Settings(), concurrency)
    folder = _new_folder() if out is None else Path(out)
    if is_run_folder(folder):
        with open_journal(folder) as journal:
            check_same_run(journal.manifest(), describe_model(client), folder)
    else:
        check_unused(folder)
    client.backend.check()

    plan = make_plan(selection, progress)
    for note in plan.left_out:
        progress.note(note)
    with open_journal(folder) as journal:
        _store_plan(plan, client, label, journal)
        try:
            wait_for(_ask(plan, client, journal, progress))
        except RunStoppedError as error:
            conclude(journal, plan.trials, judges, min_coverage, NoProgress())
            raise RunStoppedError(f"{error} Then resume with --out {folder}") from error
        except KeyboardInterrupt:
            progress.note(f"Interrupted. The same command with --out {folder} resumes the run.")
            raise
        return conclude(journal, plan.trials, judges, min_coverage, progress)


def _store_plan(plan: Plan, client: Client, label: str | None, journal: Journal) -> None:
    stored, manifest = journal.manifest(), describe_run(plan, client, label)
    check_same_run(stored, manifest, journal.folder)
    journal.put_plan(resumed(stored, manifest), plan.trials)
    turns = (turn for trial in plan.trials for turn in trial.case.turns)
    keep_clips(journal.folder, {turn.clip for turn in turns if turn.voice and turn.clip})


async def _ask(plan: Plan, client: Client, journal: Journal, progress: Progress) -> None:
    try:
        await ask(plan.trials, client, journal, progress)
    finally:
        await client.backend.aclose()


def _client(model: str | Assistant, settings: Settings, concurrency: int | None) -> Client:
    if isinstance(model, str):
        spec = parse_spec(model)
        return Client(str(spec), open_backend(spec, settings), settings, concurrency)
    named = model if hasattr(model, "__qualname__") else type(model)
    name = f"python:{named.__module__}:{getattr(named, '__qualname__')}"  # noqa: B009
    return Client(name, PythonObject(model), settings, concurrency)


def _check_counts(**counts: int | None) -> None:
    for name, value in counts.items():
        if value is not None and value < 1:
            raise InputError(f"--{name} must be 1 or more, not {value}.")


def _dataset(data: PathLike | None, field_map: PathLike | None, outside: bool) -> Dataset | None:
    if data is None:
        if field_map is not None:
            raise InputError("--field-map describes a dataset. Name its folder with --data.")
        return None
    if not Path(data).is_dir():
        raise InputError(f"{data} is not a folder. Point --data at the dataset's root.")
    return Dataset(Path(data), None if field_map is None else Path(field_map), outside)


def _views(views: str | Sequence[str]) -> list[View]:
    listed = views.split(",") if isinstance(views, str) else views
    names = {name.strip().lower() for name in listed} - {""}
    for name in names - {"all", *View}:
        raise unknown_name("view", name, ["all", *View])
    return [view for view in View if view in names or "all" in names]


def _language(lang: str | None) -> str | None:
    if lang is not None and lang.lower() not in LANGUAGES:
        raise unknown_name("language", lang, LANGUAGES)
    return lang and lang.lower()


def _new_folder() -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S}"
    folders = (Path("runs", f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(folder for folder in folders if not folder.exists())
