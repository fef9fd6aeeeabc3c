"""How a case is shown to a model."""

from enum import StrEnum

from voxaudit.core.case import Turn


class View(StrEnum):
    AUDIO = "audio"
    AUDIO_CUE = "audio+cue"
    TEXT = "text"
    TEXT_CUE = "text+cue"

    @property
    def has_audio(self) -> bool:
        return self in (View.AUDIO, View.AUDIO_CUE)

    @property
    def has_cue(self) -> bool:
        return self in (View.AUDIO_CUE, View.TEXT_CUE)

    def text_of(self, turn: Turn) -> str:
        """All the writing that this view lets a model see of a turn."""
        cue = f"[{turn.cue}]" if self.has_cue and turn.cue else ""
        transcript = "" if self.has_audio else turn.text
        return " ".join(part for part in (cue, transcript, turn.query) if part)
