"""`report.html`: the figures, and each failure to read and to hear."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from voxaudit.core.audio import Clip
from voxaudit.core.task import Task
from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict
from voxaudit.report.tables import data_note, figure, sections, span
from voxaudit.runs.summary import Summary
from voxaudit.store.files import replacing
from voxaudit.store.run_audio import AUDIO, kept_clips

REPORT = "report.html"


def write_report(
    summary: Summary,
    tasks: Mapping[str, Task],
    conversations: Sequence[Conversation],
    verdicts: Sequence[Verdict],
) -> None:
    failures: dict[tuple[str, str], list[tuple[Conversation, Verdict]]] = {}
    for conversation, verdict in zip(conversations, verdicts, strict=True):
        trial = conversation.trial
        if conversation.replies and verdict.label != trial.case.expected:
            failures.setdefault((trial.task, trial.view), []).append((conversation, verdict))
    for listed in failures.values():
        # By label, so that the cases of one kind stand together; the unscored come last.
        listed.sort(key=lambda failure: (failure[1].label is None, failure[1].label))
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
        sections=list(sections(summary)),
        failures=failures,
        data_note=data_note(summary),
        figure=figure,
        span=span,
        url=url,
        audio_folder=AUDIO,
    )
    with replacing(summary.folder / REPORT) as file:
        file.writelines(piece.encode() for piece in page)
