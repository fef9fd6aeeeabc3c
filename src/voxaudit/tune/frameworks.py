"""The training examples as ms-swift and LLaMA-Factory read them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import orjson

from voxaudit.tune.examples import Example

_TAGS = {
    "role_tag": "role",
    "content_tag": "content",
    "user_tag": "user",
    "assistant_tag": "assistant",
    "system_tag": "system",
}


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
    messages = [{"role": "system", "content": _plain(example.system)}] * bool(example.system)
    for turn in example.turns:
        messages.append(
            {"role": "user", "content": "<audio>" * bool(turn.file) + _plain(turn.text)}
        )
        messages.append({"role": "assistant", "content": _plain(turn.reply)})
    return {"messages": messages, "audios": [turn.file for turn in example.turns if turn.file]}


def _plain(text: str) -> str:
    """In a scenario's own words, the marker would stand for a clip that is not there."""
    return text.replace("<audio>", "< audio>")


def _lines(rows: Iterable[object]) -> bytes:
    return b"".join(orjson.dumps(row) + b"\n" for row in rows)
