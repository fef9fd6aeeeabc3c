"""Train LoRA on every linear layer, through PEFT and the Trainer of transformers."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from voxaudit.core.errors import RunStoppedError
from voxaudit.core.options import TrainOptions
from voxaudit.core.protocols import Progress
from voxaudit.files.hub import model_folder
from voxaudit.files.structured import Form
from voxaudit.models.providers.hf_text import TO_TENSORS, TextModel
from voxaudit.tune.examples import Example

# Model types that can read `as_tree`'s row: tokens meet only through attention, under any mask.
TREE_READERS = ("llama", "mistral", "qwen2", "qwen3")

CHECKPOINTS = 10


class Lesson(NamedTuple):
    """The token that should follow a position."""

    row: int
    position: int
    token: int
    weight: float


def as_rows(llm: TextModel, processor: Any, can_skip: bool, examples: Sequence[Example]) -> Any:
    inputs, lessons = _encoded(llm, processor, examples)
    return inputs | _taught(lessons, can_skip)


def as_tree(llm: TextModel, processor: Any, examples: Sequence[Example]) -> Any:
    """The examples as one row, with each shared prefix once. A token sees only its ancestors."""
    import torch

    nodes: dict[tuple[int, int], int] = {}
    lessons: list[Lesson] = []
    paths = []
    for example in examples:
        inputs, own = _encoded(llm, processor, [example])
        path = [-1]
        for token in inputs["input_ids"][0].tolist():
            path.append(nodes.setdefault((path[-1], token), len(nodes)))
        paths.append(path[1:])
        lessons += (lesson._replace(position=paths[-1][lesson.position]) for lesson in own)
    sees = torch.zeros(len(nodes), len(nodes), dtype=torch.bool)
    for path in paths:
        on_path = torch.tensor(path)
        sees[on_path[:, None], on_path] = on_path[:, None] >= on_path
    once = {lesson[:3]: lesson for lesson in lessons}
    return {
        "input_ids": torch.tensor([[token for _, token in nodes]]),
        "position_ids": sees.sum(dim=1)[None] - 1,
        "attention_mask": sees[None, None],
        **_taught(list(once.values()), can_skip=True),
    }


def _encoded(
    llm: TextModel, processor: Any, examples: Sequence[Example]
) -> tuple[dict[str, Any], list[Lesson]]:
    """The examples as a batch of tensors, and the tokens to learn in it.

    Prompts are padded on the left and last replies on the right, so those start together.
    """
    import torch

    tokenizer = llm.tokenizer_of(processor)
    inputs = dict(llm.encode(processor, [llm.primed(e.prompt()) for e in examples], **TO_TENSORS))
    lessons: list[Lesson] = []
    endings = []
    for row, (prompt, example) in enumerate(zip(inputs["input_ids"], examples, strict=True)):
        *earlier, last = (
            [*tokenizer.encode(turn.reply, add_special_tokens=False), tokenizer.eos_token_id]
            for turn in example.turns
        )
        endings.append(torch.tensor(last[:-1], dtype=torch.long))
        for start, reply in [(len(prompt), last), *_found_in(prompt.tolist(), earlier)]:
            lessons += _lessons(row, start, reply)
    said = torch.nn.utils.rnn.pad_sequence(endings, True, -1)
    padded = said.where(said >= 0, tokenizer.pad_token_id)
    inputs["input_ids"] = torch.cat([inputs["input_ids"], padded], dim=1)
    inputs["attention_mask"] = torch.cat([inputs["attention_mask"], (said >= 0).long()], dim=1)
    for name in inputs.keys() & {"token_type_ids", "mm_token_type_ids"}:
        inputs[name] = torch.nn.functional.pad(inputs[name], (0, said.shape[1]))
    return inputs, lessons


def _found_in(prompt: list[int], replies: Sequence[list[int]]) -> Iterator[tuple[int, list[int]]]:
    """Each earlier reply's start in the prompt, with its tokens.

    A reply that the chat template spells in other tokens is not found, and not learned.
    """
    end = len(prompt)
    for reply in reversed(replies):
        starts = range(end - len(reply), 0, -1)
        if start := next((at for at in starts if prompt[at : at + len(reply)] == reply), None):
            yield (end := start), reply


def _lessons(row: int, start: int, reply: Sequence[int]) -> Iterator[Lesson]:
    """A lesson for each token. The first decides the reply's kind, and weighs as all the rest."""
    for at, token in enumerate(reply):
        yield Lesson(row, start + at - 1, token, 1 / (len(reply) - 1) if at else 1)


def _taught(lessons: Sequence[Lesson], can_skip: bool) -> dict[str, Any]:
    import torch

    positions = torch.tensor(sorted({lesson.position for lesson in lessons}))
    return {"labels": torch.tensor(lessons)} | ({"logits_to_keep": positions} if can_skip else {})


