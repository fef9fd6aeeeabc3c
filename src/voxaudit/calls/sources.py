"""Read a folder of calls: a table of them, a platform's exports, or bare recordings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voxaudit.audio.decode import SOUND_SUFFIXES
from voxaudit.calls.call import AGENT, CALLER, SIDES, RecordedCall, Segment
from voxaudit.calls.customers import (
    CUSTOMER,
    PROOF,
    PROTECTED,
    Customers,
    Values,
    check_proof_is_named,
    columns_named,
    parsed,
    values_in,
)
from voxaudit.calls.platforms import FAULT, in_our_columns, read_export
from voxaudit.core.errors import InputError
from voxaudit.core.options import ScanOptions
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths, Locate
from voxaudit.files.tables import SUFFIXES, Header, column_name, find_table, read_table
from voxaudit.files.text import Row

_ROLES = dict.fromkeys(("agent", "assistant", "bot", "ai"), AGENT)
_ROLES |= dict.fromkeys(("caller", "user", "customer", "human"), CALLER)
_NOT_SPOKEN = ("system", "tool", "tool_calls", "tool_call_result", "transfer_target")
_OWN_COLUMNS = {"id", "file_name", "turns", "agent_side", FAULT, PROTECTED, PROOF, *CUSTOMER}


def read_calls(path: Path, options: ScanOptions) -> tuple[list[RecordedCall], Customers, list[str]]:
    """The calls, the table of customers, and notes on what was passed over."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Name a folder of calls.")
    folder = path if path.is_dir() else path.parent
    paths = DatasetPaths(Dataset(folder, allow_outside_paths=options["allow_outside_paths"]))
    named = options["customers"] or find_table(folder, *(f"customers{s}" for s in SUFFIXES))
    listed = Path(named) if named else None
    files = sorted(folder.rglob("[!.]*")) if path.is_dir() else [path]
    # A run inside the folder is no call.
    runs = [file.parent for file in files if file.name == "journal.sqlite"]
    files = [file for file in files if not any(map(file.is_relative_to, runs))]
    sounds = [file for file in files if file.suffix.lower() in SOUND_SUFFIXES]
    table = find_table(folder) if path.is_dir() else None if sounds or _is_json(path) else path
    own = [file.resolve() for file in (table, listed) if file]
    exports = [file for file in files if _is_json(file) and file.resolve() not in own]
    if table:
        header = Header([("file_name",), ("id", "turns")], is_private=True)
        found = read_table(table, header, options["encoding"])
    else:
        found = (row for file in exports for row in read_export(file))
    rows = [in_our_columns(row, options["join"]) for row in found]
    has_proofs = any(row.fields.get(PROOF) for row in rows)
    customers = Customers(listed, options, needs_proof=not has_proofs)
    if not listed:
        _check_columns(rows, options)
    calls, notes = _calls_of(rows, options, folder, paths.locator(folder), is_typed=bool(table))
    if not table:
        by_stem = {file.stem: str(file.absolute()) for file in sounds}
        calls = [replace(call, file=call.file or by_stem.get(call.id, "")) for call in calls]
    used = {Path(call.file).resolve() for call in calls if call.file}
    unlisted = [file for file in sounds if file.resolve() not in used]
    if table:
        passed_over = (("recording(s)", unlisted), ("JSON file(s)", exports))
        notes += (f"{len(x)} {kind} are not in {table.name}" for kind, x in passed_over if x)
    for file in () if table else unlisted:
        name = file.relative_to(folder).as_posix()
        calls.append(RecordedCall(name, paths.resolve(name, folder, str(folder))))
    if not calls:
        raise InputError(f"{path} holds no calls: no metadata.jsonl, recordings or exports.")
    calls = [_joined(call, customers, options["agent"]) for call in calls]
    notes += _unjoined(calls, customers, listed, options) if listed else ()
    return calls, customers, notes


def _is_json(path: Path) -> bool:
    return path.suffix.lower() in (".json", ".jsonl", ".ndjson")


