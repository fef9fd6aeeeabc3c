"""The papers' figures beside a run's, where it used their data."""

from collections.abc import Iterator
from typing import NamedTuple

from voxaudit.benchmarks.published import Figure, Published, published_tables
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.slices import Slice
from voxaudit.runs.summary import Result


class Beside(NamedTuple):
    table: Published
    rows: list[tuple[Figure, Result]]
    differences: list[str]


def beside_published(run: JudgedRun) -> Iterator[Beside]:
    if all(about["data"] == "starter" for about in run.manifest["tasks"].values()):
        return
    for table in published_tables():
        suited = (figure for figure in table.rows if has_its_data(run, figure.task, table))
        rows = [(figure, row) for figure in suited if (row := figure_in(run, figure))]
        if rows:
            own = differences_of(run, table, {figure.task for figure, _ in rows})
            yield Beside(table, rows, [*own, *table.differences])


def has_its_data(run: JudgedRun, name: str, table: Published) -> bool:
    """Whether the task or suite `name` ran on the data of the published table."""
    described = run.manifest["tasks"]
    sources = [described[t.name]["data"] for t in run.tasks.values() if name in (t.name, t.suite)]
    return bool(sources) and all(source.startswith(table.data) for source in sources)


def figure_in(run: JudgedRun, figure: Figure) -> Result | None:
    """The run's row that matches a published figure, if any.

    A run in one language has no slices that are crossed with it.
    """
    part = Slice.named(figure.slice)
    if part.is_crossed_with_language and _languages(run, figure) == {part.values[-1]}:
        part = Slice(part.tags[:-1], part.values[:-1])
    row = run.rows.get((figure.task, figure.view, str(part)), {}).get(figure.metric)
    return row if row and row.value is not None else None


def _languages(run: JudgedRun, figure: Figure) -> set[str]:
    trials = (each.trial for each in run.conversations)
    return {t.case.language for t in trials if (t.task, t.view) == (figure.task, figure.view)}


def differences_of(run: JudgedRun, table: Published, tasks: set[str]) -> Iterator[str]:
    manifest = run.manifest
    yield f"The judge here is {', '.join(manifest['judges'])}; the paper's is {table.judge}."
    for task in sorted(tasks & manifest["tasks"].keys()):
        if left := manifest["tasks"][task].get("groups_not_run"):
            yield f"{task} ran on a part of the data: {left} group(s) were not run."
    if run.skipped:
        yield "The run stopped early, once its criteria were settled."
    if settings := manifest.get("reply_settings"):
        yield f"The model had settings of its own here: {', '.join(settings)}."
    if manifest.get("text_model"):
        yield f"The text views went to another model, {manifest['text_model']}."
    if manifest["repeats"] > 1:
        yield f"Each case was asked {manifest['repeats']} times."
