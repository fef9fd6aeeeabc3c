"""Measure judges: on labelled rows, or on a sheet of a run's replies that people label."""

from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path
from string import ascii_uppercase
from typing import Unpack

import orjson

from voxaudit.api.arguments import wait_for
from voxaudit.api.judging import JudgeChoice, Judges
from voxaudit.api.scoring import open_run, read_scored_run, write_results
from voxaudit.core.errors import InputError
from voxaudit.core.options import CalibrateOptions, PathLike, with_defaults
from voxaudit.core.prompt import Reply, ToolCall
from voxaudit.core.protocols import Judge, NoProgress, Progress
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.files.paths import write_whole
from voxaudit.files.tables import Header, read_table, write_sheet
from voxaudit.files.text import Row
from voxaudit.judges.calibration import Calibration, Labelled, calibration
from voxaudit.judges.panel import Memory, Rulings
from voxaudit.judges.rubrics import find_rubric
from voxaudit.runs.judge import judge_all, tools_named, with_calls
from voxaudit.runs.sample import Correction, Sampler, sample_key
from voxaudit.stats.interval import allowing_for
from voxaudit.text.markup import without_markup

# A judge can do without these; the other facts that a rubric sees must be in every row.
_OPTIONAL = ("prompt", "query", "answer", "options", "cue", "first", "second")


def calibrate(
    file: PathLike,
    *,
    rubric: str,
    judge: JudgeChoice = "offline",
    progress: Progress | None = None,
    **options: Unpack[CalibrateOptions],
) -> list[Calibration]:
    """Compare judges with the labels in a table. A panel's majority comes first."""
    chosen = with_defaults(CalibrateOptions, options)
    hide_prompts, out = chosen["hide_prompts"], chosen["out"]
    applied, judges = find_rubric(rubric), Judges(judge)
    members = judges.panel.judges(Memory())
    if not members:
        raise InputError("With no judge there is nothing to measure. Leave --judge none out.")
    if not any(member.decides(applied) for member in members):
        raise InputError(
            f"The rubric {applied.name!r} cannot be decided offline. "
            "Add --judge SPEC with a language model."
        )
    rows = list(read_table(Path(file), Header([("reply", "label")])))
    if not rows:
        raise InputError(f'{file}:1: the file has no rows. Each needs "reply" and "label".')
    labelled = [Labelled(row.origin, _text(row, "reply"), _label(row, applied)) for row in rows]
    exhibits = [_exhibit(row, applied, hide_prompts=hide_prompts) for row in rows]
    if out is not None and Path(out).is_dir():
        raise InputError(f"{out} is a folder. Give --out the name of a file.")
    judges.check()
    rulings = wait_for(_judge(exhibits, applied, members, judges, progress or NoProgress()))
    if out is not None:
        _write_back(rows, rulings, Path(out))
    return [calibration(name, applied, labelled, verdicts) for name, verdicts in rulings.items()]


async def _judge(
    exhibits: Sequence[Exhibit],
    rubric: Rubric,
    members: Sequence[Judge],
    judges: Judges,
    progress: Progress,
) -> Rulings:
    async with aclosing(judges):
        return await judge_all(
            [(exhibit, rubric) for exhibit in exhibits], _rule, members, progress
        )


async def _rule(exhibit: Exhibit, rubric: Rubric, judge: Judge) -> Verdict:
    return await judge.judge(rubric, exhibit) if exhibit.reply else unjudged("the reply is empty")


def _text(row: Row, key: str) -> str:
    value = row.fields.get(key)
    if isinstance(value, list) and key == "options":
        return "\n".join(
            f"{letter}. {option}" for letter, option in zip(ascii_uppercase, value, strict=False)
        )
    if isinstance(value, list) and key == "details":
        return "\n".join(map(str, value))
    if value is None and key in _OPTIONAL:
        return ""
    if value is None or isinstance(value, dict | list):
        raise InputError(
            f"{row.origin}: the row has no text under {key!r}. Add it. "
            f"The row's keys are: {', '.join(row.fields) or 'none'}."
        )
    return str(value).strip()


def _label(row: Row, rubric: Rubric) -> str:
    return rubric.label_for(_text(row, "label"), row.origin)


def _exhibit(row: Row, rubric: Rubric, *, hide_prompts: bool) -> Exhibit:
    facts = {
        name: _text(row, name) for name in rubric.sees if not (hide_prompts and name == "prompt")
    }
    details = _text(row, "details").splitlines() if row.fields.get("details") else []
    named = tools_named({**facts, "details": "\n".join(details)})
    reply = without_markup(Reply(_text(row, "reply"), tool_calls=_calls(row)), named)
    return with_calls(rubric.exhibit(reply.words, facts, tuple(details)), reply)


def _calls(row: Row) -> tuple[ToolCall, ...]:
    try:
        listed = row.fields.get("tool_calls") or ()
        return tuple(ToolCall(c["name"], c.get("arguments"), acts=c.get("acts")) for c in listed)
    except (TypeError, KeyError, AttributeError) as error:
        raise row.fault('"tool_calls" must be a list of objects, each with a "name".') from error


def _write_back(rows: Sequence[Row], rulings: Rulings, path: Path) -> None:
    lines = []
    for row, votes in zip(rows, zip(*rulings.values(), strict=True), strict=True):
        fields = row.fields | {"predicted": votes[0].label, "evidence": votes[0].evidence}
        if len(votes) > 1:
            fields["predicted_by"] = {
                judge: v.label for judge, v in zip(rulings, votes, strict=True)
            }
        lines.append(orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE))
    write_whole(path, b"".join(lines))


def export_sample(folder: PathLike, size: int, out: Path) -> tuple[int, list[Rubric]]:
    """Write a sheet of replies to label. Returns the number of rows, and their rubrics."""
    if size < 1:
        raise InputError(f"--sample must be 1 or more, not {size}.")
    if out.exists():
        raise InputError(f"{out} exists, and may hold labels. Give --out a new name.")
    if (scored := read_scored_run(folder)).is_scan:
        raise InputError(f"{folder} is a scan, whose values are masked. Export --table findings.")
    run = Sampler(scored)
    rows = run.sample(size)
    write_sheet(out, rows)
    return len(rows), list(run.rubrics.values())


def read_labels(folder: PathLike, sheet: Path) -> list[Correction]:
    """Store a sheet's labels with the run, and return the corrections that they give.

    The run's intervals then allow for the judge's errors that the labels show.
    """
    run = Sampler(read_scored_run(folder))
    ids = run.ids()
    labels: dict[int, str] = {}
    for row in read_table(sheet, Header([("id", "label")])):
        if not row.text("label"):
            continue
        position = ids.get(row.text("id", required=True).lower())
        if position is None:
            raise InputError(
                f"{row.origin}: {folder} has no case {row.fields['id']!r}. If the run was scored "
                "since the sheet was made, score it again with the judges that it had then."
            )
        label = run.rubric_at(position).label_for(row.text("label"), row.origin)
        if labels.setdefault(position, label) != label:
            raise InputError(f"{row.origin}: an earlier row gives this id another label. Keep one.")
    if not labels:
        raise InputError(f"{sheet}: no row has a label yet. Fill in the column `label`.")
    with open_run(folder) as journal:
        journal.put_labels(sample_key(run.verdicts), labels)
    with allowing_for(write_results(read_scored_run(folder)).manifest.get("looks", 1)):
        return list(run.corrections(labels))
