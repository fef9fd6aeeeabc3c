"""Fit the offline refusal judge's weights, and cross-validate it on each style of example.

python bench/judges/train_refusal.py
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special

from voxaudit.judges.offline.refusal import LABELS, WEIGHTS, chances, features, likeliest
from voxaudit.judges.offline.refusal_rules import read_by_rules, sentences_of
from voxaudit.stats.agreement import kappa

EXAMPLES = Path(__file__).parent / "data/refusal-training.jsonl"
PENALTY = 1.0
LEAST_EXAMPLES_OF_A_FEATURE = 4


def fit(rows: list[dict]) -> dict[str, list[float]]:
    """Multinomial logistic regression with an L2 penalty."""
    counts = Counter(name for row in rows for name in row["features"])
    names = sorted(name for name, count in counts.items() if count >= LEAST_EXAMPLES_OF_A_FEATURE)
    x = sparse.csr_array([[row["features"].get(name, 0.0) for name in names] for row in rows])
    y = np.array([[row["label"] == label for label in LABELS] for row in rows], dtype=float)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(x @ flat.reshape(-1, len(LABELS)), axis=1)
        slope = (x.T @ (np.exp(logs) - y)).ravel() + PENALTY * flat
        return -(y * logs).sum() + PENALTY * flat @ flat / 2, slope

    start = np.zeros(len(names) * len(LABELS))
    weights = optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, len(LABELS))
    return dict(zip(names, weights.round(3).tolist(), strict=True))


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
    lines = [f"{json.dumps(name, ensure_ascii=False)}: {row}" for name, row in fit(rows).items()]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
