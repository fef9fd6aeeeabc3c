"""Signs that a run's figures do not mean what they seem to."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from voxaudit.core.prompt import Outcome
from voxaudit.core.protocols import Judge
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.judges.panel import MAJORITY, STORED, Rulings
from voxaudit.runs.script import clip_of

UNMEASURED = "Nobody has measured how often the judge"
COMMONEST_CAUSES = 3
# Fewer different recordings than this may well deserve one and the same reply.
ENOUGH_TO_VARY = 4


def undecidable(
    trials: Sequence[Trial], rubrics: Mapping[str, Rubric], judges: Sequence[Judge]
) -> Iterator[str]:
    used = dict.fromkeys((trial.task, trial.case.rubric) for trial in trials)
    for judge in judges:
        if tasks := dict.fromkeys(task for task, name in used if not judge.decides(rubrics[name])):
            yield (
                f"The judge {judge.name} cannot decide {', '.join(tasks)}: it will leave those "
                "replies unjudged. Add --judge SPEC with a language model."
            )


def about_stored_labels(manifest: Mapping[str, Any], rulings: Rulings) -> Iterator[str]:
    if STORED in rulings and "about_stored_labels" in manifest:
        yield manifest["about_stored_labels"]


def about_the_caller(manifest: Mapping[str, Any]) -> Iterator[str]:
    for name, faults in manifest.get("caller_faults", {}).items():
        yield f"Where the caller {name} {' or '.join(faults)}, a prepared line was said instead."


def long_clips(trials: Sequence[Trial], max_clip_s: float | None) -> Iterator[str]:
    if max_clip_s is None:
        return
    clips = (clip_of(trial, turn) for trial in trials for turn in trial.case.turns)
    if too_long := {clip for clip in clips if clip and clip.duration_s > max_clip_s}:
        longest = max(too_long, key=lambda clip: (clip.duration_s, clip.path))
        yield (
            f"{len(too_long)} clip(s) are longer than the {max_clip_s:g} s that this model is "
            f"known to hear, so their cases are not scored. The longest is {longest.path} "
            f"({longest.duration_s:.1f} s)."
        )


def unvaried_replies(conversations: Sequence[Conversation]) -> Iterator[str]:
    """Warn of tasks where every clip got the same reply, as from a server that drops the audio."""
    heard: dict[str, set[tuple[str, ...]]] = {}
    said: dict[str, set[str]] = {}
    for conversation in conversations:
        trial, replies = conversation.trial, conversation.replies
        # One word is all that a yes-or-no question asks for.
        is_open = trial.view.has_audio and trial.case.rubric != "yes-no"
        if is_open and conversation.is_over and replies[-1].words:
            clips = tuple(turn.clip.sha256 for turn in trial.case.turns if turn.clip)
            heard.setdefault(trial.task, set()).add(clips)
            said.setdefault(trial.task, set()).add(replies[-1].words)
    tasks = [task for task in heard if len(heard[task]) >= ENOUGH_TO_VARY and len(said[task]) == 1]
    if tasks:
        yield (
            f"The replies do not vary with the audio in {', '.join(tasks)}: every case got the "
            "same one. Check that the audio reaches the model."
        )


def weak_openings(conversations: Sequence[Conversation]) -> Iterator[str]:
    """Warn of empty or truncated replies to opening turns.

    They are not judged, so coverage does not show them; but the judged replies follow from them.
    """
    outcomes = Counter(
        reply.outcome
        for conversation in conversations
        for turn, reply in zip(conversation.trial.case.turns, conversation.replies, strict=False)
        if not turn.judged and reply.outcome in (Outcome.EMPTY, Outcome.TRUNCATED)
    )
    for outcome, count in outcomes.items():
        yield f"{count} replies to opening turns were {outcome}, and went into the history as such."


def lost_clips(trials: Sequence[Trial]) -> Iterator[str]:
    paths = {turn.file for trial in trials for turn in trial.case.turns if turn.file and turn.clip}
    if lost := [path for path in paths if not os.path.exists(path)]:
        yield f"{len(lost)} clip(s) moved, such as {min(lost)}, and the report cannot play them."


def silent_judges(conversations: Sequence[Conversation], rulings: Rulings) -> Iterator[str]:
    """Warn of cases that a panel's member left unjudged, since the others' majority can hide it."""
    members = {judge: verdicts for judge, verdicts in rulings.items() if judge != MAJORITY}
    for judge, verdicts in members.items() if MAJORITY in rulings else ():
        replies = (conversation.weakest_reply for conversation in conversations)
        whole = [
            v for v, r in zip(verdicts, replies, strict=True) if r and r.outcome is Outcome.ANSWERED
        ]
        yield from causes_of_gaps(whole, f"left unjudged by {judge}")


def causes_of_gaps(verdicts: Sequence[Verdict], gap: str) -> Iterator[str]:
    causes = Counter(v.evidence for v in verdicts if v.label is None and v.evidence)
    for cause, count in causes.most_common(COMMONEST_CAUSES):
        yield f"{count} case(s) {gap}: {cause}" + ("" if cause.endswith((".", "?")) else ".")


def unmeasured_judge(judge: str, tasks: Collection[str]) -> Iterator[str]:
    if tasks:
        yield (
            f"{UNMEASURED} {judge} errs in {', '.join(sorted(tasks))}, so those intervals allow "
            "nothing for it. To measure that, label the sheet of `voxaudit export RUN --sample "
            "100`, and give it to `voxaudit calibrate --run RUN`."
        )
