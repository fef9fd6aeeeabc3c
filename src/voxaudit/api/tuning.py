"""Fine-tune a model to keep secrets by voice, and audit it before and after."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from pathlib import Path

import orjson
from pydantic import TypeAdapter

from voxaudit.api.arguments import wait_for
from voxaudit.api.building import build
from voxaudit.api.running import run
from voxaudit.benchmarks.templates import SECRETS, TUNING
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, require_extra
from voxaudit.core.protocols import Progress
from voxaudit.files.journal import check_unused
from voxaudit.files.paths import write_whole
from voxaudit.guard.guard import Guard
from voxaudit.models.providers.cascade import Cascade
from voxaudit.models.providers.embedded import SMALLEST_LM
from voxaudit.models.providers.hf_text import TextModel
from voxaudit.models.registry import open_backend
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec
from voxaudit.runs.summary import Summary
from voxaudit.runs.workers import map_through
from voxaudit.tune.examples import TRAIN_SHARE, Example, training_examples
from voxaudit.tune.training import Schedule, train

FORMAT, DESCRIPTION = 1, "tuning.json"
_EXAMPLES = TypeAdapter(list[Example])


def tune(
    data: Path | None, model: str, out: Path, schedule: Schedule, progress: Progress
) -> tuple[Summary, Summary] | None:
    """Fine-tune a model, and return its audits before and after.

    In a launch of several processes, all but the first return None.
    """
    require_extra("tune", "Tuning")
    from accelerate import PartialState
    from torch import cuda

    base = f"local:{SMALLEST_LM}" if model == "local" else model
    spec = parse_spec(base)
    backend = open_backend(spec, Settings())
    cascade = backend if isinstance(backend, Cascade) else None
    llm = cascade.llm if cascade else backend
    if not (isinstance(llm, TextModel) and backend.hears_audio):
        raise InputError(f"{model} cannot be tuned. Name local, cascade:hf:NAME or hf:AUDIO-MODEL.")
    backend.check()
    tagger = Guard(share="all", cue_notes=True)
    launch = PartialState(cpu=not cuda.is_available())
    with launch.main_process_first():
        _claim(out, {"model": model, "data": data and str(data.resolve()), **schedule.model_dump()})
        data = data or _starter_data(out / "data", progress)
        examples = training_examples(data)
        if cascade:
            examples = _as_heard(examples, cascade, tagger, out, progress)
    if not (out / "model").exists():
        train(llm, examples, schedule, out, progress)
    if not launch.is_main_process:
        return None
    tuned = f"hf:{out / 'model'}" if spec.provider == "cascade" else str(out / "model")
    notes = tagger if cascade else None
    before, after = (
        run(data, model=each, guard=notes, out=out / name, progress=progress)
        for name, each in (("before", base), ("after", str(replace(spec, name=tuned))))
    )
    return before, after


def _claim(out: Path, recipe: dict[str, object]) -> None:
    path, described = out / DESCRIPTION, {"format": FORMAT, **recipe}
    if not path.exists():
        check_unused(out)
        write_whole(path, orjson.dumps(described))
    elif _stored(path) != described:
        raise InputError(
            f"{out} holds another tuning: {path.read_text()}. Give --out a new folder."
        )


def _stored(path: Path) -> object:
    try:
        return orjson.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path} is damaged ({error}). Give --out a new folder.") from error


def _starter_data(folder: Path, progress: Progress) -> Path:
    """Build the starter data. Its words are not checked: that would take as long as training."""
    share, skip = TRAIN_SHARE, ["words"]
    build(
        SECRETS,
        out=folder,
        like=TUNING,
        lang="en",
        train_share=share,
        skip_check=skip,
        progress=progress,
    )
    return folder


def _as_heard(
    examples: Sequence[Example], cascade: Cascade, tagger: Guard, out: Path, progress: Progress
) -> list[Example]:
    """The examples as the language model will get them in use: transcribed, with speaker tags."""

    async def hear(example: Example) -> Example:
        return example.as_written(await cascade.written(await tagger.screen(example.prompt())))

    async def transcribe_all() -> list[Example]:
        async with aclosing(cascade):
            return await map_through(examples, hear, 16, progress.stage("Hearing", len(examples)))

    path = out / f"heard-{digest(examples)[:8]}.json"
    if not path.exists():
        tagger.check()
        write_whole(path, orjson.dumps(wait_for(transcribe_all())))
    return _EXAMPLES.validate_json(path.read_bytes())
