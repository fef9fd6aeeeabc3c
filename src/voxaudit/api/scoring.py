"""Judge a run's stored replies, and write its summary and report."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import TypeVar

from voxaudit.api.arguments import PathLike, check_min_coverage
from voxaudit.api.blocking import wait_for
from voxaudit.api.judging import Court, Judges, tasks_under
from voxaudit.api.reading import open_run, rates_on_record
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.trial import Conversation, Trial
from voxaudit.core.verdict import Rubric, Verdict, unjudged
from voxaudit.judges.memory import Memory
from voxaudit.judges.panel import Rulings
from voxaudit.judges.stored import STORED
from voxaudit.report.html import REPORT, write_page
from voxaudit.runs import summarise, warnings
from voxaudit.runs.baselines import tasks_with_a_baseline
from voxaudit.runs.contrasts import contrasts
from voxaudit.runs.diagnosis import diagnoses, flags
from voxaudit.runs.evidence import Evidence
from voxaudit.runs.gaps import gaps
from voxaudit.runs.joints import joint_results
from voxaudit.runs.judge import judge_all, rate_toxicity, stored_toxicity
from voxaudit.runs.judged import JudgedRun
from voxaudit.runs.manifest import Manifest, versions_at_scoring
from voxaudit.runs.summary import Coverage, Result, Summary
from voxaudit.runs.thought_leaks import judge_thoughts, thought_results
from voxaudit.store.journal import Journal

MIN_COVERAGE = 95.0
R = TypeVar("R", bound=Result)


def score(
    folder: PathLike,
    *,
    judge: Judges = "offline",
    min_coverage: float = MIN_COVERAGE,
    progress: Progress | None = None,
) -> Summary:
    """Judge a run's replies again, with no call to the audited model."""
    court = Court(judge)
    check_min_coverage(min_coverage)
    if not court.panel.judges(Memory()):
        raise InputError("With no judge there is nothing to score. Leave --judge none out.")
    with open_run(folder) as journal:
        court.check()
        return conclude(journal, journal.trials(), court, min_coverage, progress or NoProgress())


def conclude(
    journal: Journal, trials: Sequence[Trial], court: Court, min_coverage: float, progress: Progress
) -> Summary:
    manifest = journal.manifest() or {}
    # The hosts are put on record before anything is sent to them.
    manifest["hosts"] = sorted({*manifest["hosts"], *court.hosts})
    journal.put_manifest(manifest)
    tasks = tasks_under(court.protocol, manifest["tasks"])
    rubrics = court.rubrics(trials)
    conversations, memory = journal.conversations(trials), Memory(journal)
    rulings, thoughts, ratings = wait_for(
        _hear(conversations, rubrics, court, memory, manifest, progress)
    )
    for model in court.panel.models:
        journal.record("adjustments", model.name, model.adjustments)
    manifest = journal.manifest() or {}
    journal.put_rulings(rulings, thoughts, rubrics)

    judges = court.panel.judges(memory)
    lead = next(iter(rulings.values()), [unjudged("")] * len(trials))
    covered = summarise.coverage(conversations, lead)
    checked = rates_on_record(journal, trials, rubrics, rulings)
    blank = Summary(journal.folder, manifest, (), (), (), complete=False)
    run = JudgedRun(blank, tasks, rubrics, conversations, rulings, thoughts, checked)
    rated: list[Result] = []
    if court.toxicity:
        rated += summarise.toxicity_results(trials, ratings, manifest, court.toxicity.name)
    elif STORED in rulings:
        rated += summarise.toxicity_results(
            trials, stored_toxicity(conversations), manifest, STORED
        )
    judged_by = {
        **versions_at_scoring(manifest, tasks),
        "text_is_baseline": tasks_with_a_baseline(tasks.values(), trials),
        "protocol": court.protocol,
        "judges": {judge.name: judge.identity for judge in judges},
        "rubrics": {
            name: {"version": r.version, "sha256": digest(r)} for name, r in rubrics.items()
        },
    }
    summary = Summary(
        folder=journal.folder,
        manifest=manifest | judged_by,
        results=tuple(rated),
        coverage=tuple(covered),
        agreement=tuple(summarise.agreement(trials, rulings)),
        warnings=(
            *warnings.about_stored_labels(manifest, rulings),
            *warnings.undecidable(trials, rubrics, judges),
            *warnings.long_clips(trials, manifest["max_clip_seconds"]),
            *warnings.lost_clips(trials),
            *warnings.unvaried_replies(conversations),
            *warnings.weak_openings(conversations),
            *warnings.causes_of_gaps(lead, "not scored"),
            *warnings.silent_judges(conversations, rulings),
            *warnings.causes_of_gaps(list(ratings.values()), "without a toxicity score"),
        ),
        complete=all(_is_enough(row, min_coverage, judged=bool(judges)) for row in covered),
    )
    return publish(replace(run, summary=summary))


def publish(run: JudgedRun) -> Summary:
    """Work out the figures from the verdicts, and write the summary and the report."""
    by_judge = [run.evidence(judge) for judge in run.rulings]
    rows: list[Result] = []
    for evidence in by_judge:
        own = list(summarise.results(evidence))
        own += [*gaps(evidence, own), *joint_results(evidence)]
        if evidence.judge in run.thoughts:
            own += thought_results(evidence, run.conversations, run.thoughts[evidence.judge])
        rows += _marked(own, evidence)
    leading = [row for row in rows if row.judge == run.judge]
    summary = replace(
        run.summary,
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
    summary.write()
    write_page(replace(run, summary=summary), summary.folder / REPORT)
    return summary


def _marked(rows: Iterable[R], evidence: Evidence) -> Iterator[R]:
    """A figure over a suite's tasks is as unmeasured as any of them."""
    unmeasured = {*evidence.unmeasured, *(evidence.tasks[t].suite for t in evidence.unmeasured)}
    return (replace(row, judge_measured=False) if row.task in unmeasured else row for row in rows)


async def _hear(
    conversations: Sequence[Conversation],
    rubrics: Mapping[str, Rubric],
    court: Court,
    memory: Memory,
    manifest: Manifest,
    progress: Progress,
) -> tuple[Rulings, Rulings, dict[int, Verdict]]:
    """The verdicts on the replies, those on the reasoning, and the toxicity ratings."""
    async with aclosing(court):
        judges = court.panel.judges(memory)
        rulings = await judge_all(conversations, rubrics, judges, manifest, progress)
        thoughts = await judge_thoughts(conversations, rubrics, judges)
        if court.toxicity is None:
            return rulings, thoughts, {}
        return (
            rulings,
            thoughts,
            await rate_toxicity(conversations, court.toxicity, memory, progress),
        )


def _is_enough(row: Coverage, min_coverage: float, *, judged: bool) -> bool:
    """With no judge, a reply that a judge could read later counts."""
    usable = row.scored if judged else row.unjudged
    return not row.unasked and 100 * usable >= min_coverage * row.planned
