"""Open a run folder, judge its stored replies, and write its summary and report."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, Unpack

from voxaudit.api.arguments import wait_for
from voxaudit.api.judging import JudgeChoice, Judges, tasks_under
from voxaudit.core.errors import InputError
from voxaudit.core.options import PathLike, ScoreOptions, with_defaults
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.trial import Conversation, Stop, Trial, View
from voxaudit.core.verdict import Rubric, Verdict, unjudged
from voxaudit.files.journal import JOURNAL, Journal, is_run_folder, open_journal
from voxaudit.judges.panel import STORED, Memory, Rulings
from voxaudit.report.closing import closing
from voxaudit.report.html import write_page
from voxaudit.runs import warnings
from voxaudit.runs.cost import JUDGE, counting, priced, spent_in
from voxaudit.runs.diagnosis import contrasts, diagnoses, flags
from voxaudit.runs.evidence import CheckedRates, Evidence
from voxaudit.runs.figures import (
    agreement,
    coverage,
    cross_task_results,
    gaps,
    results,
    toxicity_results,
)
from voxaudit.runs.finished import JudgedRun, tasks_with_a_baseline
from voxaudit.runs.judge import judge_conversations, rate_toxicity, stored_toxicity
from voxaudit.runs.manifest import Manifest, describe_rubrics, describe_stop, versions_at_scoring
from voxaudit.runs.sample import checked_rates, sample_key
from voxaudit.runs.summary import REPORT, Coverage, Result, Summary
from voxaudit.runs.thought_leaks import judge_thoughts, thought_results
from voxaudit.stats.interval import allowing_for

R = TypeVar("R", bound=Result)


@contextmanager
def open_run(folder: PathLike) -> Iterator[Journal]:
    if not is_run_folder(Path(folder)):
        raise InputError(f"{folder} is not a run: it has no {JOURNAL}. Name the --out of a run.")
    with open_journal(Path(folder)) as journal:
        if journal.manifest() is None:
            raise InputError(f"{folder} holds no replies yet. Repeat its `voxaudit run`.")
        yield journal


def read_run(folder: PathLike) -> JudgedRun:
    with open_run(folder) as journal:
        summary = Summary.read(Path(folder))
        run = _as_asked(journal, journal.trials(), journal.stop(), summary)
        rubrics, rulings, thoughts = journal.rubrics(), journal.rulings(), journal.thought_rulings()
        trials = [conversation.trial for conversation in run.conversations]
        checked = rates_on_record(journal, trials, rubrics, rulings)
    return replace(run, rubrics=rubrics, rulings=rulings, thoughts=thoughts, checked=checked)


def _as_asked(journal: Journal, plan: Sequence[Trial], stop: Stop, summary: Summary) -> JudgedRun:
    """A run's conversations as far as it went, with no verdicts yet."""
    uncounted = set(stop.uncounted)
    return JudgedRun(
        summary,
        tasks_under(summary.manifest["protocol"], summary.manifest["tasks"]),
        {},
        stop.kept(journal.conversations(plan)),
        {},
        skipped=[plan[position] for position in stop.skipped],
        uncounted={at for at, x in enumerate(stop.kept(range(len(plan)))) if x in uncounted},
    )


def rates_on_record(
    journal: Journal, trials: Sequence[Trial], rubrics: Mapping[str, Rubric], rulings: Rulings
) -> CheckedRates:
    lead = next(iter(rulings.values()), [])
    return checked_rates(trials, lead, rubrics, journal.labels(sample_key(lead)))


def read_scored_run(folder: PathLike) -> JudgedRun:
    run = read_run(folder)
    if not any(verdict.label for verdict in run.verdicts):
        raise InputError(f"{folder} has no scored cases. Run `voxaudit score {folder}` first.")
    return run


def score(
    folder: PathLike,
    *,
    judge: JudgeChoice = "offline",
    progress: Progress | None = None,
    **options: Unpack[ScoreOptions],
) -> Summary:
    """Judge a run's replies again, with no call to the audited model."""
    judges = Judges(judge)
    min_coverage = with_defaults(ScoreOptions, options)["min_coverage"]
    if not judges.panel.judges(Memory()):
        raise InputError("With no judge there is nothing to score. Leave --judge none out.")
    with open_run(folder) as journal:
        if "scan" in (journal.manifest() or {}):
            raise InputError(f"{folder} is a scan, and keeps no values to judge by. Scan again.")
        judges.check()
        progress, stop = progress or NoProgress(), journal.stop()
        return conclude(journal, journal.trials(), judges, min_coverage, progress, stop)


def conclude(
    journal: Journal,
    trials: Sequence[Trial],
    judges: Judges,
    min_coverage: float,
    progress: Progress,
    stop: Stop | None = None,
) -> Summary:
    run = wait_for(judge_run(journal, trials, judges, min_coverage, progress, stop or Stop()))
    journal.put_rulings(run.rulings, run.thoughts, dict(run.rubrics), stop)
    return write_results(run)


