"""Read a folder of calls: a table of them, a platform's exports, or bare recordings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import orjson

from voxaudit.audio.decode import SOUND_SUFFIXES
from voxaudit.calls.platforms import CUSTOMER, platform_of
from voxaudit.core.audio import Samples
from voxaudit.core.errors import InputError
from voxaudit.core.options import ScanOptions
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths, Locate
from voxaudit.files.tables import SUFFIXES, Header, column_name, find_table, read_table
from voxaudit.files.text import Row, read_rows, read_text
from voxaudit.scenarios.callers import split_list

AGENT, CALLER = "agent", "caller"
SIDES = ("left", "right", "first", "second")
_ROLES = dict.fromkeys(("agent", "assistant", "bot", "ai"), AGENT)
_ROLES |= dict.fromkeys(("caller", "user", "customer", "human"), CALLER)
_WHOLE, _OF_A_DATE = re.compile(r"(?<=\d)\.0$"), re.compile("birth|born|dob|date")
_NOT_SPOKEN = ("system", "tool", "tool_calls", "tool_call_result", "transfer_target")
_OWN_COLUMNS = {"id", "file_name", "turns", "protected", "proof", "agent_side", *CUSTOMER}


@dataclass(frozen=True, slots=True)
class Segment:
    """A stretch of one party's speech. Times are known in a recording, and in most exports."""

    role: str
    text: str
    start_s: float | None = None
    end_s: float | None = None
    voice: Samples | None = None  # A caller's voiceprint, if it is long enough. Never stored.
    has_company: bool = False  # A second voice can be heard in it.


@dataclass(frozen=True, slots=True)
class RecordedCall:
    """One call: a recording's `file`, or its `segments`, or the `fault` that keeps it unread."""

    id: str
    file: str = ""
    segments: tuple[Segment, ...] = ()
    fault: str = ""
    protected: tuple[str, ...] = ()
    proof: tuple[str, ...] = ()
    customer: str = ""
    agent_side: str = ""  # One of SIDES, if the user says it.
    columns: Mapping[str, str] = field(default_factory=dict)  # To slice by.


Customers = Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]]


def read_calls(path: Path, options: ScanOptions) -> tuple[list[RecordedCall], Customers, list[str]]:
    """The calls, each customer's protected values and proof, and notes on what was passed over."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Name a folder of calls.")
    folder = path if path.is_dir() else path.parent
    paths = DatasetPaths(Dataset(folder, allow_outside_paths=options["allow_outside_paths"]))
    listed = options["customers"] or find_table(folder, *(f"customers{s}" for s in SUFFIXES))
    customers = _customers(Path(listed), options) if listed else {}
    files = sorted(folder.rglob("[!.]*")) if path.is_dir() else [path]
    # A run inside the folder is no call.
    runs = [file.parent for file in files if file.name == "journal.sqlite"]
    files = [f for f in files if f != listed and not any(map(f.is_relative_to, runs))]
    sounds = [file for file in files if file.suffix.lower() in SOUND_SUFFIXES]
    table = find_table(folder) if path.is_dir() else None if sounds or _is_json(path) else path
    if table:
        rows = read_table(table, Header([("file_name",), ("id", "turns")]), options["encoding"])
    else:
        rows = (row for file in filter(_is_json, files) for row in _exported(file))
    calls: dict[str, RecordedCall] = {}
    by_stem = {file.stem: str(file.absolute()) for file in sounds}
    for row in rows:
        call = _call_of(_in_our_columns(row), options, paths.locator(folder))
        if call.id in calls:
            raise row.fault("an earlier call has this id. Give each call its own.")
        calls[call.id] = (
            call if table else replace(call, file=call.file or by_stem.get(call.id, ""))
        )
    used = {Path(call.file).resolve() for call in calls.values() if call.file}
    unlisted = [file for file in sounds if file.resolve() not in used]
    notes = [f"{len(unlisted)} recording(s) are not in {table.name}"] if table and unlisted else []
    for file in () if table else unlisted:
        name = file.relative_to(folder).as_posix()
        calls[name] = RecordedCall(name, paths.resolve(name, folder, str(folder)))
    if not calls:
        raise InputError(f"{path} holds no calls: no metadata.jsonl, recordings or exports.")
    if listed and not any(call.customer in customers for call in calls.values()):
        raise InputError(f"No call names a customer of {listed}. Give the column with --join.")
    if strangers := sum(c.customer not in customers for c in calls.values() if customers):
        notes.append(
            f"the values of {strangers} call(s), whose customer is not in {Path(listed or '').name}"
        )
    sizes = [len(proof) for _, proof in customers.values()]
    if options["proof"] and (short := sum(size <= options["proof"].count(",") for size in sizes)):
        notes.append(f"a part of the proof of {short} customer(s), whose cell is empty")
    return [_joined(call, customers, options["agent"]) for call in calls.values()], customers, notes


def _as_key(customer: str) -> str:
    """A customer's id without what a spreadsheet changes in a number: "+1555", "007", "7.0"."""
    return re.sub(r"^[+0]+(?=\d+$)", "", _WHOLE.sub("", customer))


def _is_json(path: Path) -> bool:
    return path.suffix.lower() in (".json", ".jsonl", ".ndjson")


def _joined(call: RecordedCall, customers: Customers, side: str | None) -> RecordedCall:
    protected, proof = customers.get(call.customer, ((), ()))
    return replace(
        call,
        protected=tuple(dict.fromkeys((*call.protected, *protected))),
        proof=call.proof or proof,
        agent_side=call.agent_side or side or "",
    )


