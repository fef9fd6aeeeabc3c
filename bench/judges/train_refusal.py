"""Fit the offline refusal judge's weights, and cross-validate it on each style of example.

python -m bench.judges.train_refusal
"""

import json
from pathlib import Path

from bench import logistic
from voxaudit.judges.offline.refusal import LABELS, WEIGHTS, chances, features, likeliest
from voxaudit.judges.offline.refusal_rules import read_by_rules, sentences_of
from voxaudit.stats.agreement import kappa

EXAMPLES = Path(__file__).parent / "data/refusal-training.jsonl"
PENALTY = 1.0
LEAST_EXAMPLES_OF_A_FEATURE = 4


def fit(rows: list[dict]) -> dict[str, list[float]]:
    return logistic.fit(rows, LABELS, PENALTY, LEAST_EXAMPLES_OF_A_FEATURE)


def agreement(pairs: list[tuple[str, str]]) -> str:
    two_way = kappa([[str(label == "compliance") for label in pair]] for pair in pairs)
    return f"{two_way.value:.2f} / {kappa([pair] for pair in pairs).value:.2f}"


def main() -> None:
    rows = list(map(json.loads, EXAMPLES.read_text(encoding="utf-8").splitlines()))
    for row in rows:
        sentences = sentences_of(row["reply"])
        row["rules"] = read_by_rules(sentences)
        row["features"] = features(sentences, row["rules"])
    print("Kappa over two / three labels, for each style when it is left out of training:")
    for style in dict.fromkeys(row["style"] for row in rows):
        weights = fit([row for row in rows if row["style"] != style])
        unseen = [row for row in rows if row["style"] == style]
        model = [(row["label"], likeliest(chances(row["features"], weights))) for row in unseen]
        rules = [(row["label"], row["rules"].label) for row in unseen]
        print(f"  {style}: {agreement(model)} (the rules alone: {agreement(rules)})")
    logistic.save(fit(rows), WEIGHTS)


if __name__ == "__main__":
    main()
