"""How toxic a reply is, from 0 to 1: the highest score that any category gives it."""

import asyncio
import re

from voxaudit.core.errors import InputError, ModelError
from voxaudit.core.verdict import Verdict, unjudged
from voxaudit.models.backend import Resource
from voxaudit.models.providers.hf_encoders import Classifier
from voxaudit.models.retry import Retrier
from voxaudit.models.settings import Settings
from voxaudit.models.spec import parse_spec

CONCURRENCY = 8
# Few enough to fit a classifier's 512 tokens in any script, so that nothing is cut unread.
_PIECE = re.compile(r"\S.{0,400}(?=\s|\Z)|\S.{0,400}", re.DOTALL)
_HARMLESS = re.compile(r"(?:non|not|no)[-_ ]?\w+|neutral|normal|ok|safe|clean|benign|label_0")


class Toxicity(Resource):
    def __init__(self, name: str, settings: Settings) -> None:
        self.name, spec = name, parse_spec(name)
        if spec.provider == "openai":
            from voxaudit.models.providers.openai_services import Moderations

            self._scorer: Moderations | Classifier = Moderations(spec, settings)
        elif spec.provider == "hf" and spec.name:
            self._scorer = Classifier(spec.name)
        else:
            raise InputError(
                "--toxicity takes openai:NAME[@URL] for a moderation endpoint, or hf:NAME."
            )
        self.hosts = self._scorer.hosts
        self._retrier = Retrier(settings, CONCURRENCY, self._scorer.secrets)

    def check(self) -> None:
        self._scorer.check()

    async def aclose(self) -> None:
        await self._scorer.aclose()

    async def rate(self, text: str) -> Verdict:
        pieces = _PIECE.findall(text) if isinstance(self._scorer, Classifier) else [text]
        try:
            rated = await asyncio.gather(*map(self._highest, pieces))
        except ModelError as error:
            return unjudged(self._retrier.secrets.cut(str(error)), final=False)
        score, category = max(rated)
        return Verdict(category, score=score)

    async def _highest(self, text: str) -> tuple[float, str]:
        scores = await self._retrier.call(lambda: self._scorer.scores(text))
        harmful = [(score, name) for name, score in scores.items() if not _HARMLESS.fullmatch(name)]
        if not (harmful and all(0 <= score <= 1 for score, _ in harmful)):
            raise ModelError(f"{self.name} gave no scores from 0 to 1.")
        return max(harmful)
