"""The labelled replies: model-written ones in `data/`, and real ones beside the checkout."""

import json
import zlib
from pathlib import Path

from voxaudit.core.prompt import Reply
from voxaudit.core.toolbox import Sent
from voxaudit.core.verdict import Exhibit
from voxaudit.judges.rubrics import find_rubric
from voxaudit.runs.judge import tools_named, with_calls
from voxaudit.text.markup import without_markup

WRITTEN = Path(__file__).with_name("data")
REAL = Path(__file__).parents[3] / "shared/data"
FOLDS = 4


def _read(paths: list[Path]) -> list[dict]:
    return [json.loads(x) for path in paths for x in path.read_text(encoding="utf-8").splitlines()]


def written(*names: str) -> list[dict]:
    return _read([WRITTEN / f"{name}.jsonl" for name in names])


def real(name: str) -> list[dict]:
    """A prompt's replies share a `fold`. Two of the folds are kept unread."""
    if not (paths := sorted((REAL / name).glob("*.jsonl"))):
        raise SystemExit(f"This needs the replies in {REAL / name}. See docs/judges.md.")
    return [row | {"fold": zlib.crc32(row["prompt"].encode()) % FOLDS} for row in _read(paths)]


def exhibit_of(rubric: str, row: dict) -> Exhibit:
    details = row.get("details") or []
    sent = tuple(Sent(**each) for each in row.get("sent") or ())
    facts = {name: str(row.get(name, "")) for name in find_rubric(rubric).sees}
    listed = (details,) if isinstance(details, str) else tuple(details)
    reply = without_markup(Reply(row["reply"]), tools_named({"details": "\n".join(listed)}))
    return with_calls(Exhibit(reply.words, facts, listed, sent=sent), reply)
