"""How alike two texts are, by a sentence embedding model with mean pooling."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from voxaudit.core.audio import Samples
from voxaudit.core.errors import require_extra
from voxaudit.models.backend import Resource
from voxaudit.models.batcher import Batcher
from voxaudit.store.hub import model_folder

BATCH = 32
MAX_TOKENS = 128


class Embedder(Resource):
    def __init__(self, name: str) -> None:
        self._name = name
        self._batcher = Batcher(self._embed, BATCH)

    def check(self) -> None:
        require_extra("local", f"Running {self._name}")
        model_folder(self._name)

    async def similarity(self, first: str, second: str) -> float:
        """The cosine; 0 if either text is empty."""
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
            list(texts), padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        with torch.no_grad():
            states = model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        return list(torch.nn.functional.normalize(states.sum(dim=1)).numpy())
