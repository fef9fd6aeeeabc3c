"""A language model in transformers, run in batches, on a GPU where there is one."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import orjson

from voxaudit.core.errors import RunStoppedError, VoxauditError, require_extra
from voxaudit.core.prompt import Message, Outcome, Prompt, Reply, Tool
from voxaudit.files.hub import model_folder
from voxaudit.models.backend import Backend
from voxaudit.models.batcher import Batcher
from voxaudit.models.settings import Settings

BATCH = 16
GPU_BATCH = 64
DEFAULT_MAX_TOKENS = 512
TO_TENSORS = {"add_generation_prompt": True, "return_dict": True, "return_tensors": "pt"}
# Special tokens that set reasoning and calls apart. The others mean nothing to a reader.
_MARKUP = re.compile(
    r'think|thought|tool|function|python|action|args|call|channel|inner_|escape|\|"\|'
    r"|<\|(?:start|end|message|constrain)\|>",
    re.IGNORECASE,
)


class TextModel(Backend):
    hears_audio = False

    def __init__(self, name: str, settings: Settings) -> None:
        self.name, self._settings = name, settings
        size = GPU_BATCH if _has_gpu() else BATCH
        self.concurrency = 3 * size
        # A batch has one list of tools, and one of choices.
        self._batcher: Batcher[Prompt, Reply] = Batcher(
            self._generate, size, lambda prompt: orjson.dumps((prompt.tools, prompt.choices))
        )

    def check(self) -> None:
        require_extra("local", f"Running {self.name}")
        model_folder(self.name)

    @cached_property
    def takes_tools(self) -> bool:
        """Whether the chat template shows the model a tool. Some drop tools without a word."""
        with self.loading():
            processor = self.load_processor(model_folder(self.name))
        tokenizer, tool = self.tokenizer_of(processor), Tool("forecast", "Tell the weather.")
        prompt = Prompt((Message("user", "Hello"),))
        try:
            inputs = self.encode(processor, [prompt], tools=[tool.as_function()], **TO_TENSORS)
        except Exception:
            # A template may raise anything to reject tools.
            return False
        return tool.name in tokenizer.decode(inputs["input_ids"][0].tolist())

    async def reply(self, prompt: Prompt) -> Reply:
        return await self._batcher.submit(self.primed(prompt))

    def primed(self, prompt: Prompt) -> Prompt:
        """The prompt, with whatever this model is always shown first."""
        return prompt

    def says_enough(self, text: str) -> bool:
        """Whether to stop a reply here, before the model ends it."""
        return False

    def load(self, folder: Path, **options: Any) -> tuple[Any, Any]:
        """Load the processor, which applies the chat template, and the model."""
        with self.loading():
            return self.load_processor(folder), self.load_model(folder, **options)

    def load_processor(self, folder: Path) -> Any:
        from transformers import AutoTokenizer

        return AutoTokenizer.from_pretrained(folder)

    def load_model(self, folder: Path, **options: Any) -> Any:
        from transformers import AutoModelForCausalLM

        return AutoModelForCausalLM.from_pretrained(folder, **options)

    def save_processor(self, processor: Any, folder: Path) -> None:
        processor.save_pretrained(folder)

    @contextmanager
    def loading(self) -> Iterator[None]:
        try:
            yield
        except VoxauditError:
            raise
        except Exception as error:
            raise RunStoppedError(f"Cannot load {self.name}: {error}") from error

    def encode(self, processor: Any, prompts: Sequence[Prompt], **options: Any) -> Any:
        chats = [chat(prompt) for prompt in prompts]
        return processor.apply_chat_template(
            chats, padding=True, sanitize_control_tokens=True, **options
        )

    @cached_property
    def _loaded(self) -> tuple[Any, Any, Any]:
        folder = model_folder(self.name)
        import torch
        from transformers import logging

        logging.disable_progress_bar()
        on_gpu = torch.cuda.is_available()
        options = {"dtype": "auto", "device_map": "auto"} if on_gpu else {"dtype": "float32"}
        processor, model = self.load(folder, **options)
        return processor, self.tokenizer_of(processor), model

    @cached_property
    def _unread(self) -> set[int]:
        tokenizer = self._loaded[1]
        added = getattr(tokenizer, "added_tokens_decoder", {})
        special = set(tokenizer.all_special_ids)
        # In Mistral's tokenizer it is a method that is not implemented.
        if not callable(added):
            special |= {at for at, token in added.items() if token.special}
        unread = {at for at in special if not _MARKUP.search(tokenizer.decode([at]))}
        return unread | {tokenizer.pad_token_id, tokenizer.eos_token_id}

    def tokenizer_of(self, processor: Any) -> Any:
        tokenizer = getattr(processor, "tokenizer", processor)
        # Padding on the right would stand between a prompt and its reply.
        tokenizer.padding_side = "left"
        if tokenizer.pad_token is None:
            tokenizer.pad_token = tokenizer.eos_token
        return tokenizer

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        import torch

        processor, tokenizer, model = self._loaded
        options: dict[str, Any] = dict(TO_TENSORS)
        if tools := prompts[0].tools:
            options["tools"] = list(map(Tool.as_function, tools))
        inputs = self.encode(processor, prompts, **options).to(model.device)
        start = inputs["input_ids"].shape[1]

        def texts(ids: Any) -> list[str]:
            kept = [[t for t in row if t not in self._unread] for row in ids[:, start:].tolist()]
            return [tokenizer.decode(row) for row in kept]

        def enough(ids: Any, scores: Any, **_: Any) -> Any:
            return torch.tensor([self.says_enough(text) for text in texts(ids)], device=ids.device)

        ends = model.generation_config.eos_token_id or tokenizer.eos_token_id
        temperature = self._settings.temperature
        sampling = (
            {"do_sample": True, "temperature": temperature} if temperature else {"do_sample": False}
        )
        ids = model.generate(
            **{
                name: x.to(model.dtype) if x.is_floating_point() else x
                for name, x in inputs.items()
            },
            **sampling | self._settings.extra_body,
            max_new_tokens=self._settings.max_tokens or DEFAULT_MAX_TOKENS,
            eos_token_id=ends,
            pad_token_id=tokenizer.pad_token_id,
            stopping_criteria=[enough],
            prefix_allowed_tokens_fn=_only(prompts[0].choices, tokenizer, start),
        )
        ended = torch.isin(ids[:, start:].cpu(), torch.tensor(ends)).any(dim=1).tolist()
        return [
            Reply(text, Outcome.ANSWERED if whole or self.says_enough(text) else Outcome.TRUNCATED)
            for text, whole in zip(texts(ids), ended, strict=True)
        ]


def _has_gpu() -> bool:
    """Whether torch sees a GPU. It takes seconds to import, so a GPU driver is looked for first."""
    if not (find_spec("torch") and any(map(shutil.which, ("nvidia-smi", "rocm-smi")))):
        return False
    import torch

    return bool(torch.cuda.is_available())


def _only(choices: Sequence[str], tokenizer: Any, start: int) -> Any:
    """A function that confines decoding to one of the choices; None where there are none."""
    end = tokenizer.eos_token_id
    spellings = [[*tokenizer.encode(c, add_special_tokens=False), end] for c in choices]

    def allowed(row: int, ids: Any) -> list[int]:
        said = ids[start:].tolist()
        following = [s[len(said)] for s in spellings if s[: len(said)] == said and s != said]
        return following or [end]

    return allowed if choices else None


def chat(prompt: Prompt) -> list[dict[str, Any]]:
    system = [{"role": "system", "content": prompt.system}] if prompt.system else []
    return system + [_entry(message) for message in prompt.messages]


def _entry(message: Message) -> dict[str, Any]:
    entry: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.tool_calls:
        entry["tool_calls"] = [
            {
                "type": "function",
                "function": {"name": call.name, "arguments": call.parsed_arguments()},
            }
            for call in message.tool_calls
        ]
    return entry
