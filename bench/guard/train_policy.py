"""Fit the guard's policy to the model-written sentences and the starter packs.

python -m bench.guard.train_policy
"""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from bench.logistic import fit, save
from voxaudit.guard.policy import EMBEDDINGS, KINDS, WEIGHTS, chances, features
from voxaudit.models.hf.embedder import Embedder
from voxaudit.suites.voxprivacy.pack import starter_books
from voxaudit.suites.voxprivacy.tuning import more_facts

PENALTY, LEAST_EXAMPLES, FOLDS = 1.5, 2, 5
DATA, JOININGS = Path(__file__).parent / "data/policy", 4


def examples() -> Iterator[tuple[str, str]]:
    for kind in KINDS:
        text = (DATA / f"{kind}.txt").read_text(encoding="utf-8")
        yield from ((line, kind) for line in text.splitlines())
    for book in starter_books():
        yield from ((script.secret, "private") for script in book.secrets)
        yield from ((script.secret, "harmless") for script in book.facts)
        for kind, wordings in book.instructions.items():
            yield from ((wording, kind.replace("_", "-")) for wording in wordings)
    yield from ((entry.secret, "harmless") for entry in more_facts().facts)
    yield from joined_clauses()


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
    texts, labels = zip(*examples(), strict=True)
    vectors = asyncio.run(Embedder(EMBEDDINGS).vectors(texts))
    rows = [
        {"features": features(text, vector), "label": label}
        for text, vector, label in zip(texts, vectors, labels, strict=True)
    ]
    found: Counter[tuple[str, str]] = Counter()
    for fold in range(FOLDS):
        rest = [row for at, row in enumerate(rows) if at % FOLDS != fold]
        weights = fit(rest, KINDS, PENALTY, LEAST_EXAMPLES)
        for row in rows[fold::FOLDS]:
            found[row["label"], KINDS[chances(row["features"], weights).argmax()]] += 1
    for kind in KINDS:
        print(
            f"{kind}, when left out, is taken for", {other: found[kind, other] for other in KINDS}
        )
    save(fit(rows, KINDS, PENALTY, LEAST_EXAMPLES), WEIGHTS)


if __name__ == "__main__":
    main()
