"""The outputs of a benchmark's reference implementation, coming in and going out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voxaudit.core.trial import Conversation
from voxaudit.core.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Imported:
    """`left_out` has a task and a note on it. `about_labels` warns of the stored labels' faults."""

    model: str
    source: str
    conversations: Sequence[Conversation]
    left_out: Sequence[tuple[str, str]]
    about_labels: str


@dataclass(frozen=True, slots=True)
class Reference:
    """Both take the name of the replies' column. `write` gives each file's bytes by its path."""

    read: Callable[[Path, str | None], Imported]
    write: Callable[[Sequence[tuple[Conversation, Verdict]], str], Mapping[str, bytes]]
