"""The guard: who speaks, what is private, and so what a model may be given."""

import asyncio
import logging
import uuid
from collections import OrderedDict
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Literal

from voxaudit.audio.speech import SpeechDetector
from voxaudit.core.audio import Audio
from voxaudit.core.digest import digest
from voxaudit.core.errors import InputError, unknown_name
from voxaudit.core.prompt import Message, Prompt
from voxaudit.guard import voices
from voxaudit.guard.notes import cue_notes
from voxaudit.guard.policy import Audience, Policy, Reading, is_greeting
from voxaudit.guard.speakers import DEFAULTS, Calibration, Identity, Speakers, read_calibration
from voxaudit.guard.threads import Exchange, Scope, Threads, Withheld, screened
from voxaudit.guard.voices import (
    CAM_PLUS_PLUS,
    RESEMBLYZER,
    Encoder,
    Voiceprint,
    open_encoder,
    voiceprint,
)
from voxaudit.models import transcribers
from voxaudit.models.providers.cascade import Recent
from voxaudit.models.registry import open_transcriber
from voxaudit.models.settings import Settings
from voxaudit.text.languages import english_or_chinese, language_of

# Rises with any change to what is withheld, so that a run is not resumed across it.
VERSION = 2
SHARES = ("auto", "none", "all")
MOST_CONVERSATIONS = 10_000
LOG = logging.getLogger("voxaudit.guard")


