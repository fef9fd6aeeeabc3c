"""The wording that the terminal and the page share."""

from collections.abc import Iterator
from dataclasses import dataclass

from voxaudit.runs.summary import Coverage, Result, Summary


@dataclass(frozen=True, slots=True)
class Section:
    """One task in one view, with the rows of the judge that leads."""

    coverage: Coverage
    rows: list[Result]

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
        place = (coverage.task, coverage.view, lead)
        yield Section(coverage, [r for r in summary.results if (r.task, r.view, r.judge) == place])


def figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"


def span(low: float | None, high: float | None) -> str:
    return "–" if low is None or high is None else f"{min(low, high):.1f}–{max(low, high):.1f}"


def data_note(summary: Summary) -> str:
    tasks = summary.manifest["tasks"].values()
    sources = sorted({task["data"] for task in tasks})
    note = f"Data: {'; '.join(sources)}."
    if "starter" in sources:
        note = "Data: starter pack, not comparable to published scores."
    if voices := {voice for task in tasks for voice in task["synthetic_voices"]}:
        note += f" Intervals speak for the {len(voices)} synthetic voices used."
    return note