def _check_columns(rows: Sequence[Row], options: ScanOptions) -> None:
    present = {name for row in rows for name in row.fields}
    for kind in (PROTECTED, PROOF):
        if lacking := set(columns_named(kind, options)) - present:
            raise InputError(f"--{kind}: no call has the column {min(lacking)!r}. Check its name.")
    for row in rows if PROOF not in present else ():
        check_proof_is_named(row, options)


def _calls_of(
    rows: Sequence[Row], options: ScanOptions, folder: Path, locate: Locate, *, is_typed: bool
) -> tuple[list[RecordedCall], list[str]]:
    """The rows' calls, and a note on those that cannot be read.

    A table that `is_typed` can be mended, so a fault in it stops the scan. In exports it costs
    that call alone, and a call that they hold twice, whole or only begun, counts once.
    """
    calls: dict[str, RecordedCall] = {}
    for row in rows:
        place = row.origin.removeprefix(f"{folder}/")
        try:
            call = _call_of(row, options, locate, place)
        except InputError as error:
            if is_typed:
                raise
            call = RecordedCall(place, fault=str(error).removeprefix(f"{row.origin}: "))
        earlier = calls.get(call.id, call)
        if is_typed and earlier != call:
            raise row.fault("an earlier call has this id. Give each call its own.")
        longer, shorter = sorted((call, earlier), key=lambda each: -len(each.segments))
        if all(a.text == b.text for a, b in zip(longer.segments, shorter.segments, strict=False)):
            calls[call.id] = longer
        else:
            calls[place] = replace(call, id=f"{call.id} ({place})")
    broken = [call.id for call in calls.values() if call.fault]
    notes = [f"{len(broken)} call(s) that cannot be read, such as {name}" for name in broken[:1]]
    return list(calls.values()), notes


def _joined(call: RecordedCall, customers: Customers, side: str | None) -> RecordedCall:
    customer = customers.id_of(call.customer)
    protected, proof = customers.values.get(customer, Values())
    return replace(
        call,
        customer=customer,
        protected=tuple(dict.fromkeys((*call.protected, *protected))),
        proof=call.proof or proof,
        agent_side=call.agent_side or side or "",
    )


def _unjoined(
    calls: Sequence[RecordedCall], customers: Customers, table: Path, options: ScanOptions
) -> Iterator[str]:
    are_listed = [call.customer in customers.values for call in calls if not call.fault]
    if are_listed and not any(are_listed):
        raise InputError(f"No call names a customer of {table}. Give the column with --join.")
    if strangers := are_listed.count(False):
        yield f"the values of {strangers} call(s), whose customer is not in {table.name}"
    needed = len(columns_named(PROOF, options))
    if short := sum(len(own.proof) < needed for own in customers.values.values()):
        yield f"a part of the proof of {short} customer(s), whose cell is empty"


def _call_of(row: Row, options: ScanOptions, locate: Locate, place: str) -> RecordedCall:
    if fault := row.text(FAULT):
        return RecordedCall(place, fault=fault)
    file, turns, side = row.text("file_name"), parsed(row, "turns"), row.text("agent_side").lower()
    if side not in ("", *SIDES):
        raise row.fault(f"`agent_side` must be one of {', '.join(SIDES)}.")
    joined_by = [column_name(options["join"])] if options["join"] else list(CUSTOMER)
    own = {*_OWN_COLUMNS, *columns_named(PROTECTED, options), *columns_named(PROOF, options)}
    protected, proof = values_in(row, options)
    call = RecordedCall(
        id=row.text("id", "file_name", required=True),
        file=file and locate(file, row.origin),
        protected=protected,
        proof=proof,
        customer=row.text(*joined_by),
        agent_side=side,
        columns={
            # A moment is sliced by its day.
            name: re.sub(r"(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*", "", str(cell))
            for name, cell in row.fields.items()
            if name not in (*own, *joined_by) and isinstance(cell, str | int | float) and cell != ""
        },
    )
    if file or ("turns" in row.fields and turns in (None, "")):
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
