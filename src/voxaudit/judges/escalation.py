"""Pay for a judge only where a free one is unsure."""

from voxaudit.core.protocols import Judge
from voxaudit.core.verdict import Exhibit, Rubric, Verdict


class Escalation:
    def __init__(self, first: Judge, second: Judge) -> None:
        self._first, self._second = first, second
        self.name = f"{first.name}+{second.name}"
        self.identity = f"{first.identity}; where unsure, {second.identity}"

    def decides(self, rubric: Rubric) -> bool:
        return self._first.decides(rubric) or self._second.decides(rubric)

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        verdict = await self._first.judge(rubric, exhibit)
        return verdict if verdict.sure else await self._second.judge(rubric, exhibit)