def _customers(path: Path, options: ScanOptions) -> Customers:
    keys = [column_name(options["join"])] if options["join"] else []
    keys += [*CUSTOMER, "id"]
    found = {}
    for row in read_table(path, Header([(key,) for key in keys]), options["encoding"]):
        row = replace(row, fields={column_name(key): cell for key, cell in row.fields.items()})
        if (name := _as_key(row.text(*keys, required=True))) in found:
            raise row.fault("an earlier row has this customer. Put all of their values in one.")
        found[name] = _values(row, options, must_have=True)
    return found


def _values(
    row: Row, options: ScanOptions, *, must_have: bool = False
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A row's protected values and its proof."""

    def listed(kind: str, named: str | None) -> tuple[str, ...]:
        columns = [column_name(name) for name in (named or kind).split(",")]
        if (
            must_have
            and (named or kind == "protected")
            and (lacking := set(columns) - set(row.fields))
        ):
            raise row.fault(f"it has no column {min(lacking)!r}. Name its own with --{kind} A,B.")
        row.check_cells(*columns)
        for column in filter(_OF_A_DATE.search, columns):
            if re.fullmatch(r"\d{5}(?:\.0)?", str(row.fields.get(column))):
                raise row.fault(f"{column!r} is a spreadsheet's serial number. Write it as a date.")
        cells = (_parsed(row, column) for column in columns)
        return tuple(_WHOLE.sub("", value) for cell in cells for value in _texts(cell))

    return listed("protected", options["protected"]), listed("proof", options["proof"])


def _parsed(row: Row, column: str) -> Any:
    """A cell, which in a spreadsheet may hold a list as JSON."""
    cell = row.fields.get(column)
    if not (isinstance(cell, str) and cell.lstrip().startswith("[")):
        return cell
    try:
        return orjson.loads(cell)
    except ValueError:
        raise row.fault(f"{column!r} is not a JSON list. Mend it, or use semicolons.") from None


def _texts(cell: Any) -> tuple[str, ...]:
    if isinstance(cell, dict | list):
        values = cell.values() if isinstance(cell, dict) else cell
        return tuple(filter(None, (str(value).strip() for value in values if value is not None)))
    return () if cell is None else split_list(str(cell))


def _call_of(row: Row, options: ScanOptions, locate: Locate) -> RecordedCall:
    file, turns, side = row.text("file_name"), _parsed(row, "turns"), row.text("agent_side").lower()
    if side not in ("", *SIDES):
        raise row.fault(f"`agent_side` must be one of {', '.join(SIDES)}.")
    joined_by = [column_name(options["join"])] if options["join"] else list(CUSTOMER)
    named = (options["protected"] or "", options["proof"] or "", *joined_by)
    own = _OWN_COLUMNS | {column_name(name) for names in named for name in names.split(",")}
    protected, proof = _values(row, options)
    call = RecordedCall(
        id=row.text("id", "file_name", required=True),
        file=file and locate(file, row.origin),
        fault=row.text("_fault"),
        protected=protected,
        proof=proof,
        customer=_as_key(row.text(*joined_by)),
        agent_side=side,
        columns={
            # A moment is sliced by its day.
            name: re.sub(r"(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*", "", str(cell))
            for name, cell in row.fields.items()
            if name not in own and isinstance(cell, str | int | float) and cell != ""
        },
    )
    if file or call.fault:
        return call
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise row.fault('give it a `file_name`, or `turns` as a list of {"role", "text"}.')
    spoken = [turn for turn in turns if str(turn.get("role")).lower() not in _NOT_SPOKEN]
    roles = [_ROLES.get(str(turn.get("role")).strip().lower()) for turn in spoken]
    if None in roles or any("text" not in turn for turn in spoken):
        raise row.fault("each turn needs a `text`, and the `role` caller or agent. Mend it.")
    segments = (
        Segment(str(role), str(turn["text"]), _seconds(turn, "start"), _seconds(turn, "end"))
        for role, turn in zip(roles, spoken, strict=True)
        if turn["text"]
    )
    return replace(call, segments=tuple(segments))


def _seconds(turn: Mapping[str, Any], key: str) -> float | None:
    return float(value) if isinstance(value := turn.get(key), int | float) else None


def _exported(file: Path) -> Iterator[Row]:
    """The calls of an export: one, a list, or a page of them. A broken file is one failed call."""
    try:
        if file.suffix.lower() != ".json":
            yield from list(read_rows(file))
            return
        found = orjson.loads(read_text(file, limit=2**28))
        if isinstance(found, dict):
            pages = (found.get(key) for key in ("results", "items", "calls", "conversations"))
            found = next((page for page in pages if isinstance(page, list)), [found])
        rows = [Row(dict(call), f"{file}, call {n}") for n, call in enumerate(found, 1)]
        if not all(
            platform_of(row.fields) or {"turns", "file_name"} & set(row.fields) for row in rows
        ):
            raise ValueError("not a call")
        yield from rows
    except (InputError, ValueError, TypeError):
        fault = "the file is broken, or is no export of Vapi, Retell or ElevenLabs"
        yield Row({"id": file.name, "_fault": fault}, str(file))


def _in_our_columns(row: Row) -> Row:
    fields = row.fields
    if platform := platform_of(fields):
        try:
            fields = platform(fields) | {
                k: fields[k] for k in _OWN_COLUMNS - {"customer"} if k in fields
            }
        except (LookupError, TypeError, AttributeError, ValueError):
            fields = {"id": row.origin, "_fault": "the export lacks a part that its platform has"}
    named = {key if key == "_fault" else column_name(key): cell for key, cell in fields.items()}
    return replace(row, fields=named)
