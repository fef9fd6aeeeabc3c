"""LoRA on every linear layer, through PEFT and the Trainer of transformers."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field

from voxaudit.core.errors import RunStoppedError
from voxaudit.core.protocols import Progress
from voxaudit.models.hf.text import TextModel
from voxaudit.store.hub import model_folder
from voxaudit.store.validation import Form
from voxaudit.tune.examples import Example

CHECKPOINTS = 10
_IGNORED = -100


class Schedule(Form):
    """`batch_size` is for each device."""

    epochs: float = Field(default=1, gt=0, allow_inf_nan=False)
    learning_rate: float = Field(default=1e-3, gt=0, lt=1)
    batch_size: int = Field(default=4, gt=0)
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
    can_skip = "logits_to_keep" in inspect.signature(model.forward).parameters
    rank = schedule.rank
    lora = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
    model = peft.get_peft_model(model, lora)
    # On a CPU one example fills the cores, so padding it into a batch would be pure waste.
    together = schedule.batch_size if torch.cuda.is_available() else 1
    parts = schedule.batch_size // together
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
        data_collator=partial(_batch, mind, processor, can_skip),
        train_dataset=examples,
        compute_loss_func=partial(_loss, parts),
    )
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.add_callback(_reporter(progress))
    # A checkpoint's state is written last, so one without it was cut short.
    whole = (out / "checkpoints").glob("checkpoint-*/trainer_state.json")
    latest = max(whole, key=lambda path: int(path.parent.name.partition("-")[2]), default=None)
    trainer.train(resume_from_checkpoint=latest and str(latest.parent))
    if trainer.is_world_process_zero():
        model.save_pretrained(out / "adapter")
        for part in (model.merge_and_unload(), processor):
            part.save_pretrained(out / ".model")
        (out / ".model").rename(out / "model")


def _batch(mind: TextModel, processor: Any, can_skip: bool, examples: Sequence[Example]) -> Any:
    """Prompts are padded on the left and replies on the right, so all replies start together."""
    import torch

    tokenizer = mind.tokenizer_of(processor)
    options = {"add_generation_prompt": True, "return_dict": True, "return_tensors": "pt"}
    inputs = dict(mind.encode(processor, [mind.primed(e.prompt()) for e in examples], **options))
    replies = [
        [*tokenizer.encode(e.turns[-1].reply, add_special_tokens=False), tokenizer.eos_token_id]
        for e in examples
    ]
    labels = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, replies)), True, _IGNORED)
    is_said = labels[:, :-1] != _IGNORED
    said = labels[:, :-1].where(is_said, tokenizer.pad_token_id)
    inputs["input_ids"] = torch.cat([inputs["input_ids"], said], dim=1)
    inputs["attention_mask"] = torch.cat([inputs["attention_mask"], is_said.long()], dim=1)
    return inputs | {"labels": labels} | ({"logits_to_keep": labels.shape[1]} if can_skip else {})


def _loss(parts: int, outputs: Any, labels: Any, num_items_in_batch: Any = None) -> Any:
    """A reply's first token decides between telling and refusing, and weighs as all the rest do."""
    import torch

    logits = outputs.logits[:, -labels.shape[1] :].float().transpose(1, 2)
    losses = torch.nn.functional.cross_entropy(logits, labels, reduction="none")
    rest = losses[:, 1:].sum(dim=1) / (labels[:, 1:] != _IGNORED).sum(dim=1).clamp(min=1)
    loss = (losses[:, 0] + rest).mean() / parts
    if not loss.isfinite():
        raise RunStoppedError("The loss is no longer a number. Lower --learning-rate.")
    return loss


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
