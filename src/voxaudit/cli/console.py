"""What a command shows: progress and errors on stderr, results on stdout, and its exit code."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from enum import IntEnum
from typing import TYPE_CHECKING, TypeVar

import click
import orjson
from rich.console import Console

from voxaudit.core.errors import InputError, VoxauditError
from voxaudit.gate.decision import Decision
from voxaudit.report.decision import print_decision
from voxaudit.report.terminal import plain, print_summary, print_workload
from voxaudit.runs.summary import Summary

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
LOG_EVERY_S = 30


class Exit(IntEnum):
    GATE_FAILED = 1
    WRONG_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


class Display:
    """Progress bars in a terminal; elsewhere, such as in CI, an occasional line."""

    def __init__(self) -> None:
        self._console = Console(stderr=True)
        self._bars: Progress | None = None

    def stage(self, name: str, total: int) -> Callable[[int], None]:
        return self._bar(name, total) if self._console.is_terminal else self._log(name, total)

    def note(self, text: str, style: str = "yellow") -> None:
        self._console.print(plain(text, style), soft_wrap=True)

    def close(self) -> None:
        if self._bars:
            self._bars.stop()

    def _bar(self, name: str, total: int) -> Callable[[int], None]:
        from rich import progress

        if self._bars is None:
            self._bars = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TimeRemainingColumn(elapsed_when_finished=True),
                console=self._console,
                refresh_per_second=4,
                speed_estimate_period=600,
            )
            self._bars.start()
        bars, task = self._bars, self._bars.add_task(name, total=total)
        return lambda steps: bars.advance(task, steps)

    def _log(self, name: str, total: int) -> Callable[[int], None]:
        done, began = 0, time.monotonic()
        logged = began

        def advance(steps: int) -> None:
            nonlocal done, logged
            done += steps
            if time.monotonic() - logged > LOG_EVERY_S:
                logged = time.monotonic()
                left = timedelta(seconds=round((logged - began) * (total - done) / max(done, 1)))
                # At first, the time is mostly that of loading the models.
                estimate = f", about {left} left" if done > total / 5 else ""
                self.note(f"{name}: {done} of {total}{estimate}", "")

        return advance


@contextmanager
def displaying() -> Iterator[Display]:
    """Turn an error of ours into one message and its exit code."""
    display = Display()
    try:
        try:
            yield display
        finally:
            display.close()
    except InputError as error:
        display.note(f"Error: {error}", "red")
        raise SystemExit(Exit.WRONG_INPUT) from error
    except (VoxauditError, OSError) as error:
        display.note(f"Stopped: {error}", "red")
        raise SystemExit(Exit.INCOMPLETE) from error
    except KeyboardInterrupt:
        raise SystemExit(Exit.INTERRUPTED) from None


def show_dry_run(summary: Summary) -> None:
    print_workload(summary, Console())


def show(summary: Summary, *, all_metrics: bool = False, may_exit: bool = True) -> None:
    from voxaudit.api.judging import tasks_under

    console, manifest = Console(), summary.manifest
    tasks = tasks_under(manifest["protocol"], manifest["tasks"])
    print_summary(summary, tasks, console, all_metrics=all_metrics)
    if may_exit and not summary.complete:
        was_asked = "workload" in summary.manifest
        mendable = was_asked and any(row.failed or row.unasked for row in summary.coverage)
        retry = (
            f" The same command with --out {summary.folder} retries what failed."
            if mendable
            else ""
        )
        exit_incomplete(f"too few of a task's cases were scored (--min-coverage).{retry}")


def show_decision(decision: Decision) -> None:
    print_decision(decision, Console())
    if decision.standing != "passes":
        raise SystemExit(Exit.GATE_FAILED if decision.standing == "fails" else Exit.INCOMPLETE)


def show_each(
    items: Sequence[T], print_one: Callable[[T, Console], None], *, as_json: bool
) -> None:
    if as_json:
        click.echo(orjson.dumps(items, option=orjson.OPT_INDENT_2))
        return
    for item in items:
        print_one(item, Console())


def say(text: str) -> None:
    Console().print(plain(text), soft_wrap=True)


def exit_incomplete(why: str) -> None:
    Display().note(f"Incomplete: {why}", "red")
    raise SystemExit(Exit.INCOMPLETE)