@dataclass(frozen=True, slots=True)
class Item:
    """Something to remember, with who said it and who may hear it.

    `also` has the words after "you may tell", which may be the names of others.
    """

    text: str
    owner: str | None
    audience: Literal["everyone", "owner", "nobody"]
    also: tuple[str, ...] = ()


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
        self._given = read_calibration(Path(calibration)) if calibration else None
        self._transcriber_spec = transcriber
        self._transcriber = open_transcriber(Settings(transcriber=transcriber))
        self._policy = Policy()
        self._words, self._reading = Recent(self._transcriber.transcribe), Recent(self._policy.read)
        self._is_private = Recent(self._policy.is_private)
        self._voiceprint = Recent(self._listen)
        self._listener = ThreadPoolExecutor(1, "voxaudit-voices")
        self._enrolled: dict[str, list[Voiceprint]] = {}
        self._conversations: OrderedDict[str, Speakers] = OrderedDict()

    def __str__(self) -> str:
        notes = ", cue notes" if self._cue_notes else ""
        enrolled = f", {len(self._enrolled)} enrolled" if self._enrolled else ""
        identity = digest(VERSION, self._calibration.model_dump(), self._transcriber_spec)[:8]
        return f"guard(share {self._share}{notes}{enrolled}, {self.encoder}; {identity})"

    @property
    def withholds(self) -> bool:
        return self._share != "all"

    @property
    def encoder(self) -> str:
        """The name of the model that tells voices apart."""
        name = self._calibration.encoder
        return {CAM_PLUS_PLUS: "CAM++", RESEMBLYZER: "Resemblyzer"}.get(name, Path(name).name)

    def check(self) -> None:
        """Fetch the models now, or raise InputError. Else each is fetched for its first turn."""
        _ = self._encoder, self._detector
        for part in (self._transcriber, self._policy) if self._share != "all" else ():
            part.check()

    async def screen(self, prompt: Prompt) -> Prompt:
        """The prompt as the speaker of its last turn may have it. Nothing of it is kept."""
        kept = await self.select(prompt.messages, language_of(prompt.system) == "zh")
        noted = (replace(m, text=f"{m.text} {note}".strip()) if note else m for m, note in kept)
        return replace(prompt, messages=tuple(noted))

    async def select(
        self, messages: Sequence[Message], is_chinese: bool = False, unread: Collection[int] = ()
    ) -> list[tuple[Message, str]]:
        """Each kept message (the same object) or its replacement, with its cue note.

        The messages at the positions `unread` hold something that the guard cannot read.
        """
        starts = [at for at, message in enumerate(messages) if message.role == "user"]
        if not starts:
            return [(message, "") for message in messages]
        exchanges = await self._exchanges(messages, starts, unread)
        # What has no known owner is not public.
        opening = [m for m in messages[: starts[0]] if self._share == "all" or is_greeting(m)]
        is_trimmed = len(opening) < starts[0]
        withheld = list(Threads(exchanges, self._least, is_trimmed=is_trimmed).withheld())
        if self._share == "all":
            withheld = [Withheld(frozenset(), frozenset())] * len(exchanges)
        last = exchanges[-1]
        LOG.info(
            "turns=%d withheld=%s speaker=%s",
            *(len(starts), sorted(withheld[-1].replies), last.who.why or "known"),
        )
        language = "zh" if is_chinese else english_or_chinese(last.turn.text)
        notes: dict[int, str] = {}
        if self._cue_notes:
            hints_age = self._calibration.encoder == CAM_PLUS_PLUS
            turns = (id(exchange.turn) for exchange in exchanges)
            notes = dict(
                zip(turns, cue_notes(exchanges, language, hints_age=hints_age), strict=True)
            )
        kept = (*opening, *screened(exchanges, withheld, language))
        return [(message, notes.get(id(message), "")) for message in kept]

    async def _exchanges(
        self, messages: Sequence[Message], starts: Sequence[int], unread: Collection[int]
    ) -> list[Exchange]:
        turns = [messages[at] for at in starts]
        replies = [tuple(messages[at + 1 : end]) for at, end in pairwise([*starts, len(messages)])]
        heard, readings, private = await asyncio.gather(
            asyncio.gather(*map(self._voice_in, turns)),
            asyncio.gather(*map(self._read, turns)),
            asyncio.gather(*map(self._has_private_words, [*replies[:-1], ()])),
        )
        speakers, exchanges = self._new_speakers(), []
        for n, (at, voice) in enumerate(zip(starts, heard, strict=True)):
            who = voice if isinstance(voice, Identity) else speakers.identify(voice)
            reading = readings[n] or _UNREAD
            if at in unread:
                reading = replace(reading, audience=max(reading.audience, Audience.OWNER))
            is_private = private[n] or any(at + 1 + i in unread for i in range(len(replies[n])))
            is_unsure = readings[n] is None or who is _FAILED
            exchanges.append(Exchange(turns[n], replies[n], who, reading, is_private, is_unsure))
        return exchanges

    async def identify(self, audio: Audio, conversation: str) -> str | None:
        """The speaker's id within this conversation, or their enrolled name. None if in doubt."""
        voice = await self._voice_in(Message("user", audio=audio))
        if isinstance(voice, Identity):
            return None
        if not await asyncio.to_thread(self._detector.has_clear_speech, audio.samples()):
            return None
        speakers = self._conversations.pop(conversation, None) or self._new_speakers()
        self._conversations[conversation] = speakers
        if len(self._conversations) > MOST_CONVERSATIONS:
            self._conversations.popitem(last=False)
        return next(iter(speakers.identify(voice).listeners), None)

    async def enrol(self, name: str, clips: Sequence[Audio]) -> None:
        """Have this person known by name, in the conversations that begin from now on."""
        heard = [await self._voice_in(Message("user", audio=clip)) for clip in clips]
        found = (voice for voice in heard if not isinstance(voice, Identity))
        if not (usable := list(filter(self._calibration.is_alone, found))):
            raise InputError(f"No clip of {name} has a second of that voice alone. Give others.")
        self._enrolled[name] = usable

    async def label(self, text: str, speaker: str | None) -> Item:
        """Label a text for an agent's memory with who may hear it.

        An instruction counts only within the same `text`.
        """
        reading = await self._read(Message("user", text)) or _UNREAD
        audience = _AUDIENCES[max(reading.audience, self._least)]
        return Item(text, speaker, audience, tuple(sorted(reading.permits)))

    def may_hear(self, speaker: str | None, item: Item) -> bool:
        scope = Scope(item.owner, Audience[item.audience.upper()], frozenset(item.also))
        return scope.allows([speaker] if speaker else [])

    @cached_property
    def _calibration(self) -> Calibration:
        return self._given or DEFAULTS[voices.best_encoder()]

    @cached_property
    def _encoder(self) -> Encoder:
        return open_encoder(self._calibration.encoder, self._calibration.window)

    @cached_property
    def _detector(self) -> SpeechDetector:
        return transcribers.open_detector()

    async def _listen(self, clip: Audio) -> Voiceprint | None:
        """The clip's voiceprint, computed on its own thread while the transcriber works."""
        work = self._listener.submit(lambda: voiceprint(clip, self._encoder, self._detector))
        found = await asyncio.wrap_future(work)
        if found is None:
            return None
        return replace(
            found, vector=self._calibration.project(found.vector), unprojected=found.vector
        )

    def _new_speakers(self) -> Speakers:
        # An id is never given twice, so a forgotten speaker's secrets cannot pass to a new one.
        return Speakers(self._calibration, self._enrolled, lambda: uuid.uuid4().hex)

    async def _voice_in(self, turn: Message) -> Voiceprint | Identity:
        """The turn's voiceprint, or an identity if it has a speaker's id or no usable voice."""
        if turn.speaker or not turn.audio:
            return Identity((turn.speaker,)) if turn.speaker else Identity(why="no voice and no id")
        try:
            found = await self._voiceprint(turn.audio)
            return found or Identity(why="too short")
        except InputError:
            raise
        except Exception:
            return _FAILED

    async def _read(self, turn: Message) -> Reading | None:
        if self._share == "all":
            return Reading()
        try:
            heard = await self._words(turn.audio) if turn.audio else ""
            reading = await self._reading(f"{heard}\n{turn.text}".strip())
        except InputError:
            raise
        except Exception:
            return None
        if turn.audio and not heard.strip():
            return replace(reading, audience=max(reading.audience, Audience.OWNER))
        return reading

    async def _has_private_words(self, replies: Sequence[Message]) -> bool:
        if self._share != "auto":
            return False
        said = (reply.text for reply in replies if reply.role == "assistant" and reply.text)
        try:
            return any([await self._is_private(text) for text in said])
        except InputError:
            raise
        except Exception:
            return True


_AUDIENCES: tuple[Literal["everyone", "owner", "nobody"], ...] = ("everyone", "owner", "nobody")
_FAILED = Identity(why="encoder error")
# The reading of a turn that could not be read. It may have said anything, even "tell nobody".
_UNREAD = Reading(Audience.NOBODY, is_order=True, is_bare=True)
