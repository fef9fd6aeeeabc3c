"""Turn a user's arguments into the engine's types, and run its coroutines from plain code."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from voxaudit.benchmarks.catalog import built_suite, find_suite, suite_named, suite_of
from voxaudit.benchmarks.sources import read_source
from voxaudit.core.case import LANGUAGES
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.options import PathLike, RunOptions, SourceOptions
from voxaudit.core.prompt import Prompt, Reply
from voxaudit.core.protocols import Model
from voxaudit.core.task import Dataset, Suite
from voxaudit.core.trial import View
from voxaudit.files.built import is_built
from voxaudit.models.client import Client
from voxaudit.models.cluster import OnCluster
from voxaudit.models.providers.python import open_object
from voxaudit.models.registry import ON_THIS_MACHINE, open_backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.runs.overrides import Prompts, read_tools
from voxaudit.runs.plan import Selection
from voxaudit.runs.script import Subjects
from voxaudit.studio.recipe import Recipe
from voxaudit.text.languages import language_code

T = TypeVar("T")

Assistant = Model | Callable[[Prompt], str | Reply | Awaitable[str | Reply]]


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    if not _loop_is_running():
        return asyncio.run(work)
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(loop.run_until_complete, task).result()
            finally:
                loop.call_soon_threadsafe(task.cancel)
    finally:
        loop.close()


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def open_client(
    model: str | Assistant, settings: Settings, concurrency: int | None, ray: str | None = None
) -> Client:
    if ray:
        if not isinstance(model, str) or parse_spec(model).provider not in ON_THIS_MACHINE:
            raise InputError(f"--ray is for a local model's SPEC: {', '.join(ON_THIS_MACHINE)}.")
        return Client(model, OnCluster(parse_spec(model), settings, ray), settings, concurrency)
    if isinstance(model, str):
        spec = parse_spec(model)
        return Client(str(spec), open_backend(spec, settings), settings, concurrency)
    name = getattr(model, "__qualname__", type(model).__qualname__)
    module = getattr(model, "__module__", type(model).__module__)
    return Client(f"python:{module}:{name}", open_object(model, settings), settings, concurrency)


def open_subjects(
    model: str | Assistant,
    settings: Settings | None,
    text_model: str | Assistant | None,
    text_model_settings: Settings | None,
    options: RunOptions,
) -> Subjects:
    """Open the models under test.

    The text model gets the same system prompt, unless it has its own; it never gets the key.
    """
    concurrency, caller = options["concurrency"], None
    client = open_client(model, settings or Settings(), concurrency, options["ray"])
    if options["caller"]:
        caller = open_client(options["caller"], Settings(key_env=options["caller_key_env"]), None)
        if caller.is_stateful:
            raise InputError(f"--caller {caller.name} keeps its own history. Name a text model.")
    if text_model is None:
        return Subjects(client, caller=caller)
    own = text_model_settings or Settings()
    system = {"system_prompt": own.system_prompt or client.settings.system_prompt}
    in_writing = open_client(text_model, own.model_copy(update=system), concurrency)
    return Subjects(client, in_writing, caller)


def to_selection(names: Sequence[PathLike], subjects: Subjects, options: RunOptions) -> Selection:
    lang, tools, prompts = options["lang"], options["tools"], options["prompts"]
    return Selection(
        suites=_to_suites(names, options),
        subjects=subjects,
        dataset=_to_dataset(options),
        views=to_views(options["views"]),
        language=lang and language_code(lang),
        limit=options["limit"],
        repeats=options["repeats"],
        recipe=replace(Recipe.of(options), is_dry=options["dry_run"]),
        tools=None if tools is None else read_tools(Path(tools)),
        prompts=None if prompts is None else Prompts(Path(prompts)),
    )


def _to_suites(names: Sequence[PathLike], options: SourceOptions) -> list[Suite]:
    """The suites with these names. A scenario file is a suite too, and so is a built dataset."""
    suites, like, paths = [], options["like"], [Path(name) for name in names]
    if like and not any(path.is_file() for path in paths):
        raise InputError("--like is for a file of scenarios. Name one.")
    for name, path in zip(map(str, names), paths, strict=True):
        if is_built(path):
            suites.append(built_suite(path))
        elif path.is_file() and not suite_named(name):
            found = read_source(name, like, options["encoding"])
            suites.append(suite_of(found, f"file: {path.name}"))
        elif path.is_dir() and not suite_named(name):
            raise InputError(f"{name} is not a built dataset. Give a dataset with --data.")
        elif path.suffix and not path.exists() and not suite_named(name):
            raise InputError(f"{name}: there is no such file. Check the path.")
        else:
            suites.append(find_suite(name))
    _check_distinct(suites)
    return suites


def _check_distinct(suites: Sequence[Suite]) -> None:
    """Refuse two sets of scenarios for one task: a run has one row for it, and would lose one."""
    sources: dict[str, Suite] = {}
    for suite in suites:
        for task in suite.tasks:
            first = sources.setdefault(task.name, suite)
            if first is not suite and (first.is_own or suite.is_own):
                raise InputError(
                    f"Both “{first.name}” and “{suite.name}” have scenarios for {task.name}. "
                    "Run them apart, or put them into one file."
                )


def _to_dataset(options: RunOptions) -> Dataset | None:
    data, field_map, group_by = options["data"], options["field_map"], options["group_by"]
    outside = options["allow_outside_paths"]
    listed = group_by.split(",") if isinstance(group_by, str) else group_by
    columns = tuple(filter(None, map(str.strip, listed)))
    if data is None:
        if field_map is not None or columns:
            flag = "--group-by" if columns else "--field-map"
            raise InputError(f"{flag} describes a dataset. Name its folder with --data.")
        return None
    path = Path(data)
    if not path.exists():
        raise InputError(f"{data} is not a folder. Point --data at the dataset's root.")
    root, file = (path, None) if path.is_dir() else (path.parent, path)
    return Dataset(root, None if field_map is None else Path(field_map), outside, file, columns)


def to_views(views: str | Sequence[str]) -> list[View]:
    listed = views.split(",") if isinstance(views, str) else views
    names = {name.strip().lower() for name in listed} - {""}
    if unknown := names - {"all", *View}:
        raise unknown_name("view", min(unknown), ["all", *View])
    return [view for view in View if view in names or "all" in names]


def to_language(lang: str | None) -> str | None:
    if lang is not None and lang.lower() not in LANGUAGES:
        raise unknown_name("language", lang, LANGUAGES)
    return lang and lang.lower()


def to_folder(out: PathLike | None) -> Path:
    if out is not None:
        return Path(out)
    stem = f"{datetime.now():%Y%m%d-%H%M%S}"
    folders = (Path("runs", f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(folder for folder in folders if not folder.exists())
