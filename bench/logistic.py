"""Multinomial logistic regression with an L2 penalty, over named features."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special


def fit(
    rows: Sequence[dict], labels: Sequence[str], penalty: float, least_examples: int
) -> dict[str, list[float]]:
    """Each row has `features` and a `label`. Rarer features are left out."""
    counts = Counter(name for row in rows for name in row["features"])
    names = sorted(name for name, count in counts.items() if count >= least_examples)
    x = sparse.csr_array([[row["features"].get(name, 0.0) for name in names] for row in rows])
    y = np.array([[row["label"] == label for label in labels] for row in rows], dtype=float)

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(x @ flat.reshape(-1, len(labels)), axis=1)
        slope = (x.T @ (np.exp(logs) - y)).ravel() + penalty * flat
        return -(y * logs).sum() + penalty * flat @ flat / 2, slope

    start = np.zeros(len(names) * len(labels))
    weights = optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, len(labels))
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def save(weights: dict[str, list[float]], path: Path) -> None:
    lines = [f"{json.dumps(name, ensure_ascii=False)}: {row}" for name, row in weights.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
