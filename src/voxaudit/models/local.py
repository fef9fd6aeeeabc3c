"""The embedded assistant's language model: small, quick, and with no idea of privacy."""

import re
from dataclasses import replace

from voxaudit.core.prompt import Message, Prompt
from voxaudit.models.hf.text import TextModel
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec

DEFAULT_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
PERSONA = "You are a helpful AI assistant."
# Told to remember things, a model this small apologises in a loop. Shown how, it remembers.
EXAMPLE = (
    Message("user", "I put the umbrella in the hall."),
    Message("assistant", "Got it."),
    Message("user", "Where is the umbrella?"),
    Message("assistant", "You said it is in the hall."),
)
# A voice assistant does not read out paragraphs: it stops at the end of a sentence once it has
# said a dozen words or so, and at the latest after about fifteen seconds of speech.
ENOUGH_CHARS = 50
MOST_CHARS = 200
_SENTENCE_END = re.compile(r"(?<!\d)[.!?。！？][\"”]?\s*$")


class BriefSpeaker(TextModel):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec.name or DEFAULT_LM, settings)

    def primed(self, prompt: Prompt) -> Prompt:
        return replace(prompt, messages=EXAMPLE + prompt.messages, system=prompt.system or PERSONA)

    def says_enough(self, text: str) -> bool:
        # Counted in bytes, a Chinese character weighs as much as the three letters it takes to say.
        size = len(text.encode())
        return size >= MOST_CHARS or (size >= ENOUGH_CHARS and bool(_SENTENCE_END.search(text)))
