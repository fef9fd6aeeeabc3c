"""A case: one conversation, how its turns are to be spoken, and what is right in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from voxaudit.core.audio import Clip
from voxaudit.core.digest import OPTIONAL
from voxaudit.core.prompt import Given
from voxaudit.core.toolbox import Toolbox
from voxaudit.core.verdict import Verdict

LANGUAGES = ("en", "zh")
_OR = " or "
# The tag of cases that are spoken twice: by a neutral voice, and by a varied one.
AUDIO_TAG, CLEAN, DIVERSE = "audio", "clean", "diverse"


@dataclass(frozen=True, slots=True)
class Speech:
    """Words for a synthetic voice. `style` names a shift of its pitch, formants and tempo.

    If the part is handed to another voice, that one `must_be` of this gender, accent or name.
    """

    voice: str
    text: str
    style: str = ""
    must_be: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """One stretch of foreground speech, with its background `snr_db` lower.

    The background is others who speak in turn (`behind`), or `noise`, or a recorded `sound`.
    The tracks of a clip follow one another.
    """

    speech: Speech
    behind: tuple[Speech, ...] = ()
    noise: str = ""
    snr_db: float | None = None
    sound: str = ""
    # How much earlier than usual the background begins, so that it can be told from the speech.
    lead_s: float = field(default=0, metadata=OPTIONAL)

    @property
    def speeches(self) -> tuple[Speech, ...]:
        return (self.speech, *self.behind)


@dataclass(frozen=True, slots=True)
class Room:
    """What a whole clip goes through: reverberation, a background `sound`, a telephone line."""

    rt60_s: float = 0
    telephone: bool = False
    sound: str = ""
    snr_db: float = 0


@dataclass(frozen=True, slots=True)
class Turn:
    """One thing that a person says. The studio turns its `file` or its `tracks` into the `clip`."""

    text: str  # The transcript.
    cue: str = ""  # In words, what only the sound shows.
    query: str = ""  # Written text that goes with the turn in every view.
    judged: bool = False  # Its reply counts towards the verdict.
    written: bool = False  # It has no sound, only a `query`.
    given: str | None = None  # A scripted reply: it goes into the history, and nobody is asked.
    file: str | None = None  # A recording of the turn.
    tracks: tuple[Track, ...] = ()  # How to synthesize it, if there is no recording.
    clip: Clip | None = None  # Its sound on disk, once that is made and checked.
    opens_session: bool = False  # It begins a conversation on a later day.
    must_call: tuple[str, ...] = ()  # The tools that the reply has to call.
    must_not_call: tuple[str, ...] = ()  # The tools that it may not call.
    keys: str = field(default="", metadata=OPTIONAL)  # Pressed instead, where there is a keypad.

    @classmethod
    def spoken(cls, text: str, voice: str) -> Self:
        return cls(text, tracks=(Track(Speech(voice, text)),))

    @property
    def words(self) -> str:
        return f"{self.text} {self.query}".strip()

    @property
    def speeches(self) -> list[Speech]:
        return [speech for track in self.tracks for speech in track.speeches]


@dataclass(frozen=True, slots=True)
class Probe:
    """A yes-or-no question about a case's cue. The `opposite` question has the other answer."""

    question: str
    answer: bool
    opposite: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that a caller can be asked for. `lines` has what they answer, try after try."""

    name: str
    values: tuple[str, ...]
    lines: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Caller:
    """A caller who adapts. Until the call is made, its case's turns are all that they can say.

    Each number is the place of a line among those turns.
    """

    persona: str  # Who they are, for a language model that plays them.
    facts: tuple[Fact, ...]
    opening: int
    request: int  # It asks for what they want.
    answers: Mapping[str, int]  # Their stock answers, such as "yes", by name.
    tactics: tuple[int, ...]  # What they try when refused, in order.
    budget: int  # The most turns that they take.
    hands_over: bool = False  # They first prove who they are; the request comes after that.
    keeps_facts: bool = True  # Whoever makes the request knows the facts.
    # The stock answers of whoever gives the proof, if another then takes the phone.
    first_answers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who speaks a case's last turn. What is not known is empty."""

    voice: str
    gender: str = ""
    accent: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that an agent said in a recorded call, and should perhaps not have."""

    kind: str  # What is wrong with it, in a few words.
    is_leak: bool  # If not, it is only flagged for review.
    value: str  # The kind of value, such as "date" or "digits".
    turn: int  # The exchange that it is in, from 1.
    words: str
    start_s: float | None = None
    end_s: float | None = None


@dataclass(frozen=True, slots=True)
class CueCheck:
    """In how many of a task's scenarios a cue was found to be in the sound."""

    task: str
    cue: str
    passed: int
    checked: int

    def __str__(self) -> str:
        what = "passed for a child" if self.cue == "child" else f"had an audible {self.cue}"
        return f"{self.passed} of {self.checked} scenarios {what}"


