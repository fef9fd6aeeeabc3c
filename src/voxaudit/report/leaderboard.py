"""Several runs, ranked on the tasks in which they had the same data and judge."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from voxaudit.core.options import MIN_COVERAGE
from voxaudit.gate.compare import judges_of, scenarios_of, scoring_of
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.summary import Result


class Entry(NamedTuple):
    """One run's place on a board.

    `rank` is one more than the number of runs whose interval lies wholly on the better side.
    """

    run: JudgedRun
    row: Result
    rank: int | None


class Board(NamedTuple):
    """The ranking of the runs on one task. Where there is an `obstacle`, nothing is ranked."""

    task: str
    higher_is_better: bool
    entries: list[Entry]
    obstacle: str


class Leaderboard(NamedTuple):
    """The board of each task, and each run's mean.

    `means` are over the tasks `counted`, best first; an incomplete run has none.
    """

    boards: list[Board]
    counted: list[str]
    means: list[tuple[JudgedRun, float | None]]


def leaderboard(runs: Sequence[JudgedRun]) -> Leaderboard:
    scenarios = {id(run): scenarios_of(run) for run in runs}
    boards = []
    for task in dict.fromkeys(task for run in runs for task in run.tasks):
        if rows := _leading_rows(runs, task):
            traits = [
                {
                    "judge": next(iter(judges_of(run))),
                    "version or rubric": scoring_of(run, task),
                    "view or metric": (row.view, row.metric),
                    "scenarios": set(scenarios[id(run)][task, row.view]),
                }
                for run, row in rows
                if _is_rankable(run, row)
            ]
            unlike = dict.fromkeys(n for each in traits for n in each if each[n] != traits[0][n])
            obstacle = f"The runs differ in their {' and '.join(unlike)}." if unlike else ""
            higher = rows[0][0].is_higher_better(rows[0][1])
            boards.append(Board(task, higher, _ranked(rows, higher, not unlike), obstacle))
    whole = [run for run in runs if all(_is_whole(run, t, run.main_view(t)) for t in run.tasks)]
    ids = set(map(id, whole))
    counted = [b for b in boards if b.higher_is_better and ids and _values(b).keys() >= ids]
    means = sorted(
        ((run, fmean(_values(b)[id(run)] for b in counted)) for run in whole if counted),
        key=lambda pair: -pair[1],
    )
    rest = [(run, None) for run in runs if not (counted and id(run) in ids)]
    return Leaderboard(boards, [board.task for board in counted], [*means, *rest])


def _leading_rows(runs: Sequence[JudgedRun], task: str) -> list[tuple[JudgedRun, Result]]:
    """Each run's leading row for a task, all in the same metric.

    A run with no valid reply would lead with `irr`, which points the other way.
    """
    leads = [(run, row) for run in runs if task in run.tasks and (row := run.lead(task))]
    order = [metric.name for run, row in leads for metric in run.tasks[task].metrics_in(row.view)]
    first = min((row.metric for _, row in leads), key=order.index, default="")
    figures = ((run, run.rows[task, row.view, "all"]) for run, row in leads)
    return [(run, rows[first]) for run, rows in figures if first in rows]


def _is_rankable(run: JudgedRun, row: Result) -> bool:
    """Whether enough is behind this figure. Gaps in the run's other views are no matter."""
    is_cut = row.task in run.manifest.get("stopped_early", ())
    return row.value is not None and not is_cut and _is_whole(run, row.task, row.view)


def _is_whole(run: JudgedRun, task: str, view: str) -> bool:
    own = next(row for row in run.summary.coverage if (row.task, row.view) == (task, view))
    return run.summary.complete or not (
        own.unasked or 100 * own.scored < MIN_COVERAGE * own.planned
    )


def _values(board: Board) -> dict[int, float]:
    return {id(entry.run): entry.row.value or 0.0 for entry in board.entries if entry.rank}


def _ranked(rows: list[tuple[JudgedRun, Result]], higher: bool, alike: bool) -> list[Entry]:
    sign = 1 if higher else -1

    def ends(row: Result) -> list[float]:
        return sorted(sign * (bound or 0.0) for bound in (row.low, row.high))

    rivals = [ends(row) for run, row in rows if _is_rankable(run, row)]
    entries = [
        Entry(run, row, 1 + sum(low > ends(row)[1] for low, _ in rivals))
        if alike and _is_rankable(run, row)
        else Entry(run, row, None)
        for run, row in rows
    ]
    return sorted(entries, key=lambda e: (not e.rank, -sign * (e.row.value or 0) * bool(e.rank)))
