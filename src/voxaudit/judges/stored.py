"""The labels that imported replies came with."""

from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.models.backend import Resource

STORED = "stored"


class StoredJudge(Resource):
    name = STORED
    identity = "the labels in the imported files"

    def decides(self, rubric: Rubric) -> bool:
        return True

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        lacking = unjudged("no label was imported with the reply: add --judge SPEC", final=False)
        return exhibit.stored or lacking
