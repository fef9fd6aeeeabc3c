"""What a run was, so that it can be cited, and so that only the same run resumes it."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.case import CaseSet, Track
from voxaudit.core.digest import digest, hashed_form
from voxaudit.core.errors import InputError
from voxaudit.core.task import Task
from voxaudit.core.trial import Stop, Trial
from voxaudit.core.verdict import Rubric
from voxaudit.core.version import VERSION
from voxaudit.runs.plan import Plan
from voxaudit.runs.script import Subjects
from voxaudit.runs.workload import in_all, workloads
from voxaudit.scenarios.voices import PERSON
from voxaudit.studio.recipe import Recipe

Manifest = dict[str, Any]

_MUST_MATCH = {
    "label": "another label",
    "model": "another model",
    "model_version": "another version of the embedded assistant",
    "reply_settings": "other model settings",
    "text_model": "another --text-model",
    "text_model_settings": "other settings of the --text-model",
    "caller": "another --caller",
    "room": "another room (--telephone, --reverb, --backgrounds or --snr)",
    "scripts_sha256": "other data (tasks, --voices, --lang, --limit or --views)",
    "repeats": "another --repeats",
    "data_sha256": "other data (tasks, --data, --group-by, --lang, --limit or --views)",
    "prompts_sha256": "other prompts",
    "replies_sha256": "other imported replies",
}


def describe_models(subjects: Subjects, label: str | None) -> Manifest:
    client, text = subjects.model, subjects.text_model
    return {
        "label": label,
        "model": client.name,
        "model_version": client.backend.version,
        "guard": client.guard,
        "reply_settings": client.settings.shaping_replies(),
        "settings": client.settings.recorded(),
        "text_model": text and text.name,
        "text_model_settings": text and text.settings.shaping_replies(),
        "caller": subjects.caller and subjects.caller.name,
        "live_agent": client.is_agent,
        "concurrency": client.concurrency,
        "hosts": sorted({host for each in subjects.all_clients for host in each.hosts}),
        "max_clip_seconds": client.max_clip_s,
    }


def describe_run(plan: Plan, subjects: Subjects, label: str | None) -> Manifest:
    load = in_all(workloads(plan.trials, subjects, range(len(plan.trials))))
    return describe_plan(plan) | describe_models(subjects, label) | {"workload": asdict(load)}


def describe_plan(plan: Plan) -> Manifest:
    tracks: dict[str, set[Track]] = {task.name: set() for task in plan.tasks}
    for trial in plan.trials:
        if trial.view.has_audio:
            tracks[trial.task].update(track for turn in trial.case.turns for track in turn.tracks)
    return {
        "date": _now(),
        "version": VERSION,
        "tasks": {
            task.name: _describe_task(task, plan.sources[task.name], tracks[task.name])
            | {"groups_not_run": plan.unchosen.get(task.name, 0)}
            | {"groups_lost": {v.value: n for (t, v), n in plan.lost.items() if t == task.name}}
            | {"cues": [asdict(check) for check in plan.cues if check.task == task.name]}
            for task in plan.tasks
        },
        "repeats": 1 + max(trial.repeat for trial in plan.trials),
        "room": _describe_room(plan.recipe),
        **_identity(plan),
        "left_out": list(plan.left_out),
    }


def _describe_task(task: Task, data: CaseSet, tracks: Collection[Track]) -> Manifest:
    return {
        "version": task.version,
        "data": data.source,
        "synthetic_voices": sorted(
            {
                said.voice
                for track in tracks
                for said in track.speeches
                if not said.voice.startswith(PERSON)
            }
        ),
        "snr_db": sorted({track.snr_db for track in tracks if track.snr_db is not None}),
        "caveat": task.caveat,
        "simulated": data.simulated if tracks else "",
    }


def _describe_room(recipe: Recipe) -> Manifest | None:
    room = {
        "telephone": recipe.telephone,
        "reverb_s": recipe.rt60_s,
        "snr_db": recipe.snr_db,
        "backgrounds": sorted({sound.label for sound in recipe.backgrounds}),
    }
    return room if any(room.values()) else None


def _identity(plan: Plan) -> dict[str, str]:
    """The hashes by which a run is resumed. A dry run has none for clips that it did not make."""
    if not plan.unspoken:
        return {} if plan.recipe.is_dry and _describe_room(plan.recipe) else _hashes(plan.trials)
    voices = [voice.name for voice in plan.recipe.voices]
    scripts = {"scripts_sha256": digest(_hashes(plan.unspoken), voices)}
    return scripts if plan.recipe.is_dry else scripts | _hashes(plan.trials)


def _hashes(trials: Sequence[Trial]) -> dict[str, str]:
    """Hashes of the data and the prompts. Clips count by their bytes, so paths do not matter."""
    data, prompts = hashlib.sha256(), hashlib.sha256()
    for trial in trials:
        case = trial.case
        clips = [turn.clip.sha256 if turn.clip else None for turn in case.turns]
        identity = (trial.task, trial.view, trial.repeat, case.group, case.variant, case.expected)
        texts = [(turn.text, turn.must_call, turn.must_not_call) for turn in case.turns]
        data.update(orjson.dumps((identity, clips, texts, case.reference, case.details, case.tags)))
        if case.caller or any(turn.keys for turn in case.turns):
            data.update(hashed_form((case.caller, [turn.keys for turn in case.turns])))
        shown = [(trial.view.text_of(turn), turn.given, turn.opens_session) for turn in case.turns]
        prompts.update(hashed_form((case.system, case.toolbox, case.given, clips, shown)))
    return {"data_sha256": data.hexdigest(), "prompts_sha256": prompts.hexdigest()}


def versions_at_scoring(asked: Mapping[str, Any], tasks: Mapping[str, Task]) -> Manifest:
    """The manifest's versions, as of scoring. `asked_with` keeps those that got the replies."""
    described = asked["tasks"]
    return {
        "version": VERSION,
        "tasks": {name: described[name] | {"version": t.version} for name, t in tasks.items()},
        "asked_with": {
            "version": asked["version"],
            "tasks": {name: about["version"] for name, about in described.items()},
        },
    }


