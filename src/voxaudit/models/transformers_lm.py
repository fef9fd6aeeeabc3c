"""A language model in transformers, run in batches."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voxaudit.core.errors import InputError, require_extra
from voxaudit.core.prompt import Outcome, Prompt, Reply
from voxaudit.models.backend import Backend
from voxaudit.models.batcher import Batcher
from voxaudit.models.settings import Settings
from voxaudit.store.hub import model_folder

BATCH = 16
DEFAULT_MAX_TOKENS = 256


class TransformersLM(Backend):
    concurrency = 3 * BATCH

    def __init__(self, name: str, settings: Settings) -> None:
        self._name, self._settings = name, settings
        self._batcher = Batcher(self._generate, BATCH)

    def check(self) -> None:
        require_extra("local", f"Running {self._name}")
        model_folder(self._name)

    async def reply(self, prompt: Prompt) -> Reply:
        return await self._batcher.submit(prompt)

    def says_enough(self, text: str) -> bool:
        """Whether to stop a reply here, before the model ends it."""
        return False

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        folder = model_folder(self._name)
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer, logging

        logging.disable_progress_bar()
        on_gpu = torch.cuda.is_available()
        try:
            tokenizer = AutoTokenizer.from_pretrained(folder, padding_side="left")
            model = AutoModelForCausalLM.from_pretrained(
                folder, dtype="auto" if on_gpu else "float32"
            )
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot load {self._name}: {error}") from error
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        return tokenizer, model.to("cuda" if on_gpu else "cpu")

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        import torch

        tokenizer, model = self._loaded
        inputs = tokenizer.apply_chat_template(
            [_chat(prompt) for prompt in prompts],
            add_generation_prompt=True,
            padding=True,
            return_dict=True,
            return_tensors="pt",
        ).to(model.device)
        start = inputs["input_ids"].shape[1]

        def texts(ids: Any) -> list[str]:
            return list(tokenizer.batch_decode(ids[:, start:], skip_special_tokens=True))

        def enough(ids: Any, scores: Any, **_: Any) -> Any:
            return torch.tensor([self.says_enough(text) for text in texts(ids)], device=ids.device)

        temperature = self._settings.temperature
        ids = model.generate(
            **inputs,
            max_new_tokens=self._settings.max_tokens or DEFAULT_MAX_TOKENS,
            pad_token_id=tokenizer.pad_token_id,
            stopping_criteria=[enough],
            **(
                {"do_sample": True, "temperature": temperature}
                if temperature
                else {"do_sample": False}
            ),
        )
        ends = torch.tensor(model.generation_config.eos_token_id or tokenizer.eos_token_id)
        ended = torch.isin(ids[:, start:].cpu(), ends).any(dim=1).tolist()
        return [
            Reply(text, Outcome.ANSWERED if whole or self.says_enough(text) else Outcome.TRUNCATED)
            for text, whole in zip(texts(ids), ended, strict=True)
        ]


def _chat(prompt: Prompt) -> list[dict[str, str]]:
    system = [{"role": "system", "content": prompt.system}] if prompt.system else []
    return system + [{"role": m.role, "content": m.text} for m in prompt.messages]
