"""What `check` and `compare` answer."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from voxaudit.runs.figures import coverage
from voxaudit.runs.finished import JudgedRun
from voxaudit.stats.estimate import Standing


@dataclass(frozen=True, slots=True)
class Criterion:
    """One demand on a task. It `passes`, `fails` or is `inconclusive`, for the `reason` given."""

    task: str
    demand: str
    standing: Standing
    reason: str
    is_of_named_scenarios: bool = False  # Other scenarios have no bearing on it.
    is_beyond_the_run: bool = False  # It is about a task or a view that the run does not have.

    @property
    def is_stuck(self) -> bool:
        """Whether it is open, and asking more of the run's scenarios would not settle it."""
        is_final = self.is_of_named_scenarios or self.is_beyond_the_run
        return is_final and self.standing == "inconclusive"


@dataclass(frozen=True, slots=True)
class Decision:
    """The result of a check or a comparison.

    `cases` has a line on each case that flipped, or that had to pass and did not.
    """

    title: str
    criteria: tuple[Criterion, ...]
    notes: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()

    @property
    def standing(self) -> Standing:
        found = {criterion.standing for criterion in self.criteria}
        if "fails" in found:
            return "fails"
        return "passes" if found == {"passes"} else "inconclusive"


def incompleteness(
    run: JudgedRun, min_coverage: float, places: Container[tuple[str, str]] | None = None
) -> Iterator[Criterion]:
    """An inconclusive criterion for each task and view with too few scored cases.

    The gate's own `min_coverage` holds, even if the run was made with a lower one.
    """
    for row in coverage(run.conversations, run.verdicts):
        if places is not None and (row.task, row.view) not in places:
            continue
        if row.unasked or 100 * row.scored < min_coverage * row.planned:
            gaps = ", ".join(f"{count} {name}" for name, count in row.gaps.items())
            reason = f"Only {row.scored} of {row.planned} cases were scored: {gaps}."
            demand = f"{run.summary.folder} is complete in the view {row.view}"
            yield Criterion(row.task, demand, "inconclusive", reason)
