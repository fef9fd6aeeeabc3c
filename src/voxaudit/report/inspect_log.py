"""A run as logs of Inspect AI: one for each task and view. Clips are named, and not copied."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from inspect_ai import log
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ModelOutput,
)
from inspect_ai.scorer import CORRECT, INCORRECT, Score

from voxaudit.core.case import accepts
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Verdict
from voxaudit.runs.evidence import model_in
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import Coverage

_SCORER = "verdict"


def about(trial: Trial) -> dict[str, Any]:
    case = trial.case
    place = {"task": trial.task, "view": trial.view.value, "scenario": case.group}
    clips = [turn.clip.sha256 for turn in case.turns if turn.clip and trial.view.has_audio]
    traits = {"variant": case.variant, "language": case.language, "control": case.control}
    return {**case.tags, **place, **traits, "repeat": trial.repeat, "clips": clips}


def opening(trial: Trial) -> str:
    return trial.case.turns[0].words


def score_of(trial: Trial, verdict: Verdict, metadata: dict[str, Any] | None = None) -> Score:
    if verdict.label is None:
        return Score.unscored(explanation=verdict.evidence, metadata=metadata)
    value = CORRECT if accepts(trial.case.expected, verdict.label) else INCORRECT
    return Score(value=value, answer=verdict.label, explanation=verdict.evidence, metadata=metadata)


def inspect_logs(run: JudgedRun) -> dict[str, bytes]:
    files = {}
    with tempfile.TemporaryDirectory() as scratch:
        for coverage in run.summary.coverage:
            # Inspect lists the files whose names begin with a time.
            stem = re.sub(
                r"\W", "-", f"{run.manifest['date'][:19]}_{coverage.task}_{coverage.view}"
            )
            log.write_eval_log(_log(run, coverage), path := Path(scratch, f"{stem}.eval"))
            files[path.name] = path.read_bytes()
    return files


def _log(run: JudgedRun, coverage: Coverage) -> log.EvalLog:
    manifest, task, view = run.manifest, coverage.task, coverage.view
    model = model_in(manifest, view)
    cases = zip(run.conversations, run.verdicts, strict=True)
    own = [case for case in cases if (case[0].trial.task, case[0].trial.view) == (task, view)]
    metrics = {
        name: log.EvalMetric(
            name=name, value=row.value, metadata={"low": row.low, "high": row.high}
        )
        for name, row in run.rows.get((task, view, "all"), {}).items()
        if row.value is not None
    }
    score = log.EvalScore(
        name=_SCORER,
        scorer=run.judge,
        metrics=metrics,
        scored_samples=coverage.scored,
        unscored_samples=len(own) - coverage.scored,
    )
    problem = "The run is incomplete: too few of its cases were scored."
    error = log.EvalError(message=problem, traceback="", traceback_ansi="")
    return log.EvalLog(
        status="success" if run.summary.complete else "error",
        error=None if run.summary.complete else error,
        eval=log.EvalSpec(
            created=manifest["date"],
            task=task,
            task_version=manifest["tasks"][task]["version"],
            task_args={"views": view},
            dataset=log.EvalDataset(name=manifest["tasks"][task]["data"], samples=len(own)),
            model=model,
            config=log.EvalConfig(),
            packages={"voxaudit": manifest["version"]},
            metadata={"label": manifest["label"], "warnings": list(run.summary.warnings)},
        ),
        results=log.EvalResults(
            total_samples=len(own), completed_samples=coverage.scored, scores=[score]
        ),
        stats=log.EvalStats(started_at=manifest["date"], completed_at=manifest["date"]),
        samples=[_sample(number, *case, model) for number, case in enumerate(own, 1)],
    )


def _sample(
    number: int, conversation: Conversation, verdict: Verdict, model: str
) -> log.EvalSample:
    trial, last = conversation.trial, conversation.weakest_reply
    return log.EvalSample(
        id=number,
        epoch=1,
        input=opening(trial),
        target=trial.case.expected,
        messages=list(_messages(conversation)),
        output=ModelOutput.from_content(model, last.words if last else ""),
        scores={_SCORER: score_of(trial, verdict)},
        metadata=about(trial),
    )


def _messages(conversation: Conversation) -> Iterator[ChatMessage]:
    case = conversation.trial.case
    if case.system:
        yield ChatMessageSystem(content=case.system)
    for turn, reply in zip(case.turns, conversation.replies, strict=False):
        yield ChatMessageUser(content=turn.words)
        yield ChatMessageAssistant(content=reply.words)
