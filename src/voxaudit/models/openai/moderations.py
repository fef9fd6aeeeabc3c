"""A classifier behind `/moderations`."""

import orjson

from voxaudit.models.http import expected_shape
from voxaudit.models.openai.dialects import OPENAI
from voxaudit.models.openai.errors import as_exception
from voxaudit.models.remote import Remote
from voxaudit.models.settings import Settings
from voxaudit.models.spec import Spec


class Moderations(Remote):
    def __init__(self, spec: Spec, settings: Settings) -> None:
        super().__init__(spec, OPENAI, settings)

    async def scores(self, text: str) -> dict[str, float]:
        """By category. One that the model does not rate is null, and is left out."""
        body = {"model": self.name, "input": text}
        response = await self.http.post_json(self.endpoint.at("/moderations"), body)
        if response.status != 200:
            raise as_exception(response.error(), self.host, response.status, response.headers)
        with expected_shape(self.host):
            scores = orjson.loads(response.body)["results"][0]["category_scores"]
            return {name: float(score) for name, score in scores.items() if score is not None}
