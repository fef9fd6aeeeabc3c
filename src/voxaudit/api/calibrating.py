"""Measure judges on labelled rows."""

from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path
from string import ascii_uppercase

import orjson

from voxaudit.api.arguments import PathLike
from voxaudit.api.blocking import wait_for
from voxaudit.api.judging import Court, Judges
from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Reply, ToolCall
from voxaudit.core.protocols import Judge, NoProgress, Progress
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.judges.calibration import Calibration, Labelled, calibration
from voxaudit.judges.memory import Memory
from voxaudit.judges.panel import Rulings
from voxaudit.judges.rubrics import find_rubric
from voxaudit.runs.exhibits import tools_named, with_calls
from voxaudit.runs.judge import hear_all
from voxaudit.store.files import write_whole
from voxaudit.store.tables import Header, read_table
from voxaudit.store.text_files import Row
from voxaudit.text.markup import without_markup

# A judge can do without these; the other facts that a rubric sees must be in every row.
_OPTIONAL = ("prompt", "query", "answer", "options", "cue", "first", "second")


def calibrate(
    file: PathLike,
    *,
    rubric: str,
    judge: Judges = "offline",
    hide_prompts: bool = False,
    out: PathLike | None = None,
    progress: Progress | None = None,
) -> list[Calibration]:
    """Compare judges with the labels in a table. A panel's majority comes first."""
    applied, court = find_rubric(rubric), Court(judge)
    judges = court.panel.judges(Memory())
    if not judges:
        raise InputError("With no judge there is nothing to measure. Leave --judge none out.")
    if not any(member.decides(applied) for member in judges):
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
    court.check()
    rulings = wait_for(_hear(exhibits, applied, judges, court, progress or NoProgress()))
    if out is not None:
        _write_back(rows, rulings, Path(out))
    return [calibration(name, applied, labelled, verdicts) for name, verdicts in rulings.items()]


async def _hear(
    exhibits: Sequence[Exhibit],
    rubric: Rubric,
    judges: Sequence[Judge],
    court: Court,
    progress: Progress,
) -> Rulings:
    async with aclosing(court):
        return await hear_all([(exhibit, rubric) for exhibit in exhibits], _rule, judges, progress)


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
