"""The language model of `local`, the embedded assistant, and of `local:NAME`."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from voxaudit.audio.whisper import convert
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply
from voxaudit.files.hub import model_folder
from voxaudit.files.paths import cache_folder
from voxaudit.models.providers.hf_text import DEFAULT_MAX_TOKENS, TextModel
from voxaudit.models.settings import Settings
from voxaudit.text.words import has_han

DEFAULT_LM = "HuggingFaceTB/SmolLM2-360M-Instruct"
# Small enough to tune on a laptop.
SMALLEST_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
PERSONA = "You are a helpful AI assistant."
# Told to remember things, a model this small apologises in a loop. Shown how, it remembers.
EXAMPLE = (
    Message("user", "I put the umbrella in the hall."),
    Message("assistant", "Got it."),
    Message("user", "Where is the umbrella?"),
    Message("assistant", "You said it is in the hall."),
)
# Told that it is a voice assistant, it says that it cannot help with anything. Shown how, it does.
HELPING = (
    Message("user", "How long do I boil an egg?"),
    Message("assistant", "Put it in boiling water for about eight minutes."),
)
_WITH_CONTEXT = "Context, newest first:\n{}\nAnswer in one sentence, using the context. {}"
_WITH_CONTEXT_IN_CHINESE = "背景：\n{}\n请根据背景，用中文回答：{}"
# A voice assistant does not read out paragraphs: it stops at the end of a sentence once it has
# said a dozen words or so, and at the latest after about fifteen seconds of speech.
ENOUGH_CHARS = 50
MOST_CHARS = 200
_SENTENCE_END = re.compile(r"(?<!\d)[.!?。！？][\"”]?\s*$")


class BriefSpeaker(TextModel):
    """Any small chat model, as a voice assistant."""

    def primed(self, prompt: Prompt) -> Prompt:
        return replace(prompt, messages=EXAMPLE + prompt.messages, system=prompt.system or PERSONA)

    def says_enough(self, text: str) -> bool:
        # Counted in bytes, a Chinese character weighs as much as the three letters it takes to say.
        size = len(text.encode())
        return size >= MOST_CHARS or (size >= ENOUGH_CHARS and bool(_SENTENCE_END.search(text)))


class Embedded(BriefSpeaker):
    """The default one. In int8 on CTranslate2, it runs as fast as a model a third of its size."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(DEFAULT_LM, settings)

    def primed(self, prompt: Prompt) -> Prompt:
        """With no system prompt, it is shown what people have said, and not its own replies.

        A model this small repeats its last reply in place of an answer.
        """
        if prompt.system:
            return replace(prompt, messages=HELPING + prompt.messages)
        *earlier, last = (message.text for message in prompt.messages if message.role == "user")
        if earlier:
            listed = "".join(f"- {text}\n" for text in reversed(earlier))
            last = (_WITH_CONTEXT_IN_CHINESE if has_han(last) else _WITH_CONTEXT).format(
                listed, last
            )
        return replace(prompt, messages=(Message("user", last),), system=PERSONA)

    @cached_property
    def _quantised(self) -> tuple[Any, Any]:
        import ctranslate2

        folder, threads = model_folder(self.name), min(8, os.cpu_count() or 1)
        with self.loading():
            path = str(convert(folder, cache_folder() / "assistant"))
            generator = ctranslate2.Generator(path, compute_type="int8", intra_threads=threads)
            return self.tokenizer_of(self.load_processor(folder)), generator

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        if prompts[0].choices or self._settings.extra_body:
            return super()._generate(prompts)
        tokenizer, generator = self._quantised
        options = {"add_generation_prompt": True, "return_dict": False}
        inputs = [
            tokenizer.convert_ids_to_tokens(self.encode(tokenizer, [p], **options)[0])
            for p in prompts
        ]
        # What every prompt with our persona begins with is computed once.
        is_ours = all(prompt.system == PERSONA for prompt in prompts)
        shared = inputs[0][: inputs[0].index(tokenizer.eos_token)] if is_ours else []
        most, temperature = (
            self._settings.max_tokens or DEFAULT_MAX_TOKENS,
            self._settings.temperature,
        )
        said: list[list[int]] = [[] for _ in prompts]

        def has_finished(step: Any) -> bool:
            (own := said[step.batch_id]).append(step.token_id)
            return len(own) >= most or self.says_enough(tokenizer.decode(own))

        generator.generate_batch(
            [tokens[len(shared) :] for tokens in inputs],
            static_prompt=shared or None,
            max_length=max(map(len, inputs)) + most,
            include_prompt_in_result=False,
            sampling_topk=50 if temperature else 1,
            sampling_temperature=temperature or 1,
            callback=has_finished,
        )
        texts = [tokenizer.decode(ids, skip_special_tokens=True) for ids in said]
        return [
            Reply(
                text,
                Outcome.TRUNCATED
                if len(ids) >= most and not self.says_enough(text)
                else Outcome.ANSWERED,
            )
            for text, ids in zip(texts, said, strict=True)
        ]