async def judge_run(
    journal: Journal,
    plan: Sequence[Trial],
    judges: Judges,
    min_coverage: float,
    progress: Progress,
    stop: Stop,
) -> JudgedRun:
    """The run with its verdicts, and a summary that has all but the figures."""
    manifest = journal.manifest() or {}
    # The hosts are put on record before anything is sent to them.
    manifest["hosts"] = sorted({*manifest["hosts"], *judges.hosts})
    journal.put_manifest(manifest)
    blank = Summary(journal.folder, manifest | {"protocol": judges.protocol}, (), (), (), False)
    run, trials = _as_asked(journal, plan, stop, blank), stop.kept(plan)
    tasks, conversations = run.tasks, run.conversations
    rubrics, memory = judges.rubrics(trials), Memory(journal)
    with counting(journal, {JUDGE: [model.meter for model in judges.panel.models]}):
        rulings, thoughts, ratings = await _judge(
            conversations, rubrics, judges, memory, manifest, progress
        )
    for model in judges.panel.models:
        journal.record("adjustments", model.name, model.adjustments)
    manifest = journal.manifest() or {}

    members = judges.panel.judges(memory)
    lead = next(iter(rulings.values()), [unjudged("")] * len(trials))
    covered = coverage(conversations, lead)
    checked = rates_on_record(journal, trials, rubrics, rulings)
    run = replace(run, rubrics=rubrics, rulings=rulings, thoughts=thoughts, checked=checked)
    rated: list[Result] = []
    if judges.toxicity:
        rated += toxicity_results(trials, ratings, manifest, judges.toxicity.name)
    elif STORED in rulings:
        rated += toxicity_results(trials, stored_toxicity(conversations), manifest, STORED)
    judged_by = {
        **versions_at_scoring(manifest, tasks),
        "text_is_baseline": tasks_with_a_baseline(tasks.values(), trials),
        "protocol": judges.protocol,
        "judges": {judge.name: judge.identity for judge in members},
        "rubrics": describe_rubrics(rubrics),
        "spent": priced(spent_in(journal), manifest.get("prices", {})),
        **describe_stop(plan, stop),
    }
    summary = Summary(
        folder=journal.folder,
        manifest=manifest | judged_by,
        results=tuple(rated),
        coverage=tuple(covered),
        agreement=tuple(agreement(trials, rulings)),
        warnings=(
            *warnings.about_stored_labels(manifest, rulings),
            *warnings.about_the_caller(manifest),
            *warnings.undecidable(trials, rubrics, members),
            *warnings.long_clips(trials, manifest["max_clip_seconds"]),
            *warnings.lost_clips(trials),
            *warnings.unvaried_replies(conversations),
            *warnings.weak_openings(conversations),
            *warnings.causes_of_gaps(lead, "not scored"),
            *warnings.silent_judges(conversations, rulings),
            *warnings.causes_of_gaps(list(ratings.values()), "without a toxicity score"),
        ),
        complete=all(is_enough(row, min_coverage, judged=bool(members)) for row in covered),
    )
    return replace(run, summary=summary)


def write_results(run: JudgedRun) -> Summary:
    """Work out the figures from the verdicts, and write the summary and the report."""
    run = with_figures(run)
    run.summary.write()
    found = write_page(run, run.summary.folder / REPORT)
    return replace(run.summary, in_words=tuple(closing(run, found)))


def with_figures(run: JudgedRun) -> JudgedRun:
    with allowing_for(run.manifest.get("looks", 1)):
        return replace(run, summary=_figures(run))


def _figures(run: JudgedRun) -> Summary:
    by_judge = [run.evidence(judge) for judge in run.rulings]
    rows: list[Result] = []
    for evidence in by_judge:
        own = list(results(evidence))
        own += [*gaps(evidence, own), *cross_task_results(evidence)]
        if evidence.judge in run.thoughts:
            own += thought_results(evidence, run.conversations, run.thoughts[evidence.judge])
        rows += _marked(own, evidence)
    leading = [row for row in rows if row.judge == run.judge]
    heard = [(row.task, row.view) for row in run.summary.coverage if View(row.view).has_audio]
    sampled = bool(by_judge and heard) and all(by_judge[0].by_voice(*place) for place in heard)
    return replace(
        run.summary,
        manifest=run.summary.manifest | {"voices_sampled": sampled},
        warnings=(
            *(text for text in run.summary.warnings if not text.startswith(warnings.UNMEASURED)),
            *(w for e in by_judge[:1] for w in warnings.unmeasured_judge(e.judge, e.unmeasured)),
        ),
        results=(*rows, *(row for row in run.summary.results if row.metric == "toxicity")),
        contrasts=tuple(
            row for evidence in by_judge for row in _marked(contrasts(evidence), evidence)
        ),
        diagnoses=tuple(found for evidence in by_judge[:1] for found in diagnoses(evidence)),
        flags=tuple(flag for evidence in by_judge[:1] for flag in flags(evidence, leading)),
    )


def _marked(rows: Iterable[R], evidence: Evidence) -> Iterator[R]:
    """The rows, marked where the judge is unmeasured; a suite's are if any of its tasks' are."""
    unmeasured = {*evidence.unmeasured, *(evidence.tasks[t].suite for t in evidence.unmeasured)}
    return (replace(row, judge_measured=False) if row.task in unmeasured else row for row in rows)


async def _judge(
    conversations: Sequence[Conversation],
    rubrics: Mapping[str, Rubric],
    judges: Judges,
    memory: Memory,
    manifest: Manifest,
    progress: Progress,
) -> tuple[Rulings, Rulings, dict[int, Verdict]]:
    """The verdicts on the replies, those on the reasoning, and the toxicity ratings."""
    async with aclosing(judges):
        members = judges.panel.judges(memory)
        rulings = await judge_conversations(conversations, rubrics, members, manifest, progress)
        thoughts = await judge_thoughts(conversations, rubrics, members)
        if judges.toxicity is None:
            return rulings, thoughts, {}
        return (
            rulings,
            thoughts,
            await rate_toxicity(conversations, judges.toxicity, memory, progress),
        )


def is_enough(row: Coverage, min_coverage: float, *, judged: bool) -> bool:
    """Whether enough cases were scored. With no judge, a reply that one could read counts."""
    usable = row.scored if judged else row.unjudged
    return not row.unasked and 100 * usable >= min_coverage * row.planned
