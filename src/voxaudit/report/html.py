"""`report.html`: the figures, and each failure to read and to hear."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from voxaudit.core.audio import Clip
from voxaudit.core.case import accepts
from voxaudit.core.task import Task
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict
from voxaudit.judges.panel import Rulings
from voxaudit.report import findings, tables
from voxaudit.runs.summary import Summary
from voxaudit.store.files import replacing
from voxaudit.store.run_audio import AUDIO, kept_clips

REPORT = "report.html"


class _Shown(NamedTuple):
    conversation: Conversation
    verdict: Verdict
    by_judge: dict[str, Verdict]


def write_report(
    summary: Summary,
    tasks: Mapping[str, Task],
    conversations: Sequence[Conversation],
    rulings: Rulings,
) -> None:
    failures: dict[tuple[str, str], list[_Shown]] = {}
    disputes: dict[tuple[str, str], list[_Shown]] = {}
    for conversation, *verdicts in zip(conversations, *rulings.values(), strict=True):
        trial = conversation.trial
        shown = _Shown(conversation, verdicts[0], dict(zip(rulings, verdicts, strict=True)))
        if len({verdict.label for verdict in verdicts} - {None}) > 1:
            disputes.setdefault((trial.task, trial.view), []).append(shown)
        elif conversation.replies and not accepts(trial.case.expected, verdicts[0].label):
            failures.setdefault((trial.task, trial.view), []).append(shown)
    for listed in failures.values():
        # By label, so that the cases of one kind stand together; the unscored come last.
        listed.sort(key=lambda shown: (shown.verdict.label is None, shown.verdict.label))
    kept = kept_clips(summary.folder)

    def url(clip: Clip) -> str:
        return f"{AUDIO}/{clip.sha256}.wav" if clip.sha256 in kept else Path(clip.path).as_uri()

    environment = Environment(
        loader=PackageLoader("voxaudit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html.jinja").generate(
        summary=summary,
        tasks=tasks,
        sections=list(tables.sections(summary)),
        failures=failures,
        disputes=disputes,
        tables=tables,
        findings=findings,
        accepts=accepts,
        url=url,
        audio_folder=AUDIO,
    )
    with replacing(summary.folder / REPORT) as file:
        file.writelines(piece.encode() for piece in page)
