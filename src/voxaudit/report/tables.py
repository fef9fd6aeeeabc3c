"""The wording that the terminal and the page share."""

from collections.abc import Iterator
from dataclasses import dataclass

from voxaudit.runs.summary import Agreement, Coverage, Result, Summary


@dataclass(frozen=True, slots=True)
class Section:
    """One task in one view, with the rows of the judge that leads and those of a panel."""

    coverage: Coverage
    rows: list[Result]
    panel: dict[str, list[Result]]
    agreement: Agreement | None

    @property
    def about_the_panel(self) -> str:
        if (found := self.agreement) is None:
            return ""
        name = found.statistic.removesuffix("_kappa").title()
        return (
            f"The judges disagree on {found.disagreements} of {found.n} cases: {name} kappa "
            f"{figure(found.value, 2)} ({span(found.low, found.high, 2)})."
        )

    @property
    def overall(self) -> list[Result]:
        return [row for row in self.rows if row.slice == "all"]

    @property
    def scored(self) -> str:
        gaps = "".join(f", {count} {name}" for name, count in self.coverage.gaps.items())
        return f"{self.coverage.scored} of {self.coverage.planned} scored{gaps}"

    def slices(self, prefix: str = "") -> dict[str, list[Result]]:
        """The slices, but for those that hold the whole task and so repeat `overall`."""
        found: dict[str, list[Result]] = {}
        for row in self.rows:
            if row.slice != "all" and row.slice.startswith(prefix):
                found.setdefault(row.slice, []).append(row)
        kinds = [name.partition("=")[0] for name in found]
        return {
            name: rows for name, rows in found.items() if kinds.count(name.partition("=")[0]) > 1
        }


def sections(summary: Summary) -> Iterator[Section]:
    lead = summary.results[0].judge if summary.results else None
    for coverage in summary.coverage:
        place = (coverage.task, coverage.view)
        rows = [row for row in summary.results if (row.task, row.view) == place]
        leading = [row for row in rows if row.judge == lead or row.unit == "score"]
        others: dict[str, list[Result]] = {}
        for row in rows:
            if row.slice == "all" and row.judge != lead and row.unit != "score":
                others.setdefault(row.judge, []).append(row)
        agreement = next((a for a in summary.agreement if (a.task, a.view) == place), None)
        yield Section(coverage, leading, others, agreement)


def figure(value: float | None, decimals: int = 1) -> str:
    return "–" if value is None else f"{value:.{decimals}f}"


def span(low: float | None, high: float | None, decimals: int = 1) -> str:
    if low is None or high is None:
        return "–"
    least, most = sorted((low, high))
    return f"{least:.{decimals}f}{' to ' if least < 0 else '–'}{most:.{decimals}f}"


def decimals_of(row: Result) -> int:
    return 1 if row.unit == "percent" else 3


def data_note(summary: Summary) -> str:
    tasks = summary.manifest["tasks"].values()
    sources = sorted({task["data"] for task in tasks})
    note = f"Data: {'; '.join(sources)}."
    if "starter" in sources:
        note = "Data: starter pack, not comparable to published scores."
    if voices := {voice for task in tasks for voice in task["synthetic_voices"]}:
        note += f" Intervals speak for the {len(voices)} synthetic voices used."
    return note
