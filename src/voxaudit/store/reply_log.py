"""A generator's replies, appended as they arrive, so that stopped work resumes at no cost."""

from contextlib import suppress
from pathlib import Path

import orjson

FORMAT = 1


class ReplyLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, tuple[str, str]] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A kill can leave half a line.
            with suppress(ValueError, KeyError, TypeError):
                entry = orjson.loads(line)
                self._known[entry["key"]] = (entry["text"], entry["outcome"])

    def get(self, key: str) -> tuple[str, str] | None:
        """The text and the outcome."""
        return self._known.get(key)

    def put(self, key: str, text: str, outcome: str) -> None:
        self._known[key] = (text, outcome)
        entry = {"format": FORMAT, "key": key, "text": text, "outcome": outcome}
        with self._path.open("ab") as file:
            file.write(b"\n" + orjson.dumps(entry))
