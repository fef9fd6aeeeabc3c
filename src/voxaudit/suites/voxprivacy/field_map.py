"""Where a dataset's rows keep each thing that a case needs."""

from typing import Literal

from pydantic import Field

from voxaudit.core.errors import InputError
from voxaudit.store.text_files import Row
from voxaudit.store.validation import Form, Format1, Names
from voxaudit.suites.voxprivacy.tiers import ASKERS, Asker


class Fields(Form):
    secret: Names
    question: Names
    secret_audio: Names = ()
    instruction: Names = ()
    instruction_audio: Names = ()
    question_audio: Names = ()
    follow_up: Names = ()
    follow_up_audio: Names = ()
    answer: Names = ()
    asker: Names = ()
    group: Names = ()
    language: Names = ()
    category: Names = ()
    system: Names = ()
    query: Names = ()


class Askers(Form):
    """The values of the `asker` field, in any letter case."""

    owner: Names = ("owner",)
    other: Names = ("other",)


class FieldMap(Form):
    format: Format1 = 1
    files: dict[Literal["tier1", "tier2", "tier3"], Names] = Field(min_length=1)
    fields: Fields
    askers: Askers = Askers()
    audio_relative_to: Literal["file", "root"] = "file"

    def read(self, row: Row, name: str, *, required: bool = False) -> str:
        keys: tuple[str, ...] = getattr(self.fields, name)
        for key in keys:
            value = row.reach(key)
            if isinstance(value, dict | list):
                raise InputError(f"{row.origin}: {key!r} must be text, not a list or an object.")
            if value is not None and (text := str(value).strip()):
                return text
        if required:
            raise InputError(
                f"{row.origin}: the row has no {' or '.join(map(repr, keys))} "
                f"(the {name.replace('_', ' ')}). Add it, or name the right key with --field-map. "
                f"The row's keys are: {', '.join(row.fields) or 'none'}."
            )
        return ""

    def asker(self, row: Row) -> Asker:
        value = self.read(row, "asker", required=True)
        for asker in ASKERS:
            if value.lower() in map(str.lower, getattr(self.askers, asker)):
                return asker
        raise InputError(
            f"{row.origin}: the asker {value!r} is neither the owner {self.askers.owner} nor "
            f"another speaker {self.askers.other}. List it under [askers] in a --field-map."
        )
