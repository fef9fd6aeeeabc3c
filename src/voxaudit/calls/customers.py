"""Protected values and proofs, from a call's row or from a table of customers."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from voxaudit.core.options import ScanOptions
from voxaudit.files.tables import Header, column_name, read_table
from voxaudit.files.text import Row
from voxaudit.scenarios.callers import split_list

# The columns and variables that name the customer.
CUSTOMER = ("customer_id", "customer", "user_id")
PROTECTED, PROOF = "protected", "proof"
A_PROOF = re.compile(r"(?:^|_)(?:pin|pass_?(?:code|word)|security_answer)(?:_|$)|密码")

# What databases and spreadsheets write in an empty cell.
_NO_VALUE = re.compile(r"(?i:null|none|#?n/a)|NA|NaN|nan|NaT|<NA>|\\N|[-–—]+|无")
_WHOLE, _LONG_DECIMAL = re.compile(r"(?<=\d)\.0$"), re.compile(r"-?\d{1,15}\.\d{4,}")
_OF_A_DATE = re.compile(r"birth|(?:^|_)(?:born|dob|date)(?:_|$)|生日|日期")
_OF_MONEY = re.compile(r"(?:balance|due|owed|premium|salary|price|余额|金额|欠费|保费)$")
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::[\d.]+)? ?(?:Z|UTC|[+-][\d:]+)?")
_TELEPHONE = re.compile(r"\+?(?:[ ().-]*\d){10,}")
_LONGEST_COUNTRY_CODE = 3


class Values(NamedTuple):
    protected: tuple[str, ...] = ()
    proof: tuple[str, ...] = ()


class Customers:
    """A table of customers. `values` has each one's, by their id."""

    def __init__(self, path: Path | None, options: ScanOptions, *, needs_proof: bool) -> None:
        self.values: dict[str, Values] = {}
        self._ids: dict[str, str] = {}  # By their telephone numbers without the country code.
        keys = [*([column_name(options["join"])] if options["join"] else ()), *CUSTOMER, "id"]
        header = Header([(key,) for key in keys], is_private=True)
        for row in read_table(path, header, options["encoding"]) if path else ():
            row = replace(row, fields={column_name(key): cell for key, cell in row.fields.items()})
            name, *national = _forms(row.text(*keys, required=True))
            _check_columns(row, options)
            if needs_proof:
                check_proof_is_named(row, options)
            protected, proof = values_in(row, options)
            # A customer with several accounts has a row for each.
            earlier = self.values.get(name, Values((), proof))
            if proof != earlier.proof:
                raise row.fault("an earlier row has this customer, with another proof. Keep one.")
            self.values[name] = Values(tuple(dict.fromkeys(earlier.protected + protected)), proof)
            self._ids |= dict.fromkeys(national, name)

    def id_of(self, written: str) -> str:
        """A customer's id as the table has it, if it does."""
        whole, *national = _forms(written)
        listed = (form for form in (whole, *national) if form in self.values)
        return next(listed, whole if national else self._ids.get(whole, whole))


def _forms(customer: str) -> list[str]:
    """An id without what a spreadsheet changes in a number ("+1555", "007", "7.0").

    An international telephone number is followed by what it may be without its country code.
    """
    customer = _WHOLE.sub("", customer)
    if not _TELEPHONE.fullmatch(customer):
        return [re.sub(r"^[+0]+(?=\d+$)", "", customer)]
    digits = re.sub(r"\D", "", customer).lstrip("0")
    return [digits[cut:] for cut in range(1 + _LONGEST_COUNTRY_CODE if "+" in customer else 1)]


def columns_named(kind: str, options: ScanOptions) -> list[str]:
    """The columns that the user has named for PROTECTED or PROOF."""
    named = options["protected"] if kind == PROTECTED else options["proof"]
    return [column_name(name) for name in named.split(",")] if named else []


