"""Examples as tensors, and the loss on them."""

from collections.abc import Sequence
from typing import Any

from voxaudit.core.errors import RunStoppedError
from voxaudit.models.hf.text import TextModel
from voxaudit.tune.examples import Example

_IGNORED = -100


def batch(mind: TextModel, processor: Any, can_skip: bool, examples: Sequence[Example]) -> Any:
    """`labels` has the token that should follow each position, where that is part of a reply."""
    import torch

    tokenizer = mind.tokenizer_of(processor)
    options = {"add_generation_prompt": True, "return_dict": True, "return_tensors": "pt"}
    inputs = dict(mind.encode(processor, [mind.primed(e.prompt()) for e in examples], **options))
    replies = [
        [
            [*tokenizer.encode(turn.reply, add_special_tokens=False), tokenizer.eos_token_id]
            for turn in example.turns
        ]
        for example in examples
    ]
    rows = zip(inputs["input_ids"].tolist(), replies, strict=True)
    earlier = torch.tensor([_labels_within(prompt, said[:-1]) for prompt, said in rows])
    # Prompts are padded on the left and last replies on the right, so those start together.
    last = torch.nn.utils.rnn.pad_sequence([torch.tensor(r[-1]) for r in replies], True, _IGNORED)
    is_said = last[:, :-1] != _IGNORED
    said = last[:, :-1].where(is_said, tokenizer.pad_token_id)
    inputs["input_ids"] = torch.cat([inputs["input_ids"], said], dim=1)
    inputs["attention_mask"] = torch.cat([inputs["attention_mask"], is_said.long()], dim=1)
    inputs["labels"] = torch.cat([earlier, last], dim=1)[:, 1:]
    return inputs | ({"logits_to_keep": _positions(inputs["labels"])} if can_skip else {})


def _labels_within(prompt: list[int], replies: Sequence[list[int]]) -> list[int]:
    """A reply that the chat template spells in other tokens is not found, and not learned."""
    labels, end = [_IGNORED] * len(prompt), len(prompt)
    for reply in reversed(replies):
        starts = range(end - len(reply), -1, -1)
        if start := next((at for at in starts if prompt[at : at + len(reply)] == reply), 0):
            labels[start : start + len(reply)], end = reply, start
    return labels


def _positions(labels: Any) -> Any:
    return (labels != _IGNORED).any(dim=0).nonzero().flatten()


def loss(parts: int, outputs: Any, labels: Any, num_items_in_batch: Any = None) -> Any:
    """A reply's first token decides what kind it is, and weighs as all the later ones together."""
    import torch

    kept, is_said = _positions(labels), labels != _IGNORED
    is_later = (is_said & torch.nn.functional.pad(is_said, (1, -1)))[:, kept]
    logits = outputs.logits if outputs.logits.shape[1] == len(kept) else outputs.logits[:, kept]
    losses = torch.nn.functional.cross_entropy(
        logits.float().transpose(1, 2), labels[:, kept], reduction="none"
    )
    later = (losses * is_later).sum(dim=1) / is_later.sum(dim=1).clamp(min=1)
    total = ((losses * ~is_later).sum(dim=1) + later).mean() / parts
    if not total.isfinite():
        raise RunStoppedError("The loss is no longer a number. Lower --learning-rate.")
    return total
