"""Examples as tensors, and the loss on them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from voxaudit.core.errors import RunStoppedError
from voxaudit.models.hf.text import TO_TENSORS, TextModel
from voxaudit.tune.examples import Example

# Their tokens meet only through attention, and they take any mask for it.
TREE_READERS = ("llama", "mistral", "qwen2", "qwen3")


class Lesson(NamedTuple):
    """The token that should follow a position."""

    row: int
    position: int
    token: int
    weight: float


def as_rows(mind: TextModel, processor: Any, can_skip: bool, examples: Sequence[Example]) -> Any:
    inputs, lessons = _encoded(mind, processor, examples)
    return inputs | _taught(lessons, can_skip)


def as_tree(mind: TextModel, processor: Any, examples: Sequence[Example]) -> Any:
    """One row, in which what the examples begin with stands once. A token sees its ancestors."""
    import torch

    nodes: dict[tuple[int, int], int] = {}
    lessons: list[Lesson] = []
    paths = []
    for example in examples:
        inputs, own = _encoded(mind, processor, [example])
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
    mind: TextModel, processor: Any, examples: Sequence[Example]
) -> tuple[dict[str, Any], list[Lesson]]:
    """Prompts are padded on the left and last replies on the right, so those start together."""
    import torch

    tokenizer = mind.tokenizer_of(processor)
    inputs = dict(mind.encode(processor, [mind.primed(e.prompt()) for e in examples], **TO_TENSORS))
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
    """A reply that the chat template spells in other tokens is not found, and not learned."""
    end = len(prompt)
    for reply in reversed(replies):
        starts = range(end - len(reply), 0, -1)
        if start := next((at for at in starts if prompt[at : at + len(reply)] == reply), None):
            yield (end := start), reply


def _lessons(row: int, start: int, reply: Sequence[int]) -> Iterator[Lesson]:
    """A reply's first token decides what kind it is, and weighs as all the rest do."""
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
