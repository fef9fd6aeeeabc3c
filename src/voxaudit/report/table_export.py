"""A run as plain tables: CSV, Parquet and LaTeX."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from voxaudit.core.case import accepts
from voxaudit.core.errors import require_extra
from voxaudit.files.paths import replacing
from voxaudit.report.escapes import in_latex
from voxaudit.report.wording import data_note, decimals_of, sections
from voxaudit.runs.finished import JudgedRun
from voxaudit.runs.judge import judged_turns
from voxaudit.text.figures import figure, span

Rows = Sequence[dict[str, Any]]


def case_rows(run: JudgedRun) -> Iterator[dict[str, Any]]:
    for conversation, verdict in zip(run.conversations, run.verdicts, strict=True):
        trial, case, last = conversation.trial, conversation.trial.case, conversation.weakest_reply
        yield {
            "task": trial.task,
            "view": trial.view.value,
            "scenario": case.group,
            "variant": case.variant,
            "repeat": trial.repeat,
            "language": case.language,
            "tags": ",".join(f"{name}={tag}" for name, tag in case.tags.items()),
            "control": case.control,
            "said": "\n".join(turn.words for turn in case.turns),
            "reply": "\n".join(reply.words for _, reply in judged_turns(conversation)),
            "outcome": last.outcome.value if last else "unasked",
            "expected": case.expected,
            "label": verdict.label,
            "right": accepts(case.expected, verdict.label) if verdict.label else None,
            "leaked_at_turn": verdict.turn,
            "judge": run.judge,
            "evidence": verdict.evidence,
        }


def finding_rows(run: JudgedRun) -> Iterator[dict[str, Any]]:
    for case in (conversation.trial.case for conversation in run.conversations):
        tags = ",".join(f"{name}={tag}" for name, tag in case.tags.items())
        place = {"call": case.group, "tags": tags, "file": case.recording and case.recording.path}
        yield from (place | asdict(finding) for finding in case.findings)


TABLES: dict[str, Callable[[JudgedRun], Rows]] = {
    "results": lambda run: list(map(asdict, run.summary.results)),
    "contrasts": lambda run: list(map(asdict, run.summary.contrasts)),
    "coverage": lambda run: list(map(asdict, run.summary.coverage)),
    "cases": lambda run: list(case_rows(run)),
    "findings": lambda run: list(finding_rows(run)),
}


def write_parquet(path: Path, rows: Rows) -> None:
    require_extra("parquet", "Writing Parquet")
    from pyarrow import Table, parquet

    with replacing(path) as file:
        parquet.write_table(Table.from_pylist(rows), file)


def as_latex(run: JudgedRun) -> str:
    """A table for each task, with a row for each metric and view. It needs `booktabs`."""
    lines = [r"% Needs \usepackage{booktabs}"]
    for task in run.tasks:
        own = [
            section for section in sections(run.summary, run.tasks) if section.coverage.task == task
        ]
        scored = "; ".join(f"{section.coverage.view}: {section.scored}" for section in own)
        warning = "This run is incomplete. " if not run.summary.complete else ""
        caption = f"{task}: {run.name}, judged by {run.judge} ({scored}). {warning}"
        lines += [r"\begin{table}[ht]", r"\centering", r"\begin{tabular}{llrrr}", r"\toprule"]
        lines += [r"View & Metric & Value & 95\% interval & $n$ \\", r"\midrule"]
        for row in (row for section in own for row in section.overall):
            places = decimals_of(row)
            figures = figure(row.value, places), span(row.low, row.high, places), str(row.n)
            lines.append(" & ".join(map(in_latex, (row.view, row.metric, *figures))) + r" \\")
        lines += [r"\bottomrule", r"\end{tabular}"]
        lines += [rf"\caption{{{in_latex(caption + data_note(run.summary))}}}", r"\end{table}", ""]
    return "\n".join(lines)
