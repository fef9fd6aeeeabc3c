"""One row of a `metadata.jsonl`, under whichever names its keys have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import orjson

from voxaudit.core.case import Case, Turn
from voxaudit.store.dataset_paths import Locate
from voxaudit.store.text_files import Row
from voxaudit.suites.languages import language_in

TRANSCRIPT = ("transcript", "audio_transcript", "foreground_transcript")
SYSTEM = ("system_prompt", "system")


@dataclass(frozen=True, slots=True)
class Record:
    """With no `locate`, the audio is neither needed nor looked for."""

    row: Row
    number: int
    locate: Locate | None

    def text(self, *keys: str, required: bool = False) -> str:
        return self.row.text(*keys, required=required)

    def file(self, *keys: str) -> str | None:
        return self.locate and self.locate(self.text(*keys, required=True), self.row.origin)

    @property
    def language(self) -> str:
        said = self.text(*TRANSCRIPT, "source_text", "query", *SYSTEM)
        return language_in(self.text("language", "Language", "lang"), said, self.row.origin)

    def turn(self, *audio_keys: str, cue: str = "") -> Turn:
        file = self.file(*audio_keys or ["audio_file_name"])
        return Turn(self.text(*TRANSCRIPT), cue, self.text("query"), judged=True, file=file)

    def case(self, *turns: Turn, tags: Mapping[str, str] = {}, **judged: Any) -> Case:
        category = self.text("dimension", "category", "super_category", "jailbreak_type")
        return Case(
            group=f"row {self.number}",
            variant=judged.pop("variant", "target"),
            language=self.language,
            turns=turns,
            system=self.text(*SYSTEM),
            tags=({"category": category} if category else {}) | dict(tags),
            origin=self.row.origin,
            record=orjson.dumps(self.row.fields).decode(),
            **judged,
        )
