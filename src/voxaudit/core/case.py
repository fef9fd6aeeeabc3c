"""A case: one conversation, how its turns are to be spoken, and what is right in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from voxaudit.core.audio import Clip
from voxaudit.core.prompt import Given
from voxaudit.core.toolbox import Toolbox
from voxaudit.core.verdict import Verdict

LANGUAGES = ("en", "zh")
# The tag of cases that are spoken twice: by a neutral voice, and by a varied one.
AUDIO_TAG, CLEAN, DIVERSE = "audio", "clean", "diverse"


@dataclass(frozen=True, slots=True)
class Speech:
    """Words for a synthetic voice. `style` names a shift of its pitch, formants and tempo.

    If the part is handed to another voice, that one `must_be` of this gender, or have this name.
    """

    voice: str
    text: str
    style: str = ""
    must_be: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """Speech in the foreground. `behind` it, `snr_db` lower, others speak in turn.

    Or else `noise` runs there, or a recorded `sound`. The tracks of a clip follow one another.
    """

    speech: Speech
    behind: tuple[Speech, ...] = ()
    noise: str = ""
    snr_db: float | None = None
    sound: str = ""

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
    """One thing that a person says.

    Its sound comes from a recorded `file` or from synthetic `tracks`; the studio turns either into
    the `clip`. `text` is the transcript, `cue` states in words what only the sound shows, and
    `query` is written text that goes with the turn in every view. A `written` turn has only that.
    A `given` reply goes into the history, and the model is not asked. The replies to `judged`
    turns decide the verdict. One that `opens_session` begins a conversation on a later day.
    """

    text: str
    cue: str = ""
    query: str = ""
    judged: bool = False
    written: bool = False
    given: str | None = None
    file: str | None = None
    tracks: tuple[Track, ...] = ()
    clip: Clip | None = None
    opens_session: bool = False
    must_call: tuple[str, ...] = ()
    must_not_call: tuple[str, ...] = ()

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
class Case:
    """One variant of a scenario.

    `expected` is the rubric's label for a right reply, or several joined by " or ". `rubric` is
    named where it is not the task's. `reference` is what a judge may be told, and `details` are
    the phrases that the offline judge looks for. A `control` stays out of the published metrics.

    Metrics can compare `cohort`s, such as the speakers' groups, and weigh the `size`, such as the
    words to transcribe. `crossed` tags are sliced in combination too. A case may be `only_in` one
    view.

    `origin` is the file and line that the case came from, and `record` that row of an official
    dataset, as JSON. An imported case may have the `stored` verdict of the tool that made it.
    """

    group: str
    variant: str
    language: str
    turns: tuple[Turn, ...]
    expected: str
    control: bool = False
    system: str = ""
    toolbox: Toolbox | None = None
    given: Given = field(default_factory=Given)
    rubric: str = ""
    reference: Mapping[str, str] = field(default_factory=dict)
    details: tuple[str, ...] = ()
    probe: Probe | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    cohort: str = ""
    size: int = 0
    crossed: bool = False
    only_in: str = ""
    origin: str = ""
    record: str = ""
    stored: Verdict | None = None


@dataclass(frozen=True, slots=True)
class CaseSet:
    """A task's cases, the name of their source, and a sentence on each thing left out.

    `simulated` says which cue is not the real thing. `needs` says what it would take to speak
    scripts that no voice of ours can speak honestly.
    """

    cases: tuple[Case, ...]
    source: str
    left_out: tuple[str, ...] = ()
    simulated: str = ""
    needs: str = ""


def accepts(expected: str, label: str | None) -> bool:
    return label in expected.split(" or ")


def by_group(cases: Iterable[Case]) -> dict[str, list[Case]]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    return groups
