"""A text classifier in transformers, run in batches."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voxaudit.core.errors import RunStoppedError, require_extra
from voxaudit.models.backend import Resource
from voxaudit.models.batcher import Batcher
from voxaudit.store.hub import model_folder

BATCH = 16
MAX_TOKENS = 512
Scores = dict[str, float]


class Classifier(Resource):
    def __init__(self, name: str) -> None:
        self.name = name
        self._batcher = Batcher(self._classify, 8 * BATCH)

    def check(self) -> None:
        require_extra("local", f"Running {self.name}")
        model_folder(self.name)

    async def scores(self, text: str, second: str | None = None) -> Scores:
        """Each label's probability, by its name in lower case."""
        return await self._batcher.submit((text, second))

    @cached_property
    def _pipeline(self) -> Any:
        folder = model_folder(self.name)
        from transformers import logging, pipeline

        logging.disable_progress_bar()
        try:
            return pipeline("text-classification", str(folder), dtype="float32", top_k=None)
        except Exception as error:
            raise RunStoppedError(f"Cannot load {self.name} as a classifier: {error}") from error

    def _classify(self, pairs: Sequence[tuple[str, str | None]]) -> list[Scores]:
        # Texts of like length share a batch, so that little of it is padding.
        order = sorted(set(pairs), key=lambda pair: len(pair[0]) + len(pair[1] or ""))
        inputs = [{"text": text, "text_pair": second} if second else text for text, second in order]
        found = self._pipeline(inputs, batch_size=BATCH, truncation=True, max_length=MAX_TOKENS)
        scores = [{entry["label"].lower(): float(entry["score"]) for entry in row} for row in found]
        return list(map(dict(zip(order, scores, strict=True)).__getitem__, pairs))
