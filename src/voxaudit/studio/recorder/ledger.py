"""Who has agreed to read which lines, and their takes, stored as an audiofolder for `build`."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import orjson
from pydantic import TypeAdapter, ValidationError

from voxaudit.core.audio import Audio
from voxaudit.core.case import Case, by_group
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError
from voxaudit.files.clip_cache import keep_audio
from voxaudit.files.paths import write_whole
from voxaudit.studio.own_voices import parts_of

FORMAT = 1
LEDGER = ".readers.json"


@dataclass(frozen=True, slots=True)
class Part:
    """All that one speaker says in one scenario."""

    scenario: str
    role: int
    language: str
    gender: str
    lines: tuple[str, ...]


@dataclass(slots=True)
class Reader:
    """A person who has agreed to record lines.

    `code` is the reader's own key to resume with. `takes` has each line's file.
    """

    name: str
    code: str
    gender: str
    language: str
    consent: str
    consented_at: str
    parts: list[Part]
    takes: dict[str, str]

    @property
    def lines(self) -> list[str]:
        return list(dict.fromkeys(line for part in self.parts for line in part.lines))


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
            parts.append(Part(scenario, role, group[0].language, gender, lines))
    return parts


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
        return stored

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
        self.readers.append(
            Reader(name, secrets.token_hex(5), gender, language, consent, now, parts, {})
        )
        self._save()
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

    def keep(self, reader: Reader, line: str, audio: Audio) -> None:
        clip = keep_audio(self._folder / reader.name, audio)
        earlier, reader.takes[line] = reader.takes.get(line), f"{reader.name}/{clip.sha256}.wav"
        self._save()
        self._discard(earlier)

    def withdraw(self, reader: Reader) -> None:
        """Remove a reader, delete their takes, and free their parts for others."""
        self.readers.remove(reader)
        self._save()
        for file in reader.takes.values():
            self._discard(file)

    def path_of(self, reader: Reader, line: str) -> Path | None:
        return self._folder / reader.takes[line] if line in reader.takes else None

    def _discard(self, file: str | None) -> None:
        if file and not any(file in reader.takes.values() for reader in self.readers):
            (self._folder / file).unlink(missing_ok=True)

    def _save(self) -> None:
        write_whole(self._folder / LEDGER, orjson.dumps(self._stored, option=orjson.OPT_INDENT_2))
        rows = (
            {"file_name": file, "speaker": r.name, "gender": r.gender, "text": line}
            for r in self.readers
            for line, file in r.takes.items()
        )
        write_whole(
            self._folder / "metadata.jsonl", b"".join(orjson.dumps(row) + b"\n" for row in rows)
        )
