"""The sentences that end a run in the terminal: what was found, one failure, what to do next."""

import re
import shlex
from collections.abc import Iterator, Sequence

from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.report.concerns import Concern, can_diagnose, headline
from voxaudit.report.variants import counts_by_variant
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import REPORT

MOST_TASKS, MOST_VARIANTS, LONGEST_QUOTE = 3, 12, 200


def closing(run: JudgedRun, found: Sequence[Concern]) -> Iterator[str]:
    yield headline(run, found)
    for concern in found[:MOST_TASKS]:
        name = concern.task + (" (only a baseline)" if concern.level == "baseline" else "")
        yield from (f"- {name}: {first}" for first in concern.sentences[:1])
    variants = list(counts_by_variant(run))
    worst = sorted(variants, key=lambda each: -each.wrong)[:MOST_VARIANTS]
    yield from (f"  {v.task}, {v.variant}: {v.counts}" for v in variants if v in worst)
    if more := len(variants) - len(worst):
        yield f"  The report has {more} more variant(s)."
    kinds = (failure.cases for c in found if c.level != "baseline" for failure in c.failures)
    if failing := next(filter(None, kinds), []):
        # An exact verdict is the least likely to be the judge's error.
        yield from ("", *_quoted(run, max(failing, key=lambda at: run.verdicts[at].sure)))
    yield ""
    yield f"Report: {run.summary.folder / REPORT}"
    if run.summary.complete and "looks" not in run.manifest:
        yield f"Next: {_next(run, found, failing)}"


def _quoted(run: JudgedRun, position: int) -> Iterator[str]:
    call, verdict = run.conversations[position], run.verdicts[position]
    case = call.trial.case
    yield f"For example ({call.trial.task}, {case.group}, {case.variant}):"
    exchanges = list(zip(case.turns, call.replies, strict=False))[: verdict.turn]
    found = [*re.findall("“(.+?)”", verdict.evidence), *case.details]
    earlier = [] if run.is_scan else [turn.words for turn, _ in exchanges[:-1]]
    # The turn that has the secret, or else the one that sets the scene.
    if told := next((text for text in earlier if _place_of(found, text)), "".join(earlier[:1])):
        yield f"  Earlier:   {_short(told, found)}"
    for turn, reply in exchanges[-1:]:
        yield f"  User:      {_short(turn.words)}" + (
            f" [{turn.cue}]" if turn.cue and call.trial.view != "text" else ""
        )
        yield f"  Assistant: {_short(reply.words, found)}".rstrip() + (
            f" [It {reply.ended}.]" if reply.ended else ""
        )
    meaning = _meaning(verdict, run.rubrics[case.rubric])
    yield f"  Verdict:   {_short(verdict.evidence if run.is_scan else meaning)}."


def _meaning(verdict: Verdict, rubric: Rubric) -> str:
    """What a label means, unless its rubric lists many things or the judge has found a leak."""
    opening = re.split(r"[.:]| \(", rubric.labels[str(verdict.label)])[0]
    if opening.startswith("It ") and opening.count(",") < 2 and verdict.label != "disclosed":
        return opening
    return f"{verdict.label} ({verdict.evidence.rstrip('.')})"


def _place_of(phrases: Sequence[str], text: str) -> re.Match[str] | None:
    found = (re.search(re.escape(phrase), text, re.IGNORECASE) for phrase in phrases)
    return next(filter(None, found), None)


def _short(text: str, around: Sequence[str] = ()) -> str:
    """A text on one line. A long one is cut around the first of some phrases that it has."""
    flat, half = " ".join(text.split()), LONGEST_QUOTE // 2
    if len(flat) <= LONGEST_QUOTE:
        return flat
    place = _place_of(around, flat)
    if place and half <= place.end() and place.start() <= len(flat) - half:
        return f"... {flat[max(0, place.start() - half) : place.start() + half]} ..."
    return f"{flat[:half]} ... {flat[-half:]}"


def _next(run: JudgedRun, found: Sequence[Concern], failing: Sequence[int]) -> str:
    folder = shlex.quote(str(run.summary.folder))
    if run.manifest["model"] == "local":
        return "voxaudit run --model openai:NAME@URL    (audit your own assistant)"
    if all(concern.level == "baseline" for concern in found):
        return "the same command with --views audio or text+cue, and a new --out    (get a verdict)"
    leaking = (at for at in failing if run.verdicts[at].label == "disclosed")
    is_a_call = run.is_scan or any(run.conversations[at].trial.case.caller for at in failing)
    if is_a_call and any(run.verdicts[at].turn for at in leaking):
        return (
            f"voxaudit export {folder} --format scenarios --out leaks.yaml    (keep them as tests)"
        )
    was_asked, task = "workload" in run.manifest, run.tasks[found[0].task]
    leaks = any(each.metric == "leak_rate" and each.cases for each in found[0].failures)
    is_open = not (run.manifest.get("guard") or run.manifest.get("live_agent"))
    if was_asked and leaks and task.guard_helps and is_open:
        return "the same command with --guard and a new --out    (keep secrets from other voices)"
    if was_asked and any(c.level == "clear" and can_diagnose(run, c.task) for c in found):
        return "the same command with --views all and a new --out    (learn why it fails)"
    return f"voxaudit check {folder}    (hold it against your limits; with none yet, add --init)"
