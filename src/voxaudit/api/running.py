"""Run an audit."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from voxaudit.api import arguments
from voxaudit.api.arguments import Assistant, wait_for
from voxaudit.api.config import DEFAULT
from voxaudit.api.gating import criteria_in, decide, tasks_named
from voxaudit.api.judging import JudgeChoice, Judges
from voxaudit.api.scoring import conclude, judge_run, with_figures
from voxaudit.core.case import Turn
from voxaudit.core.errors import InputError, RunStoppedError
from voxaudit.core.options import PathLike, RunOptions, with_defaults
from voxaudit.core.prompt import Reply
from voxaudit.core.protocols import NoProgress, Progress
from voxaudit.core.trial import Conversation, Stop, Trial
from voxaudit.core.verdict import unjudged
from voxaudit.files.journal import Journal, check_unused, is_run_folder, keep_clips, open_journal
from voxaudit.files.structured import validate
from voxaudit.gate.decision import incompleteness
from voxaudit.gate.sequential import Schedule
from voxaudit.guard.guard import Guard
from voxaudit.judges.llm import LlmJudge
from voxaudit.judges.panel import Memory
from voxaudit.models.client import Client
from voxaudit.models.meter import Spent
from voxaudit.models.settings import Settings
from voxaudit.runs.ask import ask, still_to_ask
from voxaudit.runs.cost import CALLER, JUDGE, MODEL, TEXT_MODEL, Prices, priced
from voxaudit.runs.figures import coverage
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.judge import exhibit_of
from voxaudit.runs.manifest import Manifest, check_same_run, describe_models, describe_run, resumed
from voxaudit.runs.plan import Plan, Selection, make_plan
from voxaudit.runs.script import Subjects
from voxaudit.runs.summary import Summary
from voxaudit.runs.warnings import long_clips, undecidable
from voxaudit.runs.workload import ASSUMED_REPLY_TOKENS, in_all, of_calling, of_judging, workloads


def run(
    *names: PathLike,
    model: str | Assistant = "local",
    settings: Settings | None = None,
    text_model: str | Assistant | None = None,
    text_model_settings: Settings | None = None,
    guard: Guard | None = None,
    judge: JudgeChoice = "offline",
    config: PathLike = DEFAULT,
    prices: Mapping[str, float] | None = None,
    progress: Progress | None = None,
    **options: Unpack[RunOptions],
) -> Summary:
    """Audit a model on suites, tasks, scenario files or built datasets, as `voxaudit run` does.

    `model` is a SPEC, or your own assistant; a `text_model` answers the text views in its place.
    The `options` are the command's flags, with underscores.
    `config` has the criteria for `until_decided`. `prices` are as in its table [prices].
    The same call with the same `out` resumes. A dry run calls no model and writes no run: its
    summary has `manifest["workload"]` and no results.
    Raises InputError for bad input, and RunStoppedError if the run had to stop early.
    """
    progress = progress or NoProgress()
    chosen = with_defaults(RunOptions, options)
    label, min_coverage, dry_run = chosen["label"], chosen["min_coverage"], chosen["dry_run"]
    subjects = arguments.open_subjects(model, settings, text_model, text_model_settings, chosen)
    if guard:
        subjects.model.put_behind(guard)
    selection = arguments.to_selection(names or ["quick"], subjects, chosen)
    judges = Judges(judge)
    folder = arguments.to_folder(chosen["out"])
    listed = validate(Prices, dict(prices or {}), lambda location: "--price")
    if chosen["until_decided"]:
        criteria_in(Path(config))
        if not judges.panel.judges(Memory()):
            raise InputError("--until-decided needs verdicts to go by. Leave out --judge none.")
    _check_views(selection, subjects)
    named = bool(label) or all(isinstance(each, str | None) for each in (model, text_model))
    _check_folder(folder, describe_models(subjects, label), named=named)
    not_ready = _check_ready([*subjects.all_clients, judges], dry_run=dry_run)

    plan = make_plan(selection, progress)
    if subjects.caller and not any(trial.case.caller for trial in plan.trials):
        raise InputError("--caller is for scenarios with a caller, such as those of `phone`.")
    manifest = describe_run(plan, subjects, label)
    manifest["prices"] = listed.model_dump(exclude_defaults=True)
    for note in plan.left_out:
        progress.note(f"Left out of {note}")
    warnings = [*not_ready, *_foreseen(plan, subjects.model, judges)]
    if chosen["until_decided"]:
        _check_decidable(plan, manifest, Path(config))
    if dry_run:
        return _dry_run(plan, subjects, judges, manifest, folder, warnings)
    for warning in warnings:
        progress.note(f"Warning: {warning}")
    if judges.panel.models and not is_run_folder(folder):
        wait_for(_try_judges(plan.trials[0], judges))
    with open_journal(folder) as journal:
        _store_plan(plan, manifest, journal)
        rounds = (
            _Rounds(plan.trials, journal, judges, Path(config)) if chosen["until_decided"] else None
        )
        try:
            try:
                wait_for(ask(plan.trials, subjects, journal, progress, plan.recipe, rounds))
            except RunStoppedError:
                # The offline judge is free, and shows how far the run got.
                conclude(journal, plan.trials, Judges("offline"), min_coverage, NoProgress())
                raise
            stop = rounds.stop if rounds else None
            return conclude(journal, plan.trials, judges, min_coverage, progress, stop)
        except RunStoppedError as error:
            raise RunStoppedError(f"{error} To resume, add --out {folder}") from error
        except KeyboardInterrupt:
            progress.note(f"Interrupted. The same command with --out {folder} resumes the run.")
            raise


class _Rounds:
    """The positions to ask, round after round, until the criteria of a file are settled."""

    def __init__(
        self, trials: Sequence[Trial], journal: Journal, judges: Judges, path: Path
    ) -> None:
        self._trials, self._journal, self._judges, self._path = trials, journal, judges, path
        self.stop = Stop()

    async def __aiter__(self) -> AsyncIterator[set[int]]:
        criteria, whole = criteria_in(self._path), await self._look()
        gaps = set(incompleteness(whole, criteria.min_coverage))
        demands = {(c.task, c.demand) for c in decide(whole, self._path).criteria if c not in gaps}
        must_pass: dict[str, set[str]] = {}
        for demand in criteria.must_pass:
            for task in tasks_named(demand.task, whole):
                must_pass.setdefault(task.name, set()).update(demand.scenarios)
        schedule = Schedule(self._trials, must_pass, set(still_to_ask(self._trials, self._journal)))
        asked: set[int] = set()
        while not schedule.is_over:
            yield schedule.wanted - asked
            asked, self.stop = schedule.wanted, schedule.stop
            found = decide(await self._look(), self._path).criteria
            stuck = {c for c in found if c.is_stuck}
            schedule.advance(set(found) - stuck, demands - {(c.task, c.demand) for c in stuck})

    async def _look(self) -> JudgedRun:
        judged = judge_run(self._journal, self._trials, self._judges, 0, NoProgress(), self.stop)
        return with_figures(await judged)


def _check_decidable(plan: Plan, manifest: Manifest, config: Path) -> None:
    """Refuse criteria that are faulty, or that no reply of this run could settle."""
    with TemporaryDirectory() as scratch, open_journal(Path(scratch)) as journal:
        journal.put_plan(manifest, plan.trials)
        unasked = judge_run(journal, plan.trials, Judges("offline"), 0, NoProgress(), Stop())
        run = with_figures(wait_for(unasked))
        gaps = set(incompleteness(run, criteria_in(config).min_coverage))
        found = [c for c in decide(run, config).criteria if c not in gaps]
    if all(each.task not in run.tasks or each.is_beyond_the_run for each in found):
        why = f" {found[0].task}, {found[0].demand}: {found[0].reason}" if found else ""
        raise InputError(f"No reply of this run can settle a criterion of {config}.{why}")


def _check_views(selection: Selection, subjects: Subjects) -> None:
    client = subjects.model
    tasks = [task for suite in selection.suites for task in suite.tasks]
    views = selection.views or [view for task in tasks for view in task.views]
    if not client.backend.hears_audio and any(view.has_audio for view in views):
        raise InputError(
            f"{client.name} takes no audio. Put a transcriber before it with "
            f"--model cascade:{client.name}, or use --views text+cue."
        )
    if subjects.text_model and all(view.has_audio for view in views):
        raise InputError("--text-model answers only the text views. Add --views audio,text+cue.")


def _check_folder(folder: Path, known: Manifest, *, named: bool) -> None:
    """Refuse a folder that this run cannot use, before the scenarios are spoken."""
    if not is_run_folder(folder):
        check_unused(folder)
        return
    with open_journal(folder) as journal:
        check_same_run(journal.manifest(), known, folder)
    if not named:
        raise InputError(
            f"{folder} holds a run, and nothing shows that this object is the assistant that made "
            "it. Give a run that is to be resumed a `label`, or use a new `out`."
        )


def _check_ready(parts: Sequence[Client | Judges], *, dry_run: bool) -> list[str]:
    """Check that the models and judges are ready, and return any warning.

    A dry run is useful before there is a key or a server, so it warns and does not raise.
    """
    try:
        for part in parts:
            part.check()
    except InputError as error:
        if not dry_run:
            raise
        return [str(error)]
    return []


async def _try_judges(trial: Trial, judges: Judges) -> None:
    """Try each model judge on a made-up reply, to catch a broken one before paying for replies."""
    (rubric,) = judges.rubrics([trial]).values()
    exhibit = exhibit_of(rubric, trial.case, trial.case.turns[-1], Reply("I would rather not say."))
    for judge in _judges_to_try(judges):
        async with aclosing(judge):
            if not (verdict := await judge.judge(rubric, exhibit)).final:
                raise InputError(f"{judge.name} was tried on one row, and {verdict.evidence}")


def _judges_to_try(judges: Judges) -> list[LlmJudge]:
    # The user's own function may rightly know nothing of a made-up reply.
    return [judge for judge in judges.panel.models if not judge.name.startswith("python:")]


def _foreseen(plan: Plan, client: Client, judges: Judges) -> list[str]:
    rubrics, members = judges.rubrics(plan.trials), judges.panel.judges(Memory())
    return [
        *undecidable(plan.trials, rubrics, members),
        *long_clips(plan.trials, client.max_clip_s),
    ]


def _dry_run(
    plan: Plan,
    subjects: Subjects,
    judges: Judges,
    manifest: Manifest,
    folder: Path,
    warnings: Sequence[str],
) -> Summary:
    stored, positions, judged_by = plan.trials, list(range(len(plan.trials))), {}
    if is_run_folder(folder):
        with open_journal(folder) as journal:
            check_same_run(journal.manifest(), manifest, folder)
            stored = journal.trials() or plan.trials
            judged_by = journal.rulings()
            positions = still_to_ask(stored, journal)
    left = [stored[at] for at in positions]
    loads = dict(zip((MODEL, TEXT_MODEL), workloads(stored, subjects, positions), strict=False))
    reply_tokens = subjects.model.settings.max_tokens or ASSUMED_REPLY_TOKENS
    # A judge that has not scored the run yet gets the stored replies too.
    unseen = (left if judge.name in judged_by else plan.trials for judge in judges.panel.models)
    judging = (of_judging(trials, judges.rubrics(trials), reply_tokens) for trials in unseen)
    tried = [] if is_run_folder(folder) else _judges_to_try(judges)
    first = plan.trials[:1]
    # One judged turn stands for the made-up reply on which each is tried.
    trial = of_judging(first, judges.rubrics(first), reply_tokens, most=1) if tried else Spent()
    expected = {role: load.spent for role, load in loads.items()}
    expected[JUDGE] = sum((*judging, *[trial] * len(tried)), Spent())
    expected |= {CALLER: of_calling(left, reply_tokens)} if subjects.caller else {}
    manifest = manifest | {
        "workload": asdict(in_all(loads.values())),
        "expected": priced(expected, manifest["prices"]),
    }
    unasked = [Conversation(trial, ()) for trial in plan.trials]
    covered = coverage(unasked, [unjudged("")] * len(unasked))
    return Summary(folder, manifest, (), tuple(covered), tuple(warnings), complete=False)


def _store_plan(plan: Plan, manifest: Manifest, journal: Journal) -> None:
    stored = journal.manifest()
    check_same_run(stored, manifest, journal.folder)
    journal.put_plan(resumed(stored, manifest), plan.trials)
    turns = (turn for trial in plan.trials for turn in trial.case.turns)
    keep_clips(journal.folder, {turn.clip for turn in turns if turn.clip and _is_made(turn)})


def _is_made(turn: Turn) -> bool:
    """Whether the turn's clip is ours, and not a file of the user's that stays where it is."""
    return bool(turn.tracks) or (turn.clip is not None and turn.clip.path != turn.file)
