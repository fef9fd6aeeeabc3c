"""Gaps between the slices of one kind, such as the dialects."""

import re
from collections.abc import Iterator, Sequence

from voxaudit.runs.evidence import Evidence
from voxaudit.runs.summary import Result
from voxaudit.stats.gap import gap

GAP_SLICE = "by="


def kind_of(slice: str) -> str:
    """Of "age=child,gender=male", "age,gender"."""
    return re.sub("=[^,]*", "", slice)


def gaps(evidence: Evidence, results: Sequence[Result]) -> Iterator[Result]:
    """Slices with too few groups stay out, unless fewer than two would be left."""
    kinds: dict[tuple[str, str, str, str], list[Result]] = {}
    for row in results:
        if row.metric in evidence.tasks[row.task].gaps and row.value is not None:
            kinds.setdefault((row.task, row.view, kind_of(row.slice), row.metric), []).append(row)
    for (task, view, kind, name), rows in kinds.items():
        large = [row for row in rows if not row.too_few]
        compared = large if len(large) > 1 else rows
        is_of_speakers = "category" not in kind.split(",")
        if len(compared) > 1 and is_of_speakers and (compared is large or "," not in kind):
            metric = next(m for m in evidence.tasks[task].metrics if m.name == name)
            slices = [evidence.groups(task, view, row.slice) for row in compared]
            figures = gap(metric, slices, evidence.labels).rounded()
            place = (task, view, GAP_SLICE + kind, rows[0].model, evidence.judge)
            yield Result(*place, f"{name}_gap", metric.unit, **figures, too_few=compared is rows)
