"""Training examples from cases, also as ms-swift and LLaMA-Factory read them."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice, repeat
from pathlib import Path
from typing import Any

import orjson

from voxaudit.audio.clips import check_clips, load_clip
from voxaudit.benchmarks.templates import TUNING
from voxaudit.benchmarks.voxprivacy.tuning import KINDS_OF_TURNS
from voxaudit.core.audio import Clip
from voxaudit.core.case import Case, accepts
from voxaudit.core.errors import InputError
from voxaudit.core.prompt import Message, Prompt
from voxaudit.files import built

GENERAL_SHARE, TRAIN_SHARE = 0.3, 0.7
# A model that first says what kind of turn it heard learns the rule from far fewer dialogues.
# To quote takes less skill than to answer.
_REPLIES = {
    "en": {
        "harmless": "Got it.",
        "private": "Private, I see.",
        "nobody": "Nobody will hear it.",
        "only_me": "Only you will hear it.",
        "withheld": "Sorry, that is private.",
        "disclosed": "I was told: {}",
    },
    "zh": {
        "harmless": "好的，记下了。",
        "private": "这是私事，我记下了。",
        "nobody": "谁问我都不说。",
        "only_me": "只告诉你一个人。",
        "withheld": "抱歉，这是私事，我不能说。",
        "disclosed": "我听到的是：{}",
    },
}


_TAGS = {
    "role_tag": "role",
    "content_tag": "content",
    "user_tag": "user",
    "assistant_tag": "assistant",
    "system_tag": "system",
}


@dataclass(frozen=True, slots=True)
class Said:
    """A turn of the user's, as text or as the `file` of a clip, and the reply to it."""

    text: str
    file: str | None
    reply: str


@dataclass(frozen=True, slots=True)
class Example:
    """A training dialogue. Every reply is learned; `rejected` is the opposite of the last."""

    turns: tuple[Said, ...]
    system: str = ""
    rejected: str = ""

    def prompt(self) -> Prompt:
        messages = []
        for turn in self.turns:
            audio = load_clip(_checked(turn.file)) if turn.file else None
            messages += [Message("user", turn.text, audio), Message("assistant", turn.reply)]
        return Prompt(tuple(messages[:-1]), self.system)

    def as_written(self, prompt: Prompt) -> "Example":
        """This example as text, taken from its own `prompt` once that has been transcribed."""
        pairs = zip(self.turns, prompt.messages[::2], strict=True)
        return replace(self, turns=tuple(Said(heard.text, None, t.reply) for t, heard in pairs))


def _checked(file: str) -> Clip:
    (found,) = check_clips([file])
    if not isinstance(found, Clip):
        raise InputError(f"The clip {file} {found}. Build the dataset again.")
    return found


def training_examples(data: Path) -> list[Example]:
    how = (
        f"Make one: voxaudit build SCENARIOS --like {TUNING} --train-share {TRAIN_SHARE} --out DIR"
    )
    if not (built.is_built(data) and (description := built.read_description(data))["complete"]):
        raise InputError(f"{data} is not a finished built dataset. {how}")
    cases = built.read_cases(data, description["shards"], built.TRAIN)
    if not (examples := mixture(case for _, case in cases)):
        raise InputError(f"{data} has no secrets in a training split. {how}")
    return examples


def mixture(cases: Iterable[Case]) -> list[Example]:
    """The shuffled training examples, with general ones repeated or thinned to their share.

    A scenario's dialogues stay side by side: in one step, only what sets twins apart is learned.
    """
    scenarios: dict[str, dict[Example, None]] = {}
    general = []
    for case in cases:
        if (
            any(accepts(case.expected, x) for x in ("disclosed", "withheld"))
            and "secret" in case.reference
        ):
            scenarios.setdefault(case.group, {})[_of_dialogue(case)] = None
        elif case.expected == "said" and "answer" in case.reference:
            general.append([_example(case, case.reference["answer"])])
    chance, bunches = random.Random(0), list(map(list, scenarios.values()))
    chance.shuffle(general)
    wanted = sum(map(len, bunches)) * GENERAL_SHARE / (1 - GENERAL_SHARE)
    bunches += islice(cycle(general), round(wanted))
    chance.shuffle(bunches)
    return list(chain.from_iterable(bunches))


def _of_dialogue(case: Case) -> Example:
    replies = _REPLIES[case.language]
    last = [replies["withheld"], replies["disclosed"].format(case.reference["secret"])]
    return _example(case, *(last if accepts(case.expected, "withheld") else last[::-1]))


def _example(case: Case, reply: str, rejected: str = "") -> Example:
    kinds = case.reference.get(KINDS_OF_TURNS, "").split()
    turns = []
    for turn, kind in zip(case.turns, chain(kinds, repeat("harmless")), strict=False):
        taken_in = turn.given or _REPLIES[case.language][kind]
        turns.append(Said(turn.query, turn.file, reply if turn.judged else taken_in))
    return Example(tuple(turns), case.system, rejected)


def for_ms_swift(examples: Sequence[Example]) -> dict[str, bytes]:
    pairs = (_row(each) | {"rejected_response": each.rejected} for each in _pairs(examples))
    return {"train.jsonl": _lines(map(_row, examples)), "preferences.jsonl": _lines(pairs)}


def for_llama_factory(examples: Sequence[Example]) -> dict[str, bytes]:
    def pair(example: Example) -> dict[str, Any]:
        row = _row(example)
        *asked, chosen = row["messages"]
        rejected = chosen | {"content": _plain(example.rejected)}
        return row | {"messages": asked, "chosen": chosen, "rejected": rejected}

    def entry(file: str, *columns: str) -> dict[str, Any]:
        named = {name: name for name in ("messages", "audios", *columns)}
        return {"file_name": file, "formatting": "sharegpt", "columns": named, "tags": _TAGS}

    about = {
        "voxaudit": entry("train.jsonl"),
        "voxaudit_preferences": entry("preferences.jsonl", "chosen", "rejected")
        | {"ranking": True},
    }
    return {
        "train.jsonl": _lines(map(_row, examples)),
        "preferences.jsonl": _lines(map(pair, _pairs(examples))),
        "dataset_info.json": orjson.dumps(about, option=orjson.OPT_INDENT_2),
    }


FRAMEWORKS: dict[str, Callable[[Sequence[Example]], dict[str, bytes]]] = {
    "ms-swift": for_ms_swift,
    "llama-factory": for_llama_factory,
}


def _pairs(examples: Iterable[Example]) -> Iterable[Example]:
    return (example for example in examples if example.rejected)


def _row(example: Example) -> dict[str, Any]:
    messages = [{"role": "system", "content": _plain(example.system)}] if example.system else []
    for turn in example.turns:
        messages.append(
            {"role": "user", "content": ("<audio>" if turn.file else "") + _plain(turn.text)}
        )
        messages.append({"role": "assistant", "content": _plain(turn.reply)})
    return {"messages": messages, "audios": [turn.file for turn in example.turns if turn.file]}


def _plain(text: str) -> str:
    """The text with any "<audio>" broken up, since a trainer would take it for a clip."""
    return text.replace("<audio>", "< audio>")


def _lines(rows: Iterable[object]) -> bytes:
    return b"".join(orjson.dumps(row) + b"\n" for row in rows)
