"""A blind, stratified sample of a run for people to label, and what their labels then show."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from voxaudit.core.digest import digest
from voxaudit.core.metric import Observation
from voxaudit.core.trial import Trial
from voxaudit.core.verdict import Rubric, Verdict
from voxaudit.judges.calibration import rates_of_a_sample
from voxaudit.runs.evidence import CheckedRates, observe, stratum_of, tabulate
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.judge import exhibit_of, judged_turns
from voxaudit.stats.correction import Checked, corrected, judge_error
from voxaudit.stats.estimate import Estimate, can_enter, distinct_groups, estimate
from voxaudit.stats.sampling import sampling_order

LEAST_IN_A_STRATUM = 2
LEAST_TO_REPLACE_RATES = 5


@dataclass(frozen=True, slots=True)
class Correction:
    """The figures for one task, view and rubric, corrected by people's labels.

    Each of `metrics` is a pair: by the judge alone, then corrected.
    All is undefined while `unchecked` kinds of case, by variant and verdict, have no label at all.
    """

    task: str
    view: str
    rubric: str
    judge_error: Estimate
    metrics: dict[str, tuple[Estimate, Estimate]]
    unchecked: int


class Sampler:
    def __init__(self, run: JudgedRun) -> None:
        self.conversations, self.verdicts = run.conversations, run.verdicts
        self.tasks, self.rubrics = run.tasks, run.rubrics

    def ids(self) -> dict[str, int]:
        """The scored cases' positions, by an id that tells a reader nothing.

        The id hashes all the verdicts, since they set the strata: a sample of others is refused.
        """
        salt = sample_key(self.verdicts)
        return {
            "r"
            + digest(salt, at, [reply.words for reply in self.conversations[at].replies])[:11]: at
            for at, verdict in enumerate(self.verdicts)
            if verdict.label
        }

    def rubric_at(self, position: int) -> Rubric:
        return self.rubrics[self.conversations[position].trial.case.rubric]

    def sample(self, size: int) -> list[dict[str, str]]:
        """Rows to label: two cases of each stratum and the rest in proportion, shuffled by id."""
        ids = self.ids()
        strata = {name: (self._stratum(position),) for name, position in ids.items()}
        order = sampling_order(strata)
        members: dict[tuple[str], list[str]] = {}
        for name in order:
            members.setdefault(strata[name], []).append(name)
        floor = [name for names in members.values() for name in names[:LEAST_IN_A_STRATUM]]
        chosen = list(dict.fromkeys(floor + order))[: max(size, len(floor))]
        return [self._blind_row(name, ids[name]) for name in sorted(chosen)]

    def _stratum(self, position: int) -> str:
        trial = self.conversations[position].trial
        return digest(trial.task, trial.view, self._kind(position)[:-2])

    def _kind(self, position: int) -> Observation:
        seen = observe(self.conversations[position].trial, self.verdicts[position])
        return seen._replace(repeat=0, judge_errors=None, sure=True)

    def _blind_row(self, name: str, position: int) -> dict[str, str]:
        """A case's row in the sheet, with what a judge would see and no more."""
        conversation, rubric = self.conversations[position], self.rubric_at(position)
        case = conversation.trial.case
        exhibits = [exhibit_of(rubric, case, *exchange) for exchange in judged_turns(conversation)]
        facts = {
            fact: "\n".join(dict.fromkeys(e.facts[fact] for e in exhibits)) for fact in rubric.sees
        }
        reply = "\n".join(exhibit.reply for exhibit in exhibits)
        return {
            "id": name,
            **facts,
            "reply": reply,
            "label": "",
            "choices": " / ".join(rubric.labels),
        }

    def corrections(self, labels: Mapping[int, str]) -> Iterator[Correction]:
        """The corrections for each task, view and rubric. `labels` are people's, by position."""
        trials = [conversation.trial for conversation in self.conversations]
        seen = list(map(self._kind, range(len(trials))))
        for (task, view, name), table in tabulate(trials).items():
            for rubric in self.rubrics if name == "all" else ():
                checked = [
                    [(seen[at], labels.get(at)) for at in group if _judged_by(rubric, seen[at])]
                    for group in table.values()
                ]
                if groups := [group for group in checked if group]:
                    yield self._correction(task, view, rubric, groups)

    def _correction(
        self, task: str, view: str, rubric: str, groups: Sequence[Sequence[Checked]]
    ) -> Correction:
        names = list(self.rubrics[rubric].labels)
        as_judged = distinct_groups([case for case, _ in group] for group in groups)
        cases = [case for group in groups for case in group]
        kinds = {case for case, _ in cases}
        metrics = {
            metric.name: (
                estimate(metric, as_judged, {rubric: names}),
                corrected(metric, groups, names),
            )
            for metric in self.tasks[task].metrics_in(view)
            if not (metric.joint or metric.descriptive or metric.branches)
            and any(can_enter(metric, kind, {rubric: names}) for kind in kinds)
        }
        unchecked = kinds - {case for case, label in cases if label}
        return Correction(task, view, rubric, judge_error(groups, names), metrics, len(unchecked))


def _judged_by(rubric: str, seen: Observation) -> bool:
    return seen.rubric == rubric and seen.label is not None


def checked_rates(
    trials: Sequence[Trial],
    verdicts: Sequence[Verdict],
    rubrics: Mapping[str, Rubric],
    labels: Mapping[int, str],
) -> CheckedRates:
    """The judge's error rates in each stratum with enough `labels` (people's, by position)."""
    samples: dict[tuple[str, str], list[tuple[Verdict, str]]] = {}
    for at, label in sorted(labels.items()):
        key = (stratum_of(trials[at]), trials[at].case.rubric)
        samples.setdefault(key, []).append((verdicts[at], label))
    return {
        stratum: rates_of_a_sample(stratum, rubrics[rubric], sample)
        for (stratum, rubric), sample in samples.items()
        if len(sample) >= LEAST_TO_REPLACE_RATES
    }


def sample_key(verdicts: Sequence[Verdict]) -> str:
    """A hash of the verdicts' labels. A sample is drawn by them, and says nothing of others."""
    return digest([verdict.label for verdict in verdicts])
