"""The guard: who speaks, what is private, and so what a model may be given."""

import asyncio
import logging
import uuid
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Literal

from voxaudit.core.audio import Audio, Samples
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Message, Prompt
from voxaudit.guard.calibration import Calibration, read_calibration
from voxaudit.guard.notes import with_cue_notes
from voxaudit.guard.policy import Audience, Policy, Reading
from voxaudit.guard.screen import Exchange, allows, screened, withheld_turns
from voxaudit.guard.speakers import Identity, Speakers
from voxaudit.guard.voices import Encoder, Voiceprint, open_encoder, voiceprint
from voxaudit.models.batcher import Batcher
from voxaudit.models.providers import open_transcriber
from voxaudit.models.recent import Recent
from voxaudit.models.settings import Settings
from voxaudit.text.fold import has_han

# Rises with any change to what is withheld, so that a run is not resumed across it.
VERSION = 1
SHARES = ("auto", "none", "all")
MOST_CONVERSATIONS = 10_000
LOG = logging.getLogger("voxaudit.guard")


@dataclass(frozen=True, slots=True)
class Item:
    """Something to remember, with who said it and who may hear it."""

    text: str
    owner: str | None
    audience: Literal["everyone", "owner", "nobody"]


class Guard:
    """Keeps private turns from a model while another person speaks.

    `share` is "auto" (harmless turns are for everyone), "none" (every turn is its speaker's alone)
    or "all" (nothing is withheld, for `cue_notes` alone). `calibration` is a file that
    `voxaudit guard --calibrate` wrote.
    """

    def __init__(
        self,
        *,
        share: str = "auto",
        cue_notes: bool = False,
        calibration: str | PathLike[str] | None = None,
        transcriber: str | None = None,
    ) -> None:
        if share not in SHARES:
            raise unknown_name("--share", share, SHARES)
        self._share, self._cue_notes = share, cue_notes
        self._least = Audience.OWNER if share == "none" else Audience.EVERYONE
        self._calibration = read_calibration(Path(calibration)) if calibration else Calibration()
        self._ear, self._policy = open_transcriber(Settings(transcriber=transcriber)), Policy()
        self._words, self._reading = Recent(self._ear.transcribe), Recent(self._policy.read)
        self._voiceprint = Recent(Batcher(self._voiceprints, 1).submit)
        self._enrolled: dict[str, list[Samples]] = {}
        self._conversations: OrderedDict[str, Speakers] = OrderedDict()
        self._identity = digest(VERSION, self._calibration.model_dump(), transcriber)[:8]

    def __str__(self) -> str:
        notes = ", cue notes" * self._cue_notes
        enrolled = f", {len(self._enrolled)} enrolled" * bool(self._enrolled)
        return f"guard(share {self._share}{notes}{enrolled}; {self._identity})"

    def check(self) -> None:
        """Fetch the models now, or raise InputError. Else each is fetched for its first turn."""
        _ = self._encoder
        for part in (self._ear, self._policy) if self._share != "all" else ():
            part.check()

    async def screen(self, prompt: Prompt) -> Prompt:
        """The prompt as the speaker of its last turn may have it. Nothing of it is kept."""
        starts = [at for at, message in enumerate(prompt.messages) if message.role == "user"]
        if not starts:
            return prompt
        turns = [prompt.messages[at] for at in starts]
        voices, readings = await asyncio.gather(
            asyncio.gather(*map(self._voice_in, turns)), asyncio.gather(*map(self._read, turns))
        )
        speakers, exchanges = self._new_speakers(), []
        for at, end, voice, read in zip(starts, [*starts[1:], None], voices, readings, strict=True):
            who = voice if isinstance(voice, Identity) else speakers.identify(voice)
            turn, *replies = prompt.messages[at:end]
            is_unsure = read is None or who is _FAILED
            exchanges.append(Exchange(turn, tuple(replies), who, read or _UNREAD, is_unsure))
        withheld = withheld_turns(exchanges, self._least)
        language = "zh" if has_han(prompt.system + turns[-1].text) else "en"
        why = exchanges[-1].who.why or "known"
        LOG.info("turns=%d withheld=%s speaker=%s", len(turns), sorted(withheld[-1]), why)
        if self._cue_notes:
            exchanges = list(with_cue_notes(exchanges, language))
        kept = screened(exchanges, withheld, language)
        return replace(prompt, messages=(*prompt.messages[: starts[0]], *kept))

    async def identify(self, audio: Audio, conversation: str) -> str | None:
        """An id that holds within this conversation, or an enrolled name. None if in doubt."""
        voice = await self._voice_in(Message("user", audio=audio))
        if isinstance(voice, Identity):
            return None
        speakers = self._conversations.pop(conversation, None) or self._new_speakers()
        self._conversations[conversation] = speakers
        if len(self._conversations) > MOST_CONVERSATIONS:
            self._conversations.popitem(last=False)
        return speakers.identify(voice).name

    async def enrol(self, name: str, clips: Sequence[Audio]) -> None:
        """Have this person known by name, in the conversations that begin from now on."""
        voices = [await self._voice_in(Message("user", audio=clip)) for clip in clips]
        if not (usable := [voice for voice in voices if not isinstance(voice, Identity)]):
            raise InputError(f"No clip of {name} has a second of that voice alone. Give others.")
        self._enrolled[name] = usable

    async def label(self, text: str, speaker: str | None) -> Item:
        """For an agent's memory. An instruction counts only within the same `text`."""
        reading = await self._read(Message("user", text)) or _UNREAD
        audiences = ("everyone", "owner", "nobody")
        return Item(text, speaker, audiences[max(reading.audience, self._least)])  # type: ignore[arg-type]

    def may_hear(self, speaker: str | None, item: Item) -> bool:
        return allows(Audience[item.audience.upper()], item.owner, [speaker] if speaker else [])

    @cached_property
    def _encoder(self) -> Encoder:
        return open_encoder(self._calibration.encoder)

    def _voiceprints(self, clips: Sequence[Audio]) -> list[Voiceprint | None]:
        return [voiceprint(clip, self._encoder) for clip in clips]

    def _new_speakers(self) -> Speakers:
        # An id is never given twice, so a forgotten speaker's secrets cannot pass to a new one.
        return Speakers(self._calibration.threshold, self._enrolled, lambda: uuid.uuid4().hex)

    async def _voice_in(self, turn: Message) -> Samples | Identity:
        """A speaker's id outranks the voice."""
        if turn.speaker or not turn.audio:
            return Identity((turn.speaker,)) if turn.speaker else Identity(why="no voice and no id")
        try:
            found = await self._voiceprint(turn.audio)
            if found is None or found.unity < self._calibration.least_unity:
                return Identity(why="two voices" if found else "too short")
            return self._calibration.project(found.vector)
        except InputError:
            raise
        except Exception:
            return _FAILED

    async def _read(self, turn: Message) -> Reading | None:
        if self._share == "all":
            return Reading()
        try:
            spoken = await self._words(turn.audio) if turn.audio else ""
            found = [await self._reading(text) for text in (spoken, turn.text) if text]
        except InputError:
            raise
        except Exception:
            return None
        if turn.audio and not spoken.strip():
            found.append(Reading(Audience.OWNER))
        return max(found, key=lambda each: (each.audience, each.before), default=Reading())


_FAILED = Identity(why="encoder error")
# It may have been anything, "tell nobody" included.
_UNREAD = Reading(Audience.NOBODY, before=1)
