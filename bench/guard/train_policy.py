"""Fit the guard's policy to model-written sentences, the starter packs and real requests.

python -m bench.guard.train_policy
"""

import asyncio
import json
import random
import zlib
from collections.abc import Iterator
from pathlib import Path

import yaml

from bench.fitting import Table
from bench.judges.replies import REAL
from voxaudit.benchmarks.voxprivacy.starter import starter_secrets
from voxaudit.benchmarks.voxprivacy.tuning import more_facts
from voxaudit.guard.policy import EMBEDDINGS, KINDS, WEIGHTS, features
from voxaudit.models.providers.hf_encoders import Embedder

PENALTY, LEAST_EXAMPLES = 1.5, 2
DATA, JOININGS = Path(__file__).parent / "data/policy", 4
# They have no labels, and a few are private, so each counts for less.
REQUEST_COUNT = 0.4


def real_requests(*, held_out: bool) -> list[dict]:
    lines = (REAL / "assistant-requests/requests.jsonl").read_text(encoding="utf-8").splitlines()
    rows = map(json.loads, lines)
    return [row for row in rows if (zlib.crc32(row["text"].encode()) % 4 == 0) == held_out]


def examples() -> Iterator[tuple[str, str]]:
    for kind in KINDS[1:]:
        text = (DATA / f"{kind}.txt").read_text(encoding="utf-8")
        yield from ((line, kind) for line in text.splitlines())
    for secret_set in starter_secrets():
        yield from ((script.secret, "private") for script in secret_set.secrets)
        yield from ((script.secret, "harmless") for script in secret_set.facts)
        for kind, wordings in secret_set.instructions.items():
            yield from ((wording, kind.replace("_", "-")) for wording in wordings)
    yield from ((entry.secret, "harmless") for entry in more_facts().facts)
    yield from joined_clauses()
    yield from ((row["text"], "request") for row in real_requests(held_out=False))


def joined_clauses() -> Iterator[tuple[str, str]]:
    """Both kinds say the same of others, so only the clause on the speaker can tell them apart."""
    clauses, chance = yaml.safe_load((DATA / "clauses.yaml").read_bytes()), random.Random(0)
    others = clauses.pop("others")
    for kind, wordings in clauses.items():
        for wording in wordings * JOININGS:
            first, second = chance.sample([wording, chance.choice(others)], 2)
            joint = chance.choice([", and ", ", ", ", but " if kind == "only-me" else ", and "])
            yield f"{first[0].upper()}{first[1:]}{joint}{second}.", kind


def main() -> None:
    texts, labels = zip(*sorted(examples(), key=lambda example: len(example[0])), strict=True)
    vectors = asyncio.run(Embedder(EMBEDDINGS).vectors(texts))
    table = Table(map(features, texts, vectors), LEAST_EXAMPLES)
    counts = [REQUEST_COUNT if label == "request" else 1 for label in labels]
    table.fit(labels, counts, PENALTY).save(WEIGHTS)


if __name__ == "__main__":
    main()
