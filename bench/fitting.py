"""Fit the weights of a `Linear` model, with an L2 penalty."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from scipy import optimize, sparse, special

from voxaudit.stats.linear import Linear, hashes

STEPS = 80
# From the scores of the rows: the loss, and its slope by each score.
Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]


class Table:
    """Rows of features. One that is in fewer than `least` rows is left out."""

    def __init__(self, rows: Iterable[Mapping[str, float]], least: int) -> None:
        hashed = [(hashes(row), np.fromiter(row.values(), float)) for row in rows]
        keys, values = map(np.concatenate, zip(*hashed, strict=True))
        keys, columns, counts = np.unique(keys, return_inverse=True, return_counts=True)
        starts = np.cumsum([0, *(len(each) for each, _ in hashed)])
        self.keys = keys[counts >= least]
        self.x = sparse.csr_array((values, columns, starts))[:, counts >= least]

    def _minimise(self, loss: Loss, width: int, penalty: float) -> np.ndarray:
        transposed = self.x.T.tocsr()

        def whole(flat: np.ndarray) -> tuple[float, np.ndarray]:
            value, slopes = loss(self.x @ flat.reshape(-1, width))
            return value + penalty * flat @ flat / 2, (transposed @ slopes).ravel() + penalty * flat

        start, options = np.zeros(len(self.keys) * width), {"maxiter": STEPS}
        found = optimize.minimize(whole, start, jac=True, method="L-BFGS-B", options=options)
        return found.x.reshape(-1, width)

    def _model(self, labels: Sequence[str], weights: np.ndarray) -> Linear:
        used = np.abs(weights).max(axis=1) > 0.002
        return Linear(tuple(labels), self.keys[used], weights[used].astype(np.float16))

    def fit(self, labels: Sequence[str], counts: Sequence[float], penalty: float) -> Linear:
        """Each row has a label, and counts so many times."""
        names, counted = sorted(set(labels)), np.array(counts)[:, None]
        truth = np.equal.outer(labels, names)

        def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
            logs = special.log_softmax(scores, axis=1)
            return -(counted * truth * logs).sum(), counted * (np.exp(logs) - truth)

        return self._model(names, self._minimise(loss, len(names), penalty))

    def fit_bags(
        self,
        name: str,
        bags: Sequence[Sequence[int]],
        truth: Sequence[bool],
        counts: Sequence[float],
        sharpness: float | None,
        penalty: float,
    ) -> Linear:
        """Only a bag of rows has a label, as a reply has and its sentences have not.

        With a `sharpness` a bag scores near its highest row. With none, any row may make it true.
        """
        rows, sizes = np.concatenate(bags), np.array(list(map(len, bags)))
        bag, starts = np.repeat(np.arange(len(bags)), sizes), np.cumsum(sizes) - sizes
        is_true, counted = np.array(truth), np.array(counts)

        def pool(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            if sharpness:
                total = np.logaddexp.reduceat(sharpness * scores, starts)
                return total / sharpness - np.log(sizes), np.exp(sharpness * scores - total[bag])
            hazard = np.add.reduceat(np.logaddexp(0, scores), starts) + 0.03
            chance = -np.expm1(-hazard)
            return hazard + np.log(chance), special.expit(scores) / chance[bag]

        def loss(scores: np.ndarray) -> tuple[float, np.ndarray]:
            pooled, shares = pool(scores[rows, 0])
            slopes = (counted * (special.expit(pooled) - is_true))[bag] * shares
            value = counted @ (np.logaddexp(0, pooled) - is_true * pooled)
            return value, np.bincount(rows, slopes, len(scores))[:, None]

        return self._model(
            ("not", name), np.pad(self._minimise(loss, 1, penalty), ((0, 0), (1, 0)))
        )
