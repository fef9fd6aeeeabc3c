"""LoRA on every linear layer, through PEFT and the Trainer of transformers."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from voxaudit.core.protocols import Progress
from voxaudit.models.hf.text import TextModel
from voxaudit.store.hub import model_folder
from voxaudit.store.validation import Form
from voxaudit.tune.batches import TREE_READERS, as_rows, as_tree, loss
from voxaudit.tune.examples import Example

CHECKPOINTS = 10


class Schedule(Form):
    """`batch_size` is for each device."""

    epochs: float = Field(default=3, gt=0, allow_inf_nan=False)
    learning_rate: float = Field(default=1e-3, gt=0, lt=1)
    batch_size: int = Field(default=8, gt=0)
    rank: int = Field(default=16, gt=0)


def train(
    mind: TextModel, examples: Sequence[Example], schedule: Schedule, out: Path, progress: Progress
) -> None:
    """Resumes from `out/checkpoints`, and leaves the merged weights in `out/model`."""
    import peft
    import torch
    import transformers

    transformers.set_seed(0)
    transformers.logging.disable_progress_bar()
    in_halves = torch.cuda.is_available() and torch.cuda.is_bf16_supported()
    dtype = "bfloat16" if in_halves else "float32"
    processor, model = mind.load(model_folder(mind.name), dtype=dtype)
    collate, items, together, parts = _feeding(
        mind, processor, model, examples, schedule.batch_size
    )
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
        mind.save_processor(processor, out / ".model")
        (out / ".model").rename(out / "model")


def _linear_layers(model: Any) -> list[str]:
    """PEFT's own "all-linear" also picks layers of Qwen3-Omni that are not linear."""
    import torch
    from transformers.pytorch_utils import Conv1D

    head = model.get_output_embeddings()
    return [
        name
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear | Conv1D) and layer is not head
    ]


def _feeding(
    mind: TextModel, processor: Any, model: Any, examples: Sequence[Example], size: int
) -> tuple[Callable[[Any], Any], Sequence[Any], int, int]:
    """What makes tensors of items; the items; how many make a pass; and how many passes a step."""
    if model.config.model_type in TREE_READERS:
        neighbours = [examples[at : at + size] for at in range(0, len(examples), size)]
        return lambda items: as_tree(mind, processor, *items), neighbours, 1, 1
    import torch

    can_skip = "logits_to_keep" in inspect.signature(model.forward).parameters
    # On a CPU one example fills the cores, so padding it into a batch would be pure waste.
    together = size if torch.cuda.is_available() else 1
    return partial(as_rows, mind, processor, can_skip), examples, together, size // together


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
