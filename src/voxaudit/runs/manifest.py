"""What a run was, so that it can be cited, and so that only the same run resumes it."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import InputError
from voxaudit.core.trial import Trial
from voxaudit.core.version import VERSION
from voxaudit.models.client import Client
from voxaudit.runs.plan import Plan
from voxaudit.runs.workload import workload

Manifest = dict[str, Any]

_MUST_MATCH = {
    "label": "another label",
    "model": "another model",
    "reply_settings": "other model settings",
    "data_sha256": "other data (tasks, --data, --lang, --limit, --views or --repeats)",
    "prompts_sha256": "other prompts",
}


def describe_model(client: Client, label: str | None) -> Manifest:
    return {
        "label": label,
        "model": client.name,
        "reply_settings": client.settings.shaping_replies(),
        "settings": client.settings.recorded(),
        "concurrency": client.concurrency,
        "hosts": client.hosts,
        "max_clip_seconds": client.max_clip_s,
    }


def describe_run(plan: Plan, client: Client, label: str | None) -> Manifest:
    voices: dict[str, set[str]] = {task.name: set() for task in plan.tasks}
    for trial in plan.trials:
        if trial.view.has_audio:
            voices[trial.task].update(turn.voice for turn in trial.case.turns if turn.voice)
    return {
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
        "version": VERSION,
        **describe_model(client, label),
        "tasks": {
            task.name: {
                "version": task.version,
                "rubric": task.rubric,
                "data": plan.sources[task.name],
                "synthetic_voices": sorted(voices[task.name]),
            }
            for task in plan.tasks
        },
        "repeats": 1 + max(trial.repeat for trial in plan.trials),
        "workload": asdict(workload(plan.trials, client, range(len(plan.trials)))),
        **_hashes(plan.trials),
        "left_out": list(plan.left_out),
    }


def _hashes(trials: Sequence[Trial]) -> dict[str, str]:
    """Clips count by their bytes, so a dataset is the same wherever it lies."""
    data, prompts = hashlib.sha256(), hashlib.sha256()
    for trial in trials:
        case = trial.case
        clips = [turn.clip.sha256 if turn.clip else None for turn in case.turns]
        identity = (trial.task, trial.view, trial.repeat, case.group, case.variant, case.expected)
        texts = [turn.text for turn in case.turns]
        data.update(orjson.dumps((identity, clips, texts, case.reference, case.details)))
        prompts.update(
            orjson.dumps((case.system, clips, list(map(trial.view.text_of, case.turns))))
        )
    return {"data_sha256": data.hexdigest(), "prompts_sha256": prompts.hexdigest()}


def check_same_run(stored: Mapping[str, Any] | None, new: Manifest, folder: Path) -> None:
    """Compare what `new` already knows with the run that the folder holds."""
    for key, difference in _MUST_MATCH.items():
        if stored and key in new and stored[key] != new[key]:
            values = "" if key.endswith("sha256") else f": {stored[key]}, not {new[key]}"
            raise InputError(
                f"{folder} holds a run with {difference}{values}. "
                "Repeat its command to resume it, or give --out a new folder."
            )


def resumed(stored: Manifest | None, new: Manifest) -> Manifest:
    """A resumed run keeps its date."""
    if stored is None:
        return new
    hosts = sorted({*stored["hosts"], *new["hosts"]})
    return new | {"date": stored["date"], "hosts": hosts}
