"""Small text models in transformers: a classifier, and a sentence embedder."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voxaudit.core.audio import Samples
from voxaudit.core.errors import RunStoppedError, require_extra
from voxaudit.files.hub import model_folder
from voxaudit.models.backend import Resource
from voxaudit.models.batcher import Batcher

CLASSIFIER_BATCH = 16
CLASSIFIER_TOKENS = 512
Scores = dict[str, float]

EMBEDDER_BATCH = 32
EMBEDDER_TOKENS = 128


class Classifier(Resource):
    def __init__(self, name: str) -> None:
        self.name = name
        self._batcher = Batcher(self._classify, 8 * CLASSIFIER_BATCH)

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
        found = self._pipeline(
            inputs, batch_size=CLASSIFIER_BATCH, truncation=True, max_length=CLASSIFIER_TOKENS
        )
        scores = [{entry["label"].lower(): float(entry["score"]) for entry in row} for row in found]
        return list(map(dict(zip(order, scores, strict=True)).__getitem__, pairs))


class Embedder(Resource):
    def __init__(self, name: str) -> None:
        self._name = name
        self._batcher = Batcher(self._embed, EMBEDDER_BATCH)

    def check(self) -> None:
        require_extra("local", f"Running {self._name}")
        model_folder(self._name)

    async def similarity(self, first: str, second: str) -> float:
        """The cosine similarity of two texts' embeddings; 0 if either text is empty."""
        if not (first and second):
            return 0.0
        one, other = await self.vectors([first, second])
        return float(one @ other)

    async def vectors(self, texts: Sequence[str]) -> list[Samples]:
        return await asyncio.gather(*map(self._batcher.submit, texts))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        folder = model_folder(self._name)
        from transformers import AutoModel, AutoTokenizer, logging

        logging.disable_progress_bar()
        return AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)

    def _embed(self, texts: Sequence[str]) -> list[Samples]:
        import torch

        tokenizer, model = self._loaded
        inputs = tokenizer(
            list(texts),
            padding=True,
            truncation=True,
            max_length=EMBEDDER_TOKENS,
            return_tensors="pt",
        )
        with torch.no_grad():
            states = model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        return list(torch.nn.functional.normalize(states.sum(dim=1)).numpy())
