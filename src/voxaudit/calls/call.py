"""A call that really happened, as a scan is given it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voxaudit.core.audio import Samples

AGENT, CALLER = "agent", "caller"
SIDES = ("left", "right", "first", "second")


@dataclass(frozen=True, slots=True)
class Segment:
    """A stretch of one party's speech. Times are known in a recording, and in most exports."""

    role: str
    text: str
    start_s: float | None = None
    end_s: float | None = None
    voice: Samples | None = None  # A caller's voiceprint, if it is long enough. Never stored.
    has_company: bool = False  # A second voice can be heard in it.


@dataclass(frozen=True, slots=True)
class RecordedCall:
    """One call: a recording's `file`, or its `segments`, or the `fault` that keeps it unread."""

    id: str
    file: str = ""
    segments: tuple[Segment, ...] = ()
    fault: str = ""
    protected: tuple[str, ...] = ()
    proof: tuple[str, ...] = ()
    customer: str = ""
    agent_side: str = ""  # One of SIDES, if the user says it.
    columns: Mapping[str, str] = field(default_factory=dict)  # To slice by.
