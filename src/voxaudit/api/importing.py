"""Bring a reference implementation's outputs in as a run."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voxaudit.api.arguments import PathLike, check_min_coverage
from voxaudit.api.judging import Court, Judges, Judging
from voxaudit.api.scoring import MIN_COVERAGE, conclude
from voxaudit.core.case import CaseSet
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.reference import Imported
from voxaudit.core.trial import Conversation
from voxaudit.judges.stored import STORED
from voxaudit.runs.manifest import Manifest, check_same_run, describe_plan, resumed
from voxaudit.runs.plan import Plan, merged_notes
from voxaudit.runs.summary import Summary
from voxaudit.store.journal import Journal, check_unused, is_run_folder, open_journal
from voxaudit.suites.catalog import find_reference, find_task


def import_run(
    benchmark: str,
    path: PathLike,
    *,
    out: PathLike,
    judge: Judges = (),
    column: str | None = None,
    label: str | None = None,
    min_coverage: float = MIN_COVERAGE,
    progress: Progress | None = None,
) -> Summary:
    """Make a run of one model's folder of outputs, as `voxaudit import` does.

    With no judge named, the labels stored in the files count, or else the offline judge's.
    """
    reference, folder = find_reference(benchmark), Path(out)
    check_min_coverage(min_coverage)
    if not Path(path).is_dir():
        raise InputError(f"{path} is not a folder. Name one model's folder of results.")
    if not is_run_folder(folder):
        check_unused(folder)
    found = reference.read(Path(path), column)
    trials = [conversation.trial for conversation in found.conversations]
    if not trials:
        raise InputError(f"{path} holds no replies. Name one model's folder of results.")
    court = Court(_judging(judge, has_labels=any(trial.case.stored for trial in trials)))
    court.check()
    manifest = _describe(found, label)
    with open_journal(folder) as journal:
        check_same_run(stored := journal.manifest(), manifest, folder)
        journal.put_plan(resumed(stored, manifest), trials)
        _store_replies(found.conversations, journal)
        return conclude(journal, trials, court, min_coverage, progress or NoProgress())


def _judging(judge: Judges, *, has_labels: bool) -> Judging:
    if not isinstance(judge, Judging):
        judge = Judging([judge] if isinstance(judge, str) else judge)
    return replace(judge, judges=judge.judges or [STORED if has_labels else "offline"])


def _describe(found: Imported, label: str | None) -> Manifest:
    trials = [conversation.trial for conversation in found.conversations]
    names = dict.fromkeys(trial.task for trial in trials)
    sources = dict.fromkeys(names, CaseSet((), found.source))
    plan = Plan([find_task(name) for name in names], trials, sources, merged_notes(found.left_out))
    return describe_plan(plan) | {
        "label": label,
        "model": f"imported:{found.model}",
        "replies_sha256": digest([conversation.replies for conversation in found.conversations]),
        "about_stored_labels": found.about_labels,
        "hosts": [],
        "max_clip_seconds": None,
    }


def _store_replies(conversations: Sequence[Conversation], journal: Journal) -> None:
    with journal.transaction():
        for position, conversation in enumerate(conversations):
            keys = [digest(reply) for reply in conversation.replies]
            for key, reply in zip(keys, conversation.replies, strict=True):
                journal.put_reply(key, reply)
            journal.put_conversation(position, keys)
