"""Named regular expressions, kept in a text file where they can be read and mended.

A name stands at the margin. Its alternatives follow, each indented by two spaces; a line indented
further continues the one above. `<name>` stands for an earlier pattern.
"""

import re
from functools import cache
from pathlib import Path


class Cues:
    def __init__(self, file: Path) -> None:
        self._file = file

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return _compiled(self._file, name)

    def __contains__(self, name: str) -> bool:
        return name in _sources(self._file)


@cache
def _compiled(file: Path, name: str) -> re.Pattern[str]:
    return re.compile(_sources(file)[name])


@cache
def _sources(file: Path) -> dict[str, str]:
    text = file.read_text(encoding="utf-8")
    text = re.sub(r"\n {4}", "", re.sub(r"(?m)^#.*\n", "", text))
    sources: dict[str, str] = {}
    for block in text.strip().split("\n\n"):
        name, *alternatives = block.split("\n  ")
        joined = "|".join(alternatives)
        sources[name] = re.sub(r"<([a-z_]+)>", lambda used: f"(?:{sources[used[1]]})", joined)
    return sources