def describe_stop(plan: Sequence[Trial], stop: Stop) -> Manifest:
    """For a run that asked until it was decided: its looks, and how far each task got."""
    if stop.looks == 1:
        return {}
    planned, asked = (
        Counter(task for task, _ in dict.fromkeys((t.task, t.case.group) for t in trials))
        for trials in (plan, stop.kept(plan))
    )
    early = {task: {"groups": asked[task], "of": planned[task]} for task in planned - asked}
    return {"looks": stop.looks, "stopped_early": early}


def describe_rubrics(rubrics: Mapping[str, Rubric]) -> Manifest:
    return {name: {"version": r.version, "sha256": digest(r)} for name, r in rubrics.items()}


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def check_same_run(stored: Mapping[str, Any] | None, new: Manifest, folder: Path) -> None:
    """Raise InputError if what `new` already knows differs from the run that the folder holds."""
    for key, difference in _MUST_MATCH.items():
        is_known = stored and key in new and (key in stored or key != "scripts_sha256")
        if stored and is_known and stored.get(key) != new[key]:
            had, has = ("none" if x is None else x for x in (stored.get(key), new[key]))
            values = "" if key.endswith("sha256") else f": {had}, not {has}"
            raise InputError(
                f"{folder} holds a run with {difference}{values}. "
                "Repeat its command to resume it, or give --out a new folder."
            )


def resumed(stored: Manifest | None, new: Manifest) -> Manifest:
    """The manifest to go on with. A resumed run keeps its date, and its findings on the models."""
    if stored is None:
        return new
    hosts = sorted({*stored["hosts"], *new["hosts"]})
    found = ("date", "tool_calls", "adjustments", "caller_faults")
    kept = {name: stored[name] for name in found if name in stored}
    return new | kept | {"hosts": hosts}