def loss(parts: int, outputs: Any, labels: Any, num_items_in_batch: Any = None) -> Any:
    import torch

    (rows, positions, tokens), weights = labels[:, :3].long().T, labels[:, 3]
    kept, among_kept = positions.unique(return_inverse=True)
    logits = outputs.logits[rows, among_kept if outputs.logits.shape[1] == len(kept) else positions]
    losses = torch.nn.functional.cross_entropy(logits.float(), tokens, reduction="none")
    total = (losses * weights).sum() / weights.sum() / parts
    if not total.isfinite():
        raise RunStoppedError("The loss is no longer a number. Lower --learning-rate.")
    return total


class Schedule(TrainOptions, Form):
    """The training settings."""


def train(
    llm: TextModel, examples: Sequence[Example], schedule: Schedule, out: Path, progress: Progress
) -> None:
    """Train LoRA, resuming from `out/checkpoints`, and leave the merged weights in `out/model`."""
    import peft
    import torch
    import transformers

    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    in_halves = torch.cuda.is_available() and torch.cuda.is_bf16_supported()
    dtype = "bfloat16" if in_halves else "float32"
    processor, model = llm.load(model_folder(llm.name), dtype=dtype)
    collate, items, together, parts = _feeding(llm, processor, model, examples, schedule.batch_size)
    rank = schedule.rank
    lora = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=_linear_layers(model))
    model = peft.get_peft_model(model, lora)
    arguments = transformers.TrainingArguments(
        output_dir=str(out / "checkpoints"),
        num_train_epochs=schedule.epochs,
        learning_rate=schedule.learning_rate,
        per_device_train_batch_size=together,
        gradient_accumulation_steps=parts,
        warmup_steps=0.05,
        save_steps=1 / CHECKPOINTS,
        save_total_limit=2,
        logging_steps=1 / CHECKPOINTS / 2,
        bf16=in_halves,
        use_cpu=not torch.cuda.is_available(),
        remove_unused_columns=False,
        label_names=["labels"],
        ddp_find_unused_parameters=True,
        disable_tqdm=True,
        report_to=[],
    )
    trainer = transformers.Trainer(
        model,
        arguments,
        data_collator=collate,
        train_dataset=items,
        compute_loss_func=partial(loss, parts),
    )
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.add_callback(_reporter(progress))
    # A checkpoint's state is written last, so one without it was cut short.
    whole = (out / "checkpoints").glob("checkpoint-*/trainer_state.json")
    latest = max(whole, key=lambda path: int(path.parent.name.partition("-")[2]), default=None)
    trainer.train(resume_from_checkpoint=latest and str(latest.parent))
    if trainer.is_world_process_zero():
        model.save_pretrained(out / "adapter")
        model.merge_and_unload().save_pretrained(out / ".model")
        llm.save_processor(processor, out / ".model")
        (out / ".model").rename(out / "model")


def _linear_layers(model: Any) -> list[str]:
    """The names of the linear layers, except the output head.

    PEFT's own "all-linear" also picks layers of Qwen3-Omni that are not linear.
    """
    import torch
    from transformers.pytorch_utils import Conv1D

    head = model.get_output_embeddings()
    return [
        name
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear | Conv1D) and layer is not head
    ]


def _feeding(
    llm: TextModel, processor: Any, model: Any, examples: Sequence[Example], size: int
) -> tuple[Callable[[Any], Any], Sequence[Any], int, int]:
    """The collate function, the items, the items in a pass, and the passes in a step."""
    if model.config.model_type in TREE_READERS:
        neighbours = [examples[at : at + size] for at in range(0, len(examples), size)]
        return lambda items: as_tree(llm, processor, *items), neighbours, 1, 1
    import torch

    can_skip = "logits_to_keep" in inspect.signature(model.forward).parameters
    # On a CPU one example fills the cores, so padding it into a batch would be pure waste.
    together = size if torch.cuda.is_available() else 1
    return partial(as_rows, llm, processor, can_skip), examples, together, size // together


def _reporter(progress: Progress) -> Any:
    from transformers import TrainerCallback

    class Reporter(TrainerCallback):  # type: ignore[misc]
        advance: Callable[[int], None]

        def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
            self.advance = progress.stage("Training", state.max_steps)
            self.advance(state.global_step)

        def on_step_end(self, *_: Any, **__: Any) -> None:
            self.advance(1)

        def on_log(self, args: Any, state: Any, control: Any, logs: Any, **_: Any) -> None:
            if "loss" in logs:
                progress.note(f"Step {state.global_step}: loss {logs['loss']:.3f}")

    return Reporter()
