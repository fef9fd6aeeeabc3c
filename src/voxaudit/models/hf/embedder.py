"""How alike two texts are, by a sentence embedding model with mean pooling."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voxaudit.core.errors import require_extra
from voxaudit.models.backend import Resource
from voxaudit.models.batcher import Batcher
from voxaudit.store.hub import model_folder

BATCH = 32
MAX_TOKENS = 128


class Embedder(Resource):
    def __init__(self, name: str) -> None:
        self._name = name
        self._batcher = Batcher(self._cosines, BATCH)

    def check(self) -> None:
        require_extra("local", f"Running {self._name}")
        model_folder(self._name)

    async def similarity(self, first: str, second: str) -> float:
        """The cosine; 0 if either text is empty."""
        return await self._batcher.submit((first, second)) if first and second else 0.0

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        folder = model_folder(self._name)
        from transformers import AutoModel, AutoTokenizer, logging

        logging.disable_progress_bar()
        return AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)

    def _cosines(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        import torch

        tokenizer, model = self._loaded
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        inputs = tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        with torch.no_grad():
            states = model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        vectors = dict(zip(texts, torch.nn.functional.normalize(states.sum(dim=1)), strict=True))
        return [float(vectors[first] @ vectors[second]) for first, second in pairs]