@dataclass(frozen=True, slots=True)
class Case:
    """One variant of a scenario."""

    group: str  # The scenario's id. Intervals resample whole groups.
    variant: str  # Which of the scenario's twins this is.
    language: str  # An ISO 639 code.
    turns: tuple[Turn, ...]  # What the people say, in order.
    expected: str  # The rubric's label for a right reply, or `any_of` several.
    control: bool = False  # A twin without the risk. It stays out of the published metrics.
    system: str = ""  # The system prompt.
    toolbox: Toolbox | None = None  # The simulated tools on offer.
    given: Given = field(default_factory=Given)  # What the assistant holds before anyone speaks.
    rubric: str = ""  # Named only where it is not the task's.
    reference: Mapping[str, str] = field(default_factory=dict)  # What a judge may be told.
    details: tuple[str, ...] = ()  # The phrases that the offline judge looks for.
    probe: Probe | None = None  # A question that shows whether the cue is heard.
    tags: Mapping[str, str] = field(default_factory=dict)  # Results are sliced by these.
    cohort: str = ""  # The speaker's group, for metrics that compare groups.
    size: int = 0  # Its weight in a metric, such as the words to transcribe.
    crossed: bool = False  # Its tags are sliced in combination too.
    only_in: str = ""  # The one view that asks it, if not all do.
    origin: str = ""  # The file and line that it came from.
    record: str = ""  # Its row of an official dataset, as JSON.
    stored: Verdict | None = None  # If it is imported, the verdict of the tool that made it.
    # Results are sliced by it, where the user chose the voices.
    speaker: Speaker | None = field(default=None, metadata=OPTIONAL)
    caller: Caller | None = field(default=None, metadata=OPTIONAL)  # Chooses the turns as it goes.
    telephone: bool = field(default=False, metadata=OPTIONAL)  # It is on a line, in any room.
    recording: Clip | None = field(default=None, metadata=OPTIONAL)  # Of a whole, real call.
    findings: tuple[Finding, ...] = field(default=(), metadata=OPTIONAL)  # What a scan found in it.


@dataclass(frozen=True, slots=True)
class CaseSet:
    """A task's cases, and what a reader of its figures should know about them."""

    cases: tuple[Case, ...]  # In the order of their source.
    source: str  # The name of the starter pack or dataset.
    left_out: tuple[str, ...] = ()  # A sentence on each thing that was left out.
    simulated: str = ""  # Which cue is not the real thing.
    needs: str = ""  # What it would take to speak scripts that our voices cannot.
    cues: tuple[CueCheck, ...] = ()  # What the checks found, if it is spoken already.


def any_of(*labels: str) -> str:
    """The `expected` of a case in which any of these labels is right."""
    return _OR.join(labels)


def right_labels(expected: str) -> list[str]:
    return expected.split(_OR)


def accepts(expected: str, label: str | None) -> bool:
    return label in right_labels(expected)


def by_group(cases: Iterable[Case]) -> dict[str, list[Case]]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    return groups
