"""Who has agreed to read which lines, and their takes, stored as an audiofolder for `build`."""

import re
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import orjson
from pydantic import TypeAdapter, ValidationError

from voxaudit.core.audio import Audio
from voxaudit.core.case import Case, Speech, by_group
from voxaudit.core.digest import UNHASHED, digest
from voxaudit.core.errors import InputError
from voxaudit.files.clip_cache import keep_audio
from voxaudit.files.paths import write_whole
from voxaudit.scenarios.casting import parts_of
from voxaudit.scenarios.voices import is_acted

FORMAT = 1
LEDGER, _LINK = ".readers.json", ".link"


@dataclass(frozen=True, slots=True)
class Reading:
    """One line to record. If it is to be acted, it has a `style` and a `direction` for that."""

    text: str
    style: str = ""
    direction: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Part:
    """All that one speaker says in one scenario."""

    scenario: str
    role: int
    language: str
    gender: str
    lines: tuple[str, ...]
    # What there is to record, if some of the lines are to be acted.
    acted: tuple[Reading, ...] = field(default=(), compare=False, metadata=UNHASHED)


@dataclass(slots=True)
class Reader:
    """A person who has agreed to record lines.

    `code` is the reader's own key to resume with. `takes` has each plain line's file, and
    `acted_takes` has the same for each style.
    """

    name: str
    code: str
    gender: str
    language: str
    consent: str
    consented_at: str
    parts: list[Part]
    takes: dict[str, str]
    acted_takes: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def lines(self) -> list[Reading]:
        readings = (part.acted or map(Reading, part.lines) for part in self.parts)
        return list(dict.fromkeys(line for own in readings for line in own))

    @property
    def files(self) -> dict[Reading, str]:
        by_style = {"": self.takes, **self.acted_takes}
        return {Reading(t, s): file for s, own in by_style.items() for t, file in own.items()}

    def takes_in(self, style: str) -> dict[str, str]:
        return self.acted_takes.setdefault(style, {}) if style else self.takes


@dataclass(slots=True)
class _Stored:
    format: int
    scripts: str
    readers: list[Reader]


def parts_in(cases: Sequence[Case]) -> list[Part]:
    parts = []
    for scenario, group in by_group(cases).items():
        for role, speeches in enumerate(parts_of(group).values()):
            gender = next((s.must_be for s in speeches if s.must_be in ("female", "male")), "")
            lines = tuple(dict.fromkeys(speech.text for speech in speeches))
            readings = tuple(dict.fromkeys(_reading(speech, group) for speech in speeches))
            acted = readings if any(reading.style for reading in readings) else ()
            parts.append(Part(scenario, role, group[0].language, gender, lines, acted))
    return parts


def _reading(speech: Speech, group: Sequence[Case]) -> Reading:
    if not is_acted(speech.style):
        return Reading(speech.text)
    cues = (turn.cue for case in group for turn in case.turns if speech in turn.speeches)
    return Reading(speech.text, speech.style, f"Act it: {speech.style}. {next(cues)}".strip())


class Ledger:
    def __init__(self, folder: Path, parts: Sequence[Part], scenarios_each: int) -> None:
        self._folder, self.parts, self._scenarios_each = folder, parts, scenarios_each
        self._stored = _Stored(FORMAT, digest(parts), [])
        if (folder / LEDGER).exists():
            self._stored = self._read(folder / LEDGER)
        elif folder.is_file() or any(folder.glob("[!.]*")):
            raise InputError(f"{folder} holds other files. Give --out a new folder.")

    def _read(self, path: Path) -> _Stored:
        try:
            stored = TypeAdapter(_Stored).validate_json(path.read_bytes())
        except ValidationError as error:
            raise InputError(f"{path} is damaged, or from a newer voxaudit. Restore it.") from error
        if (stored.format, stored.scripts) != (FORMAT, self._stored.scripts):
            raise InputError(
                f"{self._folder} holds takes of other scripts. Give --out a new folder."
            )
        # Parts that were handed out by a release without directions get theirs now.
        current = {part: part for part in self.parts}
        for reader in stored.readers:
            reader.parts = [current.get(part, part) for part in reader.parts]
        return stored

    def secret(self) -> str:
        """The secret part of the link. It is kept, so that open pages outlive a restart."""
        if not (path := self._folder / _LINK).exists():
            write_whole(path, secrets.token_urlsafe(12).encode())
        return path.read_text().strip()

    @property
    def readers(self) -> list[Reader]:
        return self._stored.readers

    def find(self, code: str) -> Reader | None:
        typed = re.sub(r"\W", "", code.lower()).encode()
        return next(
            (r for r in self.readers if secrets.compare_digest(r.code.encode(), typed)), None
        )

    def enrol(self, gender: str, language: str, consent: str) -> Reader | None:
        """Add a reader under a random name, and assign their parts. None if no part is left."""
        if not (parts := self._open_parts(gender, language)):
            return None
        now = datetime.now(UTC).isoformat(timespec="seconds")
        name = f"reader-{secrets.token_hex(3)}"
        with self._saved():
            code = secrets.token_hex(5)
            self.readers.append(Reader(name, code, gender, language, consent, now, parts, {}))
        return self.readers[-1]

    def _open_parts(self, gender: str, language: str) -> list[Part]:
        """A new reader's parts, one per scenario: begun scenarios first, and the roles in turn."""
        taken = {part for reader in self.readers for part in reader.parts}
        begun = {part.scenario for part in taken}
        open_parts: dict[str, list[Part]] = {}
        for part in sorted(self.parts, key=lambda part: part.scenario not in begun):
            if part not in taken and part.language == language and part.gender in ("", gender):
                open_parts.setdefault(part.scenario, []).append(part)
        choices = list(open_parts.values())[: self._scenarios_each]
        return [parts[at % len(parts)] for at, parts in enumerate(choices)]

    def keep(self, reader: Reader, line: Reading, audio: Audio) -> None:
        clip, earlier = keep_audio(self._folder / reader.name, audio), reader.files.get(line)
        with self._saved():
            reader.takes_in(line.style)[line.text] = f"{reader.name}/{clip.sha256}.wav"
        self._discard(earlier)

    def withdraw(self, reader: Reader) -> None:
        """Remove a reader, delete their takes, and free their parts for others."""
        with self._saved():
            self.readers.remove(reader)
        # A take whose saving failed is in no list.
        shutil.rmtree(self._folder / reader.name, ignore_errors=True)

    def path_of(self, reader: Reader, line: Reading) -> Path | None:
        return self._folder / file if (file := reader.files.get(line)) else None

    def _discard(self, file: str | None) -> None:
        if file and not any(file in reader.files.values() for reader in self.readers):
            (self._folder / file).unlink(missing_ok=True)

    @contextmanager
    def _saved(self) -> Iterator[None]:
        """Save the change that is made inside. If that fails, the change is taken back."""
        before = deepcopy(self._stored)
        yield
        rows = (
            {"file_name": file, "speaker": r.name, "gender": r.gender}
            | {"text": line.text, "style": line.style}
            for r in self.readers
            for line, file in r.files.items()
        )
        try:
            table = b"".join(orjson.dumps(row) + b"\n" for row in rows)
            write_whole(self._folder / "metadata.jsonl", table)
            stored = orjson.dumps(self._stored, option=orjson.OPT_INDENT_2)
            write_whole(self._folder / LEDGER, stored)
        except OSError:
            self._stored = before
            raise