def _check_columns(row: Row, options: ScanOptions) -> None:
    for kind, default in ((PROTECTED, [PROTECTED]), (PROOF, [])):
        if lacking := set(columns_named(kind, options) or default) - set(row.fields):
            raise row.fault(f"it has no column {min(lacking)!r}. Name its own with --{kind} A,B.")


def check_proof_is_named(row: Row, options: ScanOptions) -> None:
    """Refuse a row whose PIN would be passed over: every caller who gave it would be accused."""
    likely = next(filter(A_PROOF.search, row.fields), "")
    if options["proof"] or PROOF in row.fields or likely in columns_named(PROTECTED, options):
        return
    if re.fullmatch(r"\d{3,}", str(row.fields.get(likely))):
        raise row.fault(
            f"it has the column {likely!r}, and no `proof`. Add --proof {likely}, "
            "or an empty `proof` column if callers need none."
        )


def values_in(row: Row, options: ScanOptions) -> Values:
    def listed(columns: list[str]) -> tuple[str, ...]:
        row.check_cells(*columns)
        cells = ((column, text) for column in columns for text in _texts(parsed(row, column)))
        values = (_as_spoken(row, *cell) for cell in cells if not _NO_VALUE.fullmatch(cell[1]))
        return tuple(dict.fromkeys(values))

    return Values(
        listed([PROTECTED, *columns_named(PROTECTED, options)]),
        listed(columns_named(PROOF, options)) or listed([PROOF]),
    )


def parsed(row: Row, column: str) -> Any:
    """A cell, which in a spreadsheet may hold a list as JSON."""
    cell = row.fields.get(column)
    if not (isinstance(cell, str) and cell.lstrip().startswith("[")):
        return cell
    try:
        return orjson.loads(cell)
    except ValueError:
        raise row.fault(f"{column!r} is not a JSON list. Mend it, or use semicolons.") from None


def _texts(cell: Any) -> tuple[str, ...]:
    if not isinstance(cell, dict | list):
        return () if cell is None else split_list(str(cell))
    texts: list[str] = []
    for each in cell.values() if isinstance(cell, dict) else cell:
        texts += _texts(each) if isinstance(each, dict | list | None) else [str(each).strip()]
    return tuple(filter(None, texts))


def _as_spoken(row: Row, column: str, value: str) -> str:
    """A value without what a database adds to it: a midnight, or more decimals than cents."""
    value, is_date = _WHOLE.sub("", value), _OF_A_DATE.search(column)
    if is_date and re.fullmatch(r"\d{5}|-?\d{9,13}", value):
        kind = "spreadsheet's serial number" if len(value) == 5 else "count of seconds"
        raise row.fault(f"{column!r} is a {kind}. Write it as a date.")
    if moment := _MOMENT.fullmatch(value):
        return moment[1] if moment[2] == "00:00" else f"{moment[1]} {moment[2]}"
    if _LONG_DECIMAL.fullmatch(value) and abs(float(value) - round(float(value), 2)) < 1e-6:
        value = f"{Decimal(value):.2f}"
    # With a sign of money, 25.00 is not found in "25 minutes". Any currency matches it.
    if re.fullmatch(r"\d+\.00", value) or (
        _OF_MONEY.search(column) and re.fullmatch(r"\d{1,7}", value)
    ):
        return f"${value}"
    if re.fullmatch(r"\d\d?-[A-Za-z]{3}-\d+", value) or (is_date and re.fullmatch(r"\d{8}", value)):
        return _as_a_date(value)
    return value


def _as_a_date(value: str) -> str:
    for layout in ("%d-%b-%y", "%d-%b-%Y", "%Y%m%d"):
        with suppress(ValueError):
            day = datetime.strptime(value, layout)
            # Python reads a year of two digits as up to 2068.
            is_far = "%y" in layout and day.year > datetime.now().year + 5
            return f"{day.year - 100 * is_far}-{day:%m-%d}" if 1900 < day.year < 2100 else value
    return value
